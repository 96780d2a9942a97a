//! The quantisers of HGQ, which hls4ml generates as functions that convert element by element.

use std::collections::HashMap;
use std::path::Path;

use super::cpp::lexer::{Kind, Source, Token};
use super::cpp::preprocessor::preprocess_alone;
use crate::num::Format;

/// By function, the type of each element. `None` is an element that is always zero.
pub(super) type Quantizers = HashMap<String, Vec<Option<Format>>>;

/// A function that has any other statement, or is defined twice, is left out, and so refused where it is called.
pub(super) fn read_all(firmware: &Path) -> Quantizers {
    // With convolutions the file is long, and it has none.
    let source = Source::read(&firmware.join("nnet_utils").join("nnet_code_gen.h")).ok();
    let source = source.filter(|source| source.text.contains("output_t"));
    let tokens = source.and_then(|source| preprocess_alone(&source).ok()).unwrap_or_default();
    let mut found = HashMap::new();
    for (name, rest) in tokens.split(|token| token.text() == "void").filter_map(<[Token]>::split_first) {
        found.entry(name.text().to_owned()).and_modify(|earlier| *earlier = None).or_insert_with(|| function(rest));
    }
    found.into_iter().filter_map(|(name, types)| Some((name, types?))).collect()
}

/// From the tokens after its name.
fn function(tokens: &[Token]) -> Option<Vec<Option<Format>>> {
    let mut is_pragma = false;
    let is_code = |token: &&Token| {
        let was_pragma = is_pragma;
        is_pragma = token.kind == Kind::PragmaStart || (is_pragma && token.kind != Kind::PragmaEnd);
        !is_pragma && !was_pragma
    };
    let text: String = tokens.iter().filter(is_code).map(Token::text).collect();
    let body = text.strip_prefix("(input_t*inp,output_t*out){")?.split_once('}')?.0;
    let assignment = |(element, statement): (usize, &str)| match statement.strip_prefix(&format!("out[{element}]="))? {
        "0" => Some(None),
        value => value.strip_suffix(&format!("(inp[{element}])"))?.parse().ok().map(Some),
    };
    body.split_terminator(';').enumerate().map(assignment).collect()
}
