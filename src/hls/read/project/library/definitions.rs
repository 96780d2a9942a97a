//! What the headers that a project includes define, by name.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::header::Header;
use crate::error::Result;
use crate::hls::read::project::cpp::lexer::{Source, Span};

/// All that one header defines under one name, such as a function with its overloads.
pub(super) struct Defined {
    pub header: String,
    /// The name, where it first stands.
    pub span: Span,
    pub is_macro: bool,
    /// The tokens that can change a bit, each with a space after it.
    pub text: String,
}

impl Defined {
    pub fn checksum(&self) -> u32 {
        checksum(self.text.as_bytes())
    }

    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.text.split_terminator(' ')
    }
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

#[derive(Default)]
pub(super) struct Definitions {
    by_name: HashMap<String, Vec<Defined>>,
    pub files: Vec<PathBuf>,
}

impl Definitions {
    /// Reads those of `headers` that exist, and all that they include. The number types are left to `ap_types`.
    pub fn read(mut headers: Vec<PathBuf>) -> Result<Self> {
        let mut definitions = Self::default();
        let mut seen = HashSet::new();
        let mut real_paths = HashSet::new();
        while let Some(path) = headers.pop() {
            let is_number_type = path.parent().is_some_and(|folder| folder.ends_with("ap_types"));
            if is_number_type || !seen.insert(path.clone()) || !path.is_file() {
                continue;
            }
            if !real_paths.insert(path.canonicalize().unwrap_or(path.clone())) {
                continue;
            }
            let folder = path.parent().unwrap_or(Path::new(""));
            let includes = definitions.add(&Source::read(&path)?);
            headers.extend(includes.iter().map(|name| folder.join(name.replace('\\', "/"))));
            definitions.files.push(path);
        }
        Ok(definitions)
    }

    /// Returns the names of the files that `source` includes.
    pub fn add(&mut self, source: &Rc<Source>) -> Vec<String> {
        let file_name = source.path.file_name().unwrap_or_default().to_string_lossy();
        let Header { includes, mut definitions } = Header::split(&source.text);
        definitions.sort_by_key(|definition| definition.name);
        for overloads in definitions.chunk_by(|a, b| a.name == b.name) {
            let first = &overloads[0];
            // An `#if` can choose among overloads. Around the only definition, it can only break the build.
            let is_chosen = overloads.len() > 1 && overloads.iter().any(|overload| overload.is_conditional);
            let tokens = overloads.iter().flat_map(|overload| overload.tokens.iter().copied());
            let text = is_chosen.then_some("#if").into_iter().chain(tokens).flat_map(|token| [token, " "]).collect();
            let start = first.name.as_ptr().addr() - source.text.as_ptr().addr();
            let span = Span { source: source.clone(), bytes: start..start + first.name.len() };
            let defined = Defined { header: file_name.to_string(), span, is_macro: first.is_macro, text };
            self.by_name.entry(first.name.into()).or_default().push(defined);
        }
        includes.into_iter().map(String::from).collect()
    }

    pub fn named(&self, name: &str) -> &[Defined] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }
}
