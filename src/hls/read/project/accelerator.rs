//! The wrapper that the VivadoAccelerator backend puts around the top function.

use std::path::Path;

use super::cpp::lexer::{self, Token};
use super::cpp::preprocessor::search;
use super::folder::Folder;
use super::library::header::Header;
use crate::error::{Place, Result};
use crate::finding::{Code, Finding};
use crate::hls::build::settings::Backend;
use crate::hls::network::Network;
use crate::io::{Limit, read_text};
use crate::num::Format;

const WAY_OUT: &str = "without the wrapper's header, bitbeat simulates the function inside it";

/// The types of the input and the output: by their typedefs, else by the first and the last member `data`.
fn port_types(header: &[Token]) -> [Option<String>; 2] {
    let statements =
        || header.split(|token| [";", "{", "}", ":"].contains(&token.text())).filter_map(<[Token]>::split_last);
    let alias = |names: [&str; 2]| {
        let mut named = statements().filter(|(name, _)| names.contains(&name.text()));
        named
            .find_map(|(_, before)| before.split_first().filter(|(first, _)| first.text() == "typedef"))
            .map(|split| split.1)
    };
    let is_a_member = |(name, before): &(&Token, &[Token])| {
        name.text() == "data" && before.iter().all(|token| !["=", "return", "this", "."].contains(&token.text()))
    };
    let members = || statements().filter(is_a_member).map(|(_, before)| before);
    [
        alias(["T_in", "input_axi_t"]).or_else(|| members().next()),
        alias(["T_out", "output_axi_t"]).or_else(|| members().next_back()),
    ]
    .map(|tokens| Some(tokens?.iter().map(Token::text).collect()))
}

/// Whether a statement of the wrapper, or the head of a loop in it, does no more than hand values on in their order.
fn only_copies(statement: &[&str], top: &str) -> bool {
    const WORDS: &str = "in out in_local out_local ctype data last read write typename value_type hls stream \
                         in_size out_size N_IN N_OUT . , = :: < > ( ) [ ]";
    let is_type = |word: &str| word.ends_with("_t") && !word.contains("int");
    match statement {
        // The flags of the bus, and the sizes that the top function reports up to hls4ml 0.6, are no values.
        ["is_last", ..] | ["bool", ..] | ["unsigned", "short", "in_size" | "out_size", "=", "0"] => true,
        ["out", "[", "i", "]", ".", "last" | "keep" | "strb", ..] => true,
        ["for", "(", "unsigned" | "int", "i" | "j", "=", "0"] | ["i" | "j", "++", ")"] | ["++", "i" | "j", ")"] => true,
        ["i", "<", "N_IN" | "N_OUT"] | ["i", "<", "N_IN" | "N_OUT", "/", _, "::", "size"] => true,
        ["j", "<", _, "::", "size"] | [] => true,
        ["[", "i" | "j", "]", rest @ ..] | ["[", "i", "*", _, "::", "size", "+", "j", "]", rest @ ..] => {
            only_copies(rest, top)
        }
        [word, rest @ ..] => {
            let is_known = WORDS.split_whitespace().any(|known| known == *word);
            (is_known || is_type(word) || *word == top || word.starts_with('"')) && only_copies(rest, top)
        }
    }
}

/// Refuses a wrapper whose function computes. A project need not have the function's source.
fn check_function(path: &Path, top: &str) -> Result<()> {
    /// Far above that of any statement that hls4ml writes.
    const MAX_TOKENS: usize = 100;
    if !path.exists() {
        return Ok(());
    }
    let text = read_text(path, Limit::SOURCE)?;
    let name = format!("{top}_axi");
    for function in Header::split(&text).definitions.iter().filter(|definition| definition.name == name) {
        let mut statements = function.tokens.split(|token| [";", "{", "}"].contains(token)).skip(1);
        if let Some(statement) =
            statements.find(|statement| statement.len() > MAX_TOKENS || !only_copies(statement, top))
        {
            return Err(Place::file(path).error(format_args!(
                "`{name}` does more than hls4ml's wrapper, at `{}`, so bitbeat cannot tell its bits; {WAY_OUT}",
                crate::io::shortened(&statement.concat())
            )));
        }
    }
    Ok(())
}

/// The types of a wrapper's ports, where those are fixed-point.
#[derive(Clone)]
pub(crate) struct WrapperPorts {
    pub input: Option<Format>,
    pub output: Option<Format>,
    pub place: Place,
}

/// Reads the project's wrapper, if it has one. `network` learns which of its ports are floats.
pub(super) fn read(
    folder: &Folder,
    backend: Backend,
    network: &mut Network,
    findings: &mut Vec<Finding>,
) -> Result<Option<WrapperPorts>> {
    let path = folder.firmware.join(format!("{}_axi.h", network.name));
    if !path.exists() {
        return Ok(None);
    }
    let words = ["T_in", "T_out", "input_axi_t", "output_axi_t", "data"];
    let types = port_types(&search(&lexer::Source::read(&path)?, &words, None)?);
    let place = Place::file(&path);
    let ([Some(taken), Some(given)], [_], [_]) = (types, &network.inputs[..], &network.outputs[..]) else {
        if backend == Backend::VivadoAccelerator {
            return Err(place.error(format_args!("the ports of this wrapper are not as hls4ml writes them; {WAY_OUT}")));
        }
        let message = "hls4ml did not write this wrapper, so the results are those of the function inside it";
        findings.push(Finding::note(Code::Wrapper, &place, message));
        return Ok(None);
    };
    check_function(&path.with_extension("cpp"), &network.name)?;
    let fixed = |text: &str| -> Result<Option<Format>> {
        if matches!(text, "float" | "double") {
            Ok(None)
        } else {
            text.parse().map(Some).map_err(|error| place.error(error))
        }
    };
    network.wrapper.takes_floats = taken == "float";
    network.wrapper.gives_floats = given == "float";
    let message = format!("the values pass the wrapper as {taken} and {given}; the cycles leave out its transfers");
    findings.push(Finding::note(Code::Wrapper, &place, message));
    Ok(Some(WrapperPorts { input: fixed(&taken)?, output: fixed(&given)?, place }))
}
