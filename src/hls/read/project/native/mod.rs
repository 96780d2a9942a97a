//! Compiling one call of the top function into a program of its own.
//!
//! The source is the project's top file with that function replaced, so the call sees all that it saw there.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::cpp::ast::{Call, Function, Item};
use super::cpp::lexer::Span;
use super::signature::LOADERS;
use super::wire::{Carrier, Wire};
use crate::control::{announce_build, note_read};
use crate::error::{Error, Result};
use crate::hls::kernel::Launch;
use crate::hls::read::installed;
use crate::io::failed;
use crate::io::generated::digest;
use crate::io::leftovers::Scratch;
use crate::io::templates::{Templates, templates};
use crate::io::tools::{Cache, first_error, included_files, output_of, printed, version};

const FLAGS: [&str; 5] = ["-std=gnu++17", "-O2", "-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];

/// What `--native` needs to know of a project.
#[derive(Clone, Copy)]
pub(crate) struct NativeSources<'a> {
    pub(super) firmware: &'a Path,
    pub(super) top: &'a Function,
    /// The words of the declarations that are beyond the parser.
    pub(super) unread: &'a HashSet<String>,
}

/// A variable of the top function, by the name that a call gives it.
pub(super) struct Argument<'a> {
    pub name: &'a Span,
    pub wire: Wire,
}

fn statement(call: &Call) -> Result<&str> {
    let (start, end) = (&call.function.span, &call.end);
    let text = start.source.text.get(start.bytes.start..end.bytes.end).filter(|_| start.source.path == end.source.path);
    text.ok_or_else(|| end.error("a call that a macro makes cannot run under --native"))
}

/// The calls that load the weights, in their order.
fn loads(items: &[Item]) -> Vec<&Call> {
    let calls = items.iter().flat_map(|item| match item {
        Item::Call(call) if LOADERS.contains(&call.function.path().as_str()) => vec![call],
        Item::Once(inner) => loads(inner),
        _ => Vec::new(),
    });
    calls.collect()
}

impl NativeSources<'_> {
    /// Whether some declaration that was not understood may bear on `call`.
    pub(super) fn cast_doubt_on(&self, call: &Call) -> bool {
        let arguments = call.function.arguments.iter().chain(&call.arguments).map(|argument| argument.span.text());
        arguments.chain([call.function.last()]).any(|word| self.unread.contains(word))
    }

    fn source(&self, call: &Call, inputs: &[Argument], output: &Argument) -> Result<String> {
        let (name, end) = (&self.top.name.span, &self.top.end);
        let text = &name.source.text;
        let (Some(before), Some(later), Some(after)) =
            (text.get(..name.bytes.start), text.get(call.end.bytes.end..end.bytes.start), text.get(end.bytes.end..))
        else {
            return Err(name.error("a top function that is not all in one file cannot run under --native"));
        };
        let variable = |Argument { name, wire }: &Argument| {
            let size = if let Carrier::Array(len) = wire.carrier { format!("[{len}]") } else { String::new() };
            let mut later_words = later.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            json!({
                "name": name.text(),
                "declaration": format!("{} {}{size}", wire.of_type.text(), name.text()),
                "is_read_again": !size.is_empty() && later_words.any(|word| word == name.text()),
            })
        };
        let context = json!({
            "loads": loads(&self.top.body).into_iter().map(statement).collect::<Result<Vec<_>>>()?,
            "inputs": Vec::from_iter(inputs.iter().map(variable)),
            "output": variable(output),
            "call": statement(call)?,
        });
        let function = Templates::new(templates!("layer.cpp"), "")?.render("layer.cpp", &context)?;
        Ok([before, &function, after].concat())
    }

    /// The program for a call, from the cache if none of the text that the compiler would see has changed.
    pub(super) fn build(&self, layer: &str, call: &Call, inputs: &[Argument], output: &Argument) -> Result<Launch> {
        let place = call.function.span.place();
        let firmware = std::fs::canonicalize(self.firmware).map_err(failed(self.firmware))?;
        let compiler_version = version("g++")?;
        let ap_types = installed::ap_types(&firmware).ok_or_else(|| {
            Error::of_tool("the project has no ap_types, which --native needs; `pip install hls4ml` brings them")
        })?;
        let folder = Scratch::new()?;
        let sources =
            [("top.cpp", self.source(call, inputs, output)?), ("serve.h", include_str!("templates/serve.h").into())];
        for (name, text) in sources {
            std::fs::write(folder.path().join(name), text).map_err(failed(folder.path()))?;
        }
        let mut preprocessor = Command::new("g++");
        preprocessor.args(FLAGS).args(["-E", "-include", "serve.h", "top.cpp"]).current_dir(folder.path());
        let whole = output_of(preprocessor.arg("-I").arg(&firmware).arg("-I").arg(&ap_types))?;
        let in_layer = |cause: &str| place.error(format_args!("layer `{layer}`: {cause}"));
        if !whole.status.success() {
            return Err(in_layer(&format!("the build failed: {}", first_error(&printed(&whole)))));
        }
        for file in included_files(&whole.stdout)?.iter().filter(|file| !file.starts_with(&ap_types)) {
            // The project's other files are listed by the path that the user gave.
            note_read(&self.firmware.join(file.strip_prefix(&firmware).unwrap_or(file)));
        }
        let key = digest([compiler_version.as_bytes(), FLAGS.concat().as_bytes(), &whole.stdout]);
        let built = Cache::open()?.program(&key, |build_dir| {
            announce_build(&format!("the layer {layer}"));
            build_dir.write("layer.ii", &whole.stdout)?;
            build_dir.run(Command::new("g++").args(FLAGS).args(["layer.ii", "-o", "program"]))
        });
        let program = built.map_err(|error| in_layer(&error.to_string()))?.program;
        Ok(Launch { layer: layer.into(), place, program, firmware })
    }
}
