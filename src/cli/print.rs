//! Results to standard output; warnings and errors to standard error.

use std::io::{ErrorKind, Write, stderr, stdout};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::api::{Report, mistake};
use crate::error::{Error, Result};
use crate::finding::Finding;
use crate::printable::printable_lines;
use crate::report::Draft;

/// A reader that has gone, such as `head`, is no fault.
pub(super) fn out(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()).and_then(|()| stdout().flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// If standard error fails, there is nowhere left to say so.
pub(super) fn err(line: &str) {
    let _ = writeln!(stderr(), "{}", printable_lines(line));
}

pub(super) fn report(report: &Report, json: bool, verbose: bool) -> Result<()> {
    for line in report.warnings() {
        err(&format!("warning: {line}"));
    }
    if json {
        out(&report.to_json()?)
    } else if verbose {
        out(&report.to_verbose_text())
    } else {
        out(&report.to_string())
    }
}

fn refuse_as_json(error: &Error) {
    let _ = Draft::new((), vec![Finding::of_error(error)]).to_json().and_then(|text| out(&text));
}

pub(super) fn refusal(error: &Error, json: bool) {
    err(&format!("error: {error}"));
    if let Some((line, (text, bytes))) = error.place().and_then(|place| place.line.zip(place.excerpt.as_ref())) {
        let snippet = Snippet::source(text).line_start(line).annotation(AnnotationKind::Primary.span(bytes.clone()));
        err(&Renderer::plain().render(&[annotate_snippets::Group::with_level(Level::ERROR).element(snippet)]));
    }
    if json {
        refuse_as_json(error);
    }
}

/// Help, the version, or a mistake in the arguments.
pub(super) fn usage(error: &clap::Error, json: bool) {
    if !error.use_stderr() {
        let _ = error.print();
        return;
    }
    // It quotes the arguments, which may be the names of files.
    err(error.to_string().trim_end());
    if json {
        refuse_as_json(&mistake(error));
    }
}
