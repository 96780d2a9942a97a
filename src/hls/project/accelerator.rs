//! The wrapper that the VivadoAccelerator backend puts around the top function.

use std::path::Path;

use super::cpp::lexer::{self, Token};
use super::cpp::preprocessor::search;
use super::folder::Folder;
use super::library::header::Header;
use crate::error::{Place, Result};
use crate::finding::{Code, Finding};
use crate::hls::dialect::Dialect;
use crate::hls::network::{Activation, Layer, Network, Operation, Signal, Source};
use crate::hls::plan::settings::Backend;
use crate::hls::plan::{Build, Builds};
use crate::io::{Limit, read_text};
use crate::num::Format;

const WAY_OUT: &str = "without the wrapper's header, bitbeat simulates the function inside it";

/// The types of the input and the output: by their typedefs, else by the first and the last member `data`.
fn port_types(header: &[Token]) -> [Option<String>; 2] {
    let statements =
        || header.split(|token| [";", "{", "}", ":"].contains(&token.text())).filter_map(<[Token]>::split_last);
    let alias = |names: [&str; 2]| {
        let mut named = statements().filter(|(name, _)| names.contains(&name.text()));
        named.find_map(|(_, before)| before.split_first().filter(|(first, _)| first.text() == "typedef")).map(|it| it.1)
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
        if let Some(statement) = statements.find(|it| it.len() > MAX_TOKENS || !only_copies(it, top)) {
            return Err(Place::file(path).error(format_args!(
                "`{name}` does more than hls4ml's wrapper, at `{}`, so bitbeat cannot tell its bits; {WAY_OUT}",
                crate::io::shortened(&statement.concat())
            )));
        }
    }
    Ok(())
}

/// Adds the conversions of the wrapper's ports, if the project has one.
pub(super) fn wrap(
    folder: &Folder,
    backend: Backend,
    network: &mut Network,
    builds: &mut Builds,
) -> Result<Option<Finding>> {
    let path = folder.firmware.join(format!("{}_axi.h", network.name));
    if !path.exists() {
        return Ok(None);
    }
    let words = ["T_in", "T_out", "input_axi_t", "output_axi_t", "data"];
    let (types, place) = (port_types(&search(&lexer::Source::read(&path)?, &words, None)?), Place::file(&path));
    let ([Some(taken), Some(given)], [input], &[output]) = (types, &network.inputs[..], &network.outputs[..]) else {
        if backend == Backend::VivadoAccelerator {
            return Err(place.error(format_args!("the ports of this wrapper are not as hls4ml writes them; {WAY_OUT}")));
        }
        let message = "hls4ml did not write this wrapper, so the results are those of the function inside it";
        return Ok(Some(Finding::note(Code::Wrapper, &place, message)));
    };
    check_function(&path.with_extension("cpp"), &network.name)?;
    let fixed = |text: &str| -> Result<Option<Format>> {
        if matches!(text, "float" | "double") {
            Ok(None)
        } else {
            text.parse().map(Some).map_err(|error| place.error(error))
        }
    };
    let conversion = |name: &str, source, output| Layer {
        name: name.into(),
        operation: Operation::Activation(Activation::Linear),
        dialect: Dialect::default(),
        sources: vec![source],
        output,
        place: place.clone(),
    };
    let input = input.clone();
    if let Some(format) = fixed(&given)? {
        let port = Signal { name: "out".into(), format, ..network.layers[output].output.clone() };
        network.outputs[0] = network.layers.len();
        network.layers.push(conversion("axi_out", Source::Layer(output), port));
        builds.layers.push(Build::Latency { reuse: 1 });
    }
    if let Some(format) = fixed(&taken)? {
        for source in network.layers.iter_mut().flat_map(|layer| &mut layer.sources) {
            *source = Source::Layer(if let Source::Layer(layer) = *source { layer + 1 } else { 0 });
        }
        network.outputs[0] += 1;
        network.inputs[0] = Signal { name: "in".into(), format, ..input.clone() };
        network.layers.insert(0, conversion("axi_in", Source::Input(0), input));
        builds.layers.insert(0, Build::Latency { reuse: 1 });
    }
    (network.wrapper.takes_floats, network.wrapper.gives_floats) = (taken == "float", given == "float");
    let message = format!("the values pass the wrapper as {taken} and {given}; the cycles leave out its transfers");
    Ok(Some(Finding::note(Code::Wrapper, &place, message)))
}
