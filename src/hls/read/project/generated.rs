//! The functions that hls4ml generates for a project, such as the quantisers of HGQ and the adder graphs of da4ml.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::cpp::lexer::{Source, Token};
use super::cpp::preprocessor::{Macros, search};
use crate::error::Result;
use crate::hls::layer::Operation;
use crate::io::{Limit, read_text};

/// A layer that a generated function computes.
pub(crate) struct Recognised {
    pub operation: Arc<dyn Operation>,
    /// The values of its input, and those of its output.
    pub lens: [usize; 2],
    /// The functions of hls4ml's library that it calls.
    pub uses: &'static [&'static str],
}

/// A kind of generated function.
pub(crate) struct GeneratedFunction {
    pub recognise: fn(&Definition) -> Option<Recognised>,
}

inventory::collect!(GeneratedFunction);

/// A function's tokens, after its name.
pub(crate) struct Definition {
    /// With their brackets.
    parameters: Vec<Token>,
    /// Without its braces.
    body: Vec<Token>,
}

impl Definition {
    fn of(tokens: &[Token]) -> Option<Self> {
        let opening = tokens.iter().position(|token| [";", "{"].contains(&token.text()))?;
        let (parameters, rest) = tokens.split_at(opening);
        let mut depth = 0;
        let closing = rest.iter().position(|token| {
            depth += i32::from(token.text() == "{") - i32::from(token.text() == "}");
            depth == 0
        })?;
        Some(Self { parameters: parameters.into(), body: rest.get(1..closing)?.into() })
    }

    pub fn parameters(&self) -> Vec<&str> {
        self.parameters.iter().map(Token::text).collect()
    }

    pub fn body(&self) -> Vec<&str> {
        self.body.iter().map(Token::text).collect()
    }

    pub(super) fn recognise(&self) -> Option<Recognised> {
        inventory::iter::<GeneratedFunction>().find_map(|kind| (kind.recognise)(self))
    }
}

/// The generated functions by their names.
pub(super) type Generated = HashMap<String, Definition>;

/// A function that is defined twice is left out, and so refused where it is called.
pub(super) fn read_all(firmware: &Path, macros: Macros) -> Result<Generated> {
    let path = firmware.join("nnet_utils").join("nnet_code_gen.h");
    let has_functions = |text: &String| ["output_t", "out_t"].iter().any(|word| text.contains(word));
    let Some(text) = read_text(&path, Limit::SOURCE).ok().filter(has_functions) else {
        return Ok(Generated::new());
    };
    // The lines that fill a convolution's buffers are nearly all of the file.
    let fills = |line: &str| line.trim_start().starts_with("buffer[") && !line.contains(['/', '{', '}']);
    let rest = text.split_inclusive('\n').map(|line| if fills(line) { "\n" } else { line }).collect();
    let tokens = search(&Source::new(&path, rest), &["out", "model_out", "=", "out_tpose"], Some(macros))?;

    let mut found = HashMap::new();
    let functions = tokens.split(|token| token.text() == "void").filter_map(<[Token]>::split_first);
    for (name, definition) in functions.filter_map(|(name, rest)| Some((name, Definition::of(rest)?))) {
        found.entry(name.text().to_owned()).and_modify(|earlier| *earlier = None).or_insert(Some(definition));
    }
    Ok(found.into_iter().filter_map(|(name, definition)| Some((name, definition?))).collect())
}
