//! The functions that hls4ml generates for a project, such as the quantisers of HGQ.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::cpp::lexer::{Source, Token};
use super::cpp::preprocessor::{Macros, search};
use crate::error::Result;
use crate::hls::layer::Operation;
use crate::io::{Limit, read_text};

/// A layer that a generated function computes, and the values of its input and of its output.
pub(crate) type Recognised = (Arc<dyn Operation>, usize);

/// A kind of generated function. `recognise` gets the tokens of a function's body, with no space between them.
pub(crate) struct GeneratedFunction {
    pub recognise: fn(&str) -> Option<Recognised>,
}

inventory::collect!(GeneratedFunction);

/// The functions that a layer has recognised, by their names.
pub(super) type Generated = HashMap<String, Recognised>;

/// A function that no layer recognises, or is defined twice, is left out, and so refused where it is called.
pub(super) fn read_all(firmware: &Path, macros: Macros) -> Result<Generated> {
    let path = firmware.join("nnet_utils").join("nnet_code_gen.h");
    let Some(text) = read_text(&path, Limit::SOURCE).ok().filter(|text| text.contains("output_t")) else {
        return Ok(Generated::new());
    };
    // The lines that fill a convolution's buffers are nearly all of the file.
    let fills = |line: &str| line.trim_start().starts_with("buffer[") && !line.contains(['/', '{', '}']);
    let rest = text.split_inclusive('\n').map(|line| if fills(line) { "\n" } else { line }).collect();
    let tokens = search(&Source::new(&path, rest), &["out"], Some(macros))?;
    let mut found = HashMap::new();
    let has_a_body = |(_, rest): &(&Token, &[Token])| {
        rest.iter().map(Token::text).find(|text| [";", "{"].contains(text)) == Some("{")
    };
    let functions = tokens.split(|token| token.text() == "void").filter_map(<[Token]>::split_first);
    for (name, rest) in functions.filter(has_a_body) {
        found.entry(name.text().to_owned()).and_modify(|earlier| *earlier = None).or_insert_with(|| function(rest));
    }
    Ok(found.into_iter().filter_map(|(name, layer)| Some((name, layer?))).collect())
}

/// From the tokens after its name.
fn function(tokens: &[Token]) -> Option<Recognised> {
    let text: String = tokens.iter().map(Token::text).collect();
    let body = text.strip_prefix("(input_t*inp,output_t*out){")?.split_once('}')?.0;
    inventory::iter::<GeneratedFunction>().find_map(|kind| (kind.recognise)(body))
}
