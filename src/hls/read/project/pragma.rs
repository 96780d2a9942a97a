//! The pragmas of the top function.

use std::collections::HashMap;
use std::path::Path;

use super::cpp::constant::literal;
use super::cpp::lexer::{Kind, Source, Span, Token};
use super::cpp::preprocessor::preprocess;
use crate::error::Result;
use crate::finding::{Code, Finding};
use crate::hls::build::settings::Style;

/// A deeper FIFO would not fit on any FPGA, and would fill the host's memory.
const MAX_DEPTH: usize = 1 << 22;

pub(super) struct Depth {
    pub words: usize,
    pub variable: Span,
    number: Span,
}

#[derive(Default)]
pub(super) struct Pragmas {
    pub style: Option<Style>,
    pub top_interval: Option<usize>,
    /// FIFO depths by variable.
    pub depths: HashMap<String, Depth>,
    /// The variables that a `STABLE` pragma names.
    pub stable: Vec<Span>,
    pub findings: Vec<Finding>,
}

impl Pragmas {
    pub fn read(&mut self, at: &Span, words: &[Token]) -> Result<()> {
        let [tool, kind, options @ ..] = words else { return Ok(()) };
        if !tool.text().eq_ignore_ascii_case("HLS") {
            return Ok(());
        }
        // Vitis also takes a value with no `=` before it.
        let option = |name: &str| {
            let is_named = |at: &usize| {
                options[*at].text().eq_ignore_ascii_case(name) && (*at == 0 || options[at - 1].text() != "=")
            };
            let Some(at) = (0..options.len()).find(is_named) else { return Ok(None) };
            let rest = &options[at + 1..];
            match &rest[usize::from(rest.first().is_some_and(|next| next.text() == "="))..] {
                [value, after @ ..]
                    if after
                        .first()
                        .is_none_or(|next| next.kind == Kind::Word || [",", ";"].contains(&next.text())) =>
                {
                    Ok(Some(&value.span))
                }
                _ => Err(options[at]
                    .span
                    .error(format_args!("`{name}` needs one number or name; an expression is not supported"))),
            }
        };
        let count = |span: &Span| literal(span)?.count(span);
        let is_off = options.iter().any(|word| word.text().eq_ignore_ascii_case("off"));
        match kind.text().to_uppercase().as_str() {
            "DATAFLOW" => self.style = Some(Style::Dataflow),
            "PIPELINE" if !is_off => {
                self.style = Some(Style::Pipeline);
                self.top_interval = option("II")?.map(count).transpose()?;
            }
            "STREAM" => {
                let variable = option("variable")?.ok_or_else(|| at.error("this STREAM pragma names no variable"))?;
                if let Some(span) = option("depth")? {
                    let depth = Some(count(span)?).filter(|&depth| depth <= MAX_DEPTH);
                    let depth =
                        depth.ok_or_else(|| span.error(format_args!("a depth above {MAX_DEPTH} is not supported")))?;
                    self.depths.insert(
                        variable.text().into(),
                        Depth { words: depth, variable: variable.clone(), number: span.clone() },
                    );
                }
            }
            "STABLE" => self.stable.extend(option("variable")?.cloned()),
            "ARRAY_PARTITION" | "ARRAY_RESHAPE" | "INTERFACE" => {}
            _ => self.ignore(at, &format!("this {} pragma", kind.text())),
        }
        Ok(())
    }

    pub fn ignore(&mut self, at: &Span, what: &str) {
        self.findings.push(Finding::warning(
            Code::Pragma,
            at.place(),
            format!("the timing model does not heed {what}"),
        ));
    }
}

/// The text of a top file with other `depths` for its streams, and those of the variables whose depth it does not hold.
pub(crate) fn with_depths(top_file: &Path, depths: &[(&str, usize)]) -> Result<(String, Vec<String>)> {
    let source = Source::read(top_file)?;
    let tokens = preprocess(&source)?.tokens;
    let mut pragmas = Pragmas::default();
    for (index, start) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::PragmaStart) {
        let len = tokens[index + 1..].iter().take_while(|token| token.kind != Kind::PragmaEnd).count();
        pragmas.read(&start.span, &tokens[index + 1..][..len])?;
    }
    let mut edits = Vec::new();
    let mut without_pragma = Vec::new();
    for &(variable, words) in depths {
        // A macro can give the number, and may serve other streams too.
        let is_in_place = |Depth { variable, number, .. }: &&Depth| {
            let [from, to] = [variable.bytes.start, number.bytes.start];
            let between = source.text.get(from.min(to)..from.max(to));
            [variable, number].iter().all(|span| span.source.path == source.path)
                && between.is_some_and(|text| !text.contains('\n'))
        };
        match pragmas.depths.get(variable).filter(is_in_place) {
            Some(depth) => edits.push((depth.number.bytes.clone(), words)),
            None => without_pragma.push(variable.into()),
        }
    }
    edits.sort_by_key(|(bytes, _)| std::cmp::Reverse(bytes.start));
    let mut text = source.text.clone();
    edits.into_iter().for_each(|(bytes, words)| text.replace_range(bytes, &words.to_string()));
    Ok((text, without_pragma))
}
