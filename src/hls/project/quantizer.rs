//! The quantisers of HGQ, which hls4ml generates as functions that convert element by element.

use std::collections::HashMap;
use std::path::Path;

use super::cpp::lexer::{Source, Token};
use super::cpp::preprocessor::{Macros, search};
use crate::error::Result;
use crate::io::{Limit, read_text};
use crate::num::Format;

/// By function, the type of each element. `None` is an element that is always zero.
pub(super) type Quantizers = HashMap<String, Vec<Option<Format>>>;

/// A function that has any other statement, or is defined twice, is left out, and so refused where it is called.
pub(super) fn read_all(firmware: &Path, macros: Macros) -> Result<Quantizers> {
    let path = firmware.join("nnet_utils").join("nnet_code_gen.h");
    let Some(text) = read_text(&path, Limit::SOURCE).ok().filter(|text| text.contains("output_t")) else {
        return Ok(Quantizers::new());
    };
    // The lines that fill a convolution's buffers are nearly all of the file.
    let fills = |line: &str| line.trim_start().starts_with("buffer[") && !line.contains(['/', '{', '}']);
    let rest = text.split_inclusive('\n').map(|line| if fills(line) { "\n" } else { line }).collect();
    let (tokens, mut found) = (search(&Source::new(&path, rest), &["out"], Some(macros))?, HashMap::new());
    let has_a_body = |(_, rest): &(&Token, &[Token])| {
        rest.iter().map(Token::text).find(|text| [";", "{"].contains(text)) == Some("{")
    };
    let functions = tokens.split(|token| token.text() == "void").filter_map(<[Token]>::split_first);
    for (name, rest) in functions.filter(has_a_body) {
        found.entry(name.text().to_owned()).and_modify(|earlier| *earlier = None).or_insert_with(|| function(rest));
    }
    Ok(found.into_iter().filter_map(|(name, types)| Some((name, types?))).collect())
}

/// From the tokens after its name.
fn function(tokens: &[Token]) -> Option<Vec<Option<Format>>> {
    let text: String = tokens.iter().map(Token::text).collect();
    let body = text.strip_prefix("(input_t*inp,output_t*out){")?.split_once('}')?.0;
    let assignment = |(element, statement): (usize, &str)| match statement.strip_prefix(&format!("out[{element}]="))? {
        "0" => Some(None),
        value => value.strip_suffix(&format!("(inp[{element}])"))?.parse().ok().map(Some),
    };
    body.split_terminator(';').enumerate().map(assignment).collect()
}
