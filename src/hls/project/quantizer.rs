//! The quantisers of HGQ, which hls4ml generates as functions that convert element by element.

use std::collections::HashMap;
use std::path::Path;

use crate::io::{Limit, read_text};
use crate::num::Format;

/// By function, the type of each element. `None` is an element that is always zero.
pub(super) type Quantizers = HashMap<String, Vec<Option<Format>>>;

/// A function that has any other statement is left out, and so refused where it is called.
pub(super) fn read_all(firmware: &Path) -> Quantizers {
    let text = read_text(&firmware.join("nnet_utils").join("nnet_code_gen.h"), Limit::SOURCE).unwrap_or_default();
    text.split("void ").filter_map(function).collect()
}

fn function(text: &str) -> Option<(String, Vec<Option<Format>>)> {
    let (name, rest) = text.split_once("(input_t *inp, output_t *out) {")?;
    let lines = rest.split_once('}')?.0.lines().map(|line| line.split_whitespace().collect::<String>());
    let assignment = |(element, line): (usize, String)| match line.strip_prefix(&format!("out[{element}]="))? {
        "0;" => Some(None),
        value => value.strip_suffix(&format!("(inp[{element}]);"))?.parse().ok().map(Some),
    };
    let statements = lines.filter(|line| !line.is_empty() && !line.starts_with("#pragma"));
    Some((name.to_owned(), statements.enumerate().map(assignment).collect::<Option<_>>()?))
}
