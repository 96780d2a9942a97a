//! How a project's own copy of hls4ml's library computes.
//!
//! Each function that a value passes through is recognised by its fingerprint, so a project from between two
//! releases is followed function by function. One that is missing or unknown is refused. Only in a project with no
//! headers at all does a release stand in, the one that its generated files point to.

mod definitions;
mod essence;
mod generated;
pub(super) mod header;
#[cfg(test)]
mod history;
mod number_types;
mod release;
mod tokens;
mod versions;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use definitions::{Defined, Definitions};
use versions::Version;

use super::cpp::lexer::Span;
use super::folder::Folder;
use super::signature::ADVICE;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::kernel::{Dialect, Matrix, Window};
use crate::hls::layer::IoType;
use crate::io::has_extension;

pub(crate) use versions::Fingerprints;

/// hls4ml generates this header for each project, and it holds nothing of the library.
const GENERATED_HEADER: &str = "nnet_code_gen.h";

pub(crate) struct Library {
    folder: PathBuf,
    definitions: Definitions,
    /// The release that stands in, if the project has no headers.
    assumed: Option<&'static str>,
    /// By header, the functions in which that release differs from others.
    guessed: RefCell<BTreeMap<&'static str, BTreeSet<&'static str>>>,
}

/// A call in the top function, for which the library is consulted.
#[derive(Clone, Copy)]
pub(crate) struct Caller<'a> {
    pub span: &'a Span,
    pub io: IoType,
}

/// Keeps those definitions of one name that a design with this kind of IO reaches.
fn reached<T>(candidates: impl Iterator<Item = T>, header: impl Fn(&T) -> &str, io: IoType) -> Vec<T> {
    let (streaming, parallel): (Vec<_>, Vec<_>) =
        candidates.partition(|candidate| header(candidate).ends_with("_stream.h"));
    if io == IoType::Stream && !streaming.is_empty() { streaming } else { parallel }
}

fn unknown(defined: &Defined) -> Error {
    defined.span.error(format_args!(
        "`{}` is as in no revision of hls4ml that bitbeat knows, so it cannot tell the bits that pass through it{ADVICE}",
        defined.span.text()
    ))
}

/// Whether the headers in `firmware` are from before hls4ml 0.5.
pub(super) fn is_too_old(firmware: &Path) -> bool {
    let has = |header| firmware.join("nnet_utils").join(header).exists();
    has("nnet_dense.h") && !has("nnet_mult.h")
}

impl Library {
    /// `includes` are the headers of the library that the project's own files name.
    pub(super) fn open(project: &Folder, includes: Vec<PathBuf>) -> Result<Self> {
        number_types::check(&project.firmware)?;
        let folder = project.firmware.join("nnet_utils");
        let definitions = Definitions::read(includes)?;
        let in_folder = std::fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files = in_folder.chain(definitions.files.iter().cloned());
        let has_headers = files.any(|path| has_extension(&path, "h") && !path.ends_with(GENERATED_HEADER));
        let assumed = (!has_headers).then(|| release::by_marks(project));
        Ok(Self { folder, definitions, assumed, guessed: RefCell::default() })
    }

    pub fn files(&self) -> &[PathBuf] {
        &self.definitions.files
    }

    /// Whether the Dense layers of io_stream are those of the Vitis backend.
    pub fn is_vitis(&self) -> bool {
        !self.definitions.named("dense_latency_wrapper").is_empty()
    }

    /// Whether synthesis inlines a function. That changes cycles and no bits, so its fingerprint does not tell.
    pub fn inlines(&self, name: &str, releases_that_do: &[&str]) -> bool {
        let Some(defined) = self.definitions.named(name).first() else {
            return self.assumed.is_some_and(|release| releases_that_do.contains(&release));
        };
        let rest = &defined.span.source.text[defined.span.bytes.end..];
        let first_pragma = rest.lines().map(str::trim).find(|line| line.starts_with("#pragma"));
        first_pragma.is_some_and(|pragma| pragma.eq_ignore_ascii_case("#pragma HLS INLINE"))
    }

    /// The quirks of one function or class, apart from those of what it calls.
    pub fn quirks(&self, name: &str, caller: Caller) -> Result<Dialect> {
        Ok(self.versions(name, caller)?.into_iter().flat_map(Version::quirks).collect())
    }

    /// The same for an overload in a header whose name does not tell its kind of IO.
    pub fn quirks_in(&self, header: &str, name: &str, caller: Caller) -> Result<Dialect> {
        match self.definitions.named(name).iter().find(|defined| defined.header == header) {
            Some(defined) => Ok(self.recognise(defined)?.quirks().collect()),
            None if self.assumed.is_some() => Ok(Dialect::default()),
            None => Err(self.missing(name, caller)),
        }
    }

    /// The quirks of `roots` and of all that they call. `untaken` are the branches that the layer's settings rule out.
    pub fn dialect(&self, roots: &[&str], untaken: &[&str], caller: Caller) -> Result<Dialect> {
        let mut seen: HashSet<&str> = roots.iter().chain(untaken).copied().collect();
        let mut pending: Vec<&str> = roots.iter().rev().copied().collect();
        let mut quirks = Vec::new();
        while let Some(name) = pending.pop() {
            for version in self.versions(name, caller)? {
                quirks.extend(version.quirks());
                for used in version.uses() {
                    if seen.insert(used) {
                        pending.push(used);
                    }
                }
            }
        }
        Ok(quirks.into_iter().collect())
    }

    /// Refuses a `fill_buffer` class that does not gather the elements under `window`.
    pub fn check_fill_buffer(&self, name: &str, window: Window, partitions: usize, caller: Caller) -> Result<()> {
        self.check_generated(name, caller, |class| generated::fills_the_window(class, window, partitions))
    }

    /// Refuses a `pointwise_conv` class that does more than hand its `slices` to the pointwise kernel.
    pub fn check_pointwise(&self, name: &str, slices: usize, caller: Caller) -> Result<()> {
        self.check_generated(name, caller, |class| generated::convolves_each_slice(class, slices))
    }

    /// Refuses a class of ResourceUnrolled that does not add each product that counts, in the order of Resource.
    pub fn check_unrolled(&self, name: &str, matrix: &Matrix, reuse: usize, caller: Caller) -> Result<()> {
        self.check_generated(name, caller, |class| generated::adds_each_product(class, matrix, reuse))
    }

    /// Refuses a class that does more than call the generated `function`.
    pub fn check_wrapper(&self, name: &str, function: &str, caller: Caller) -> Result<()> {
        self.check_generated(name, caller, |class| generated::only_calls(class, function))
    }

    fn check_generated(&self, name: &str, caller: Caller, is_as_generated: impl Fn(&Defined) -> bool) -> Result<()> {
        let classes = self.definitions.named(name);
        if classes.is_empty() && self.assumed.is_none() {
            return Err(self.missing(name, caller));
        }
        match classes.iter().find(|class| !is_as_generated(class)) {
            Some(class) => Err(class.span.error(format_args!(
                "`{name}` is not what hls4ml generates for this layer, so bitbeat cannot tell the bits that pass through it{ADVICE}"
            ))),
            None => Ok(()),
        }
    }

    fn missing(&self, name: &str, caller: Caller) -> Error {
        caller.span.error(format_args!(
            "this call needs `{name}`, which the headers that the project includes from {} do not define",
            self.folder.display()
        ))
    }

    /// The versions of `name` that the project has. Two headers can each have a function of that name.
    fn versions(&self, name: &str, caller: Caller) -> Result<Vec<&'static Version>> {
        if let Some(release) = self.assumed {
            return Ok(self.versions_in(release, name, caller.io));
        }
        let candidates = reached(self.definitions.named(name).iter(), |defined| &defined.header, caller.io);
        if candidates.is_empty() {
            return Err(self.missing(name, caller));
        }
        candidates.into_iter().map(|defined| self.recognise(defined)).collect()
    }

    fn recognise(&self, defined: &Defined) -> Result<&'static Version> {
        let version =
            |defined: &Defined| Version::find(defined.span.text(), defined.checksum()).ok_or_else(|| unknown(defined));
        // A macro can change what any word means. The build sets the folder of the weights itself.
        let words = defined.tokens().filter(|&word| word != "WEIGHTS_DIR");
        let mut macros = words.flat_map(|word| self.definitions.named(word)).filter(|found| found.is_macro);
        let known = version(defined)?;
        macros.try_for_each(|found| version(found).map(drop))?;
        Ok(known)
    }

    fn versions_in(&self, release: &str, name: &str, io: IoType) -> Vec<&'static Version> {
        let mut versions = reached(Version::named(name), |version| version.header, io);
        let releases_differ = versions.iter().any(|version| version.differs());
        versions.retain(|version| version.is_in(release));
        if releases_differ && release != release::NEWEST {
            for version in &versions {
                self.guessed.borrow_mut().entry(version.header).or_default().insert(version.name);
            }
        }
        versions
    }

    /// The warning for a project that has no headers, and whose bits depend on its release.
    pub fn into_finding(self) -> Option<Finding> {
        let listed = |(header, names): (_, BTreeSet<_>)| format!("{header} ({})", Vec::from_iter(names).join(", "));
        let list: Vec<_> = self.guessed.into_inner().into_iter().map(listed).collect();
        let message = format!(
            "missing: {}; the results follow hls4ml {}, which the rest of the project points to, and may differ from \
             this project's",
            list.join(", "),
            &self.assumed?[..3]
        );
        (!list.is_empty()).then(|| Finding::warning(Code::Headers, self.folder.display(), message))
    }
}
