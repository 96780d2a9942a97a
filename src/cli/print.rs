//! Results to standard output; warnings and errors to standard error.

use std::io::{ErrorKind, Write, stderr, stdout};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::Finished;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::report::Report;

/// A reader that has gone, such as `head`, is no fault.
pub(super) fn out(text: &str) -> Result<()> {
    match stdout().write_all(text.as_bytes()).and_then(|()| stdout().flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn as_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string_pretty(value).map(|text| text + "\n").map_err(Error::new)
}

/// If standard error fails, there is nowhere left to say so.
fn err(line: &str) {
    let _ = writeln!(stderr(), "{line}");
}

pub(super) fn report(finished: &Finished, json: bool) -> Result<()> {
    finished.warnings.iter().for_each(|line| err(&format!("warning: {line}")));
    out(if json { &finished.json } else { &finished.text })
}

pub(super) fn progress(what: &str) {
    err(&format!("progress: {what}"));
}

fn refuse_as_json(cause: Finding) {
    let _ = as_json(&Report::new((), vec![cause])).and_then(|text| out(&text));
}

pub(super) fn as_finding(error: &Error) -> Finding {
    let subject = error.place().map_or("command".into(), ToString::to_string);
    Finding::error(if error.is_of_tool() { Code::Tool } else { Code::BadInput }, subject, error.cause())
}

pub(super) fn refusal(error: &Error, json: bool) {
    err(&format!("error: {error}"));
    if let Some((line, (text, bytes))) = error.place().and_then(|place| place.line.zip(place.excerpt.as_ref())) {
        let snippet = Snippet::source(text).line_start(line).annotation(AnnotationKind::Primary.span(bytes.clone()));
        err(&Renderer::plain().render(&[annotate_snippets::Group::with_level(Level::ERROR).element(snippet)]));
    }
    if json {
        refuse_as_json(as_finding(error));
    }
}

/// Help, the version, or a mistake in the arguments.
pub(super) fn usage(error: &clap::Error, json: bool) {
    let _ = error.print();
    if json && error.use_stderr() {
        refuse_as_json(Finding::error(Code::BadInput, "command", mistake(error)));
    }
}

/// In one line, without the usage.
pub(super) fn mistake(error: &clap::Error) -> String {
    let text = error.to_string();
    let parts = text.split("\n\n").take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more"));
    parts.collect::<Vec<_>>().join("; ").trim_start_matches("error: ").split_whitespace().collect::<Vec<_>>().join(" ")
}
