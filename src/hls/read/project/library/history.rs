//! Holds the table of fingerprints to hls4ml's history, and prints the lines that it lacks.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::process::Command;
use std::rc::Rc;

use super::definitions::{Defined, Definitions, checksum};
use super::versions::Version;
use super::{number_types, reached};
use crate::hls::layer::IoType;
use crate::hls::read::project::cpp::lexer::Source;

const TEMPLATES: &str = "hls4ml/templates";

/// What the firmware of a supported layer can name in this kind of IO.
fn roots(io: IoType) -> Vec<&'static str> {
    let lists = super::versions::lines().filter_map(|line| match line.split_once(": ")? {
        ("roots", names) => Some(names),
        ("roots in io_parallel", names) if io == IoType::Parallel => Some(names),
        ("roots in io_stream", names) if io == IoType::Stream => Some(names),
        _ => None,
    });
    lists.flat_map(str::split_whitespace).collect()
}

/// A tag's version, as PyPI spells it.
fn release(revision: &str) -> Option<String> {
    Some(revision.strip_prefix("refs/tags/v")?.replace("-beta", "b0"))
}

struct History {
    clone: String,
    /// By the id of each blob.
    sources: HashMap<String, Rc<Source>>,
}

impl History {
    fn git(&self, arguments: &[&str]) -> String {
        let output = Command::new("git").args(["-C", &self.clone]).args(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// The tagged releases from 0.5 on, and each commit that main has pointed at since, with other headers.
    fn revisions(&self) -> Vec<String> {
        let tags = self.git(&[
            "-c",
            "versionsort.suffix=-beta",
            "-c",
            "versionsort.suffix=rc",
            "tag",
            "--sort=version:refname",
            "--format=%(refname)",
            "--list",
            "v0.[5-9].*",
            "v[1-9].*",
        ]);
        let folders =
            ["vivado/nnet_utils", "vitis/nnet_utils", "vivado/ap_types"].map(|folder| format!("{TEMPLATES}/{folder}"));
        let log = ["log", "--first-parent", "--reverse", "--format=%h", "refs/tags/v0.5.0..main", "--"];
        let commits = self.git(&[&log[..], &folders.each_ref().map(String::as_str)].concat());
        tags.lines().chain(commits.lines()).map(String::from).collect()
    }

    /// The files of a folder of the templates, by their paths in it.
    fn files(&mut self, revision: &str, folder: &str) -> BTreeMap<String, Rc<Source>> {
        let folder = format!("{TEMPLATES}/{folder}/");
        let mut files = BTreeMap::new();
        for line in self.git(&["ls-tree", "-r", "--format=%(objectname) %(path)", revision, &folder]).lines() {
            let (blob, path) = line.split_once(' ').unwrap();
            if !self.sources.contains_key(blob) {
                self.sources.insert(blob.into(), Source::new(Path::new(path), self.git(&["cat-file", "-p", blob])));
            }
            files.insert(path[folder.len()..].into(), self.sources[blob].clone());
        }
        files
    }
}

/// The other definitions that one calls, instantiates or derives from.
fn uses<'a>(defined: &'a Defined, definitions: &Definitions) -> BTreeSet<&'a str> {
    let tokens: Vec<_> = defined.tokens().collect();
    let is_used = |&&[before, name, after]: &&[&str; 3]| {
        let is_member = ["::", ".", "->"].contains(&before);
        let is_in_use = ["(", "<", "::"].contains(&after) || (before, after) == (":", "{") || name == "Pool_Op";
        !is_member && is_in_use && name != defined.span.text() && !definitions.named(name).is_empty()
    };
    tokens.array_windows().filter(is_used).map(|&[_, name, _]| name).collect()
}

/// The lines, without their origins, of all that the roots reach and the table lacks.
fn lacking(definitions: &Definitions, io: IoType) -> Vec<(String, String)> {
    let mut pending = roots(io);
    let mut seen: HashSet<_> = pending.iter().copied().collect();
    let mut lines = Vec::new();
    while let Some(name) = pending.pop() {
        for defined in reached(definitions.named(name).iter(), |defined| &defined.header, io) {
            let used = uses(defined, definitions);
            let known = Version::find(name, defined.checksum());
            if !known.is_some_and(|version| version.uses().eq(used.iter().copied())) {
                let list = if used.is_empty() { "-".into() } else { Vec::from_iter(used.clone()).join(",") };
                lines.push((format!("{} {name} {:08x}", defined.header, defined.checksum()), list));
            }
            pending.extend(used.into_iter().filter(|&used| seen.insert(used)));
        }
    }
    lines
}

#[test]
#[ignore = "needs a clone of hls4ml, named by HLS4ML_CLONE"]
fn every_revision_of_hls4ml_is_recognised() {
    let clone = std::env::var("HLS4ML_CLONE").expect("HLS4ML_CLONE names no clone of hls4ml");
    let mut history = History { clone, sources: HashMap::new() };
    let revisions = history.revisions();
    assert!(revisions.len() > 100, "the clone is shallow");
    let mut lines = BTreeMap::new();
    // Each with its first revision, its last release, and what it uses.
    let mut lacking_versions = BTreeMap::new();
    for revision in &revisions {
        let mut headers = BTreeMap::new();
        // The headers of Vitis replace those of Vivado.
        for backend in ["vivado", "vitis"] {
            headers.extend(history.files(revision, &format!("{backend}/nnet_utils")));
            let mut definitions = Definitions::default();
            for source in headers.values() {
                definitions.add(source);
            }
            for (start, uses) in [IoType::Parallel, IoType::Stream].into_iter().flat_map(|io| lacking(&definitions, io))
            {
                let (_, last, _) = lacking_versions.entry(start).or_insert((revision, revision, uses));
                if release(revision).is_some() {
                    *last = revision;
                }
            }
        }
        let number_types = history.files(revision, "vivado/ap_types");
        for file in number_types::FILES {
            let text = &number_types[file].text;
            if Version::find(file, checksum(text.as_bytes())).is_none() {
                for sum in [checksum(text.as_bytes()), number_types::fingerprint(text)] {
                    lines.entry(format!("ap_types {file} {sum:08x}")).or_insert(format!("{revision} - -"));
                }
            }
        }
    }
    for (start, (first, last, uses)) in lacking_versions {
        let origin =
            release(first).zip(release(last)).map_or(first.clone(), |(first, last)| format!("{first}..{last}"));
        lines.insert(start, format!("{origin} ? {uses}"));
    }
    let lines: Vec<_> = lines.into_iter().map(|(start, end)| format!("{start} {end}")).collect();
    assert!(lines.is_empty(), "the tables lack these; put their behaviours for each `?`:\n{}", lines.join("\n"));
}
