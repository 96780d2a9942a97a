//! How a project's own copy of hls4ml's library computes.
//!
//! Each function that a layer uses is recognised by its fingerprint, so a project from between two
//! releases is followed function by function. For one that is missing or unknown, the release that
//! the rest of the project points to stands in.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use super::fingerprint::fingerprints;
use super::folder::Folder;
use crate::choice::Choice;
use crate::finding::Finding;
use crate::hls::dialect::{Dialect, Quirk};
use crate::hls::network::IoType;
use crate::io::{Limit, read_text};

/// Each stands for the releases up to the next.
const RELEASES: [&str; 8] = ["0.5.0", "0.6.0", "0.7.1", "0.8.1", "1.0.0", "1.1.0", "1.2.0", "1.3.0"];

/// One version of a function or class.
struct Known {
    header: &'static str,
    name: &'static str,
    checksum: u32,
    first: &'static str,
    last: &'static str,
    behaviours: &'static str,
}

impl Known {
    fn all() -> impl Iterator<Item = Self> {
        include_str!("fingerprints.txt").lines().filter_map(|line| {
            let [header, name, checksum, releases, behaviours] = line.split(' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            let ((first, last), checksum) = (releases.split_once("..")?, u32::from_str_radix(checksum, 16).ok()?);
            Some(Self { header, name, checksum, first, last, behaviours })
        })
    }

    fn is_in(&self, release: &str) -> bool {
        // A pre-release comes before its release, and all numbers have one digit.
        let ended_before_it = self.last.len() > release.len() && self.last.starts_with(release);
        self.first[..5] <= *release && *release <= *self.last && !ended_before_it
    }

    /// The behaviours of softmax are no quirks, since its configuration shows them.
    fn quirks(&self) -> impl Iterator<Item = Quirk> {
        self.behaviours.split(',').filter_map(|name| Quirk::parse(name).ok())
    }
}

pub(super) struct Library {
    folder: PathBuf,
    known: Vec<Known>,
    /// The project's fingerprints, by header.
    own: HashMap<&'static str, HashMap<String, u32>>,
    release: &'static str,
    /// The items, by header, for which `release` had to stand in.
    guessed: RefCell<BTreeMap<&'static str, BTreeSet<&'static str>>>,
}

/// The release that the generated files point to.
fn release_by_marks(folder: &Folder) -> &'static str {
    let sources = ["parameters.h", "defines.h"].map(|name| folder.firmware.join(name));
    let files = sources.iter().chain([&folder.source]).chain(&folder.tcl).chain(&folder.configuration);
    let text: String = files.filter_map(|path| read_text(path, Limit::SOURCE).ok()).collect();
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    if has(&["const_size_in_1", "class y_T, class res_T"]) {
        let softmax_has_axis = text.matches("unsigned axis").count() > text.matches("nnet::concat_config").count();
        if softmax_has_axis || has(&["conv_implementation", "Board:", "data_binary"]) { "0.6.0" } else { "0.5.0" }
    } else if !has(&["#define N_INPUT_"]) || has(&["n_slice"]) {
        "1.3.0"
    } else if has(&["using kernel", "maximum_size", "WriterConfig", "param_t;"]) {
        "1.1.0"
    } else if has(&["set version", "Version:", "count_pad"]) {
        "0.8.1"
    } else {
        "0.7.1"
    }
}

impl Library {
    pub fn open(project: &Folder) -> Self {
        let (folder, known) = (project.firmware.join("nnet_utils"), Known::all().collect::<Vec<_>>());
        let headers: BTreeSet<_> = known.iter().map(|known| known.header).collect();
        let read = |header| Some((header, fingerprints(&read_text(&folder.join(header), Limit::SOURCE).ok()?)));
        let own = headers.into_iter().filter_map(read).collect();
        let mut library = Self { folder, known, own, release: release_by_marks(project), guessed: RefCell::default() };
        let recognised: Vec<_> = library.known.iter().filter(|known| library.has(known)).collect();
        let votes = |release: &&str| recognised.iter().filter(|known| known.is_in(release)).count();
        library.release = RELEASES.into_iter().chain([library.release]).max_by_key(votes).unwrap_or(library.release);
        library
    }

    fn checksum(&self, known: &Known) -> Option<u32> {
        self.own.get(known.header)?.get(known.name).copied()
    }

    fn has(&self, known: &Known) -> bool {
        self.checksum(known) == Some(known.checksum)
    }

    /// Whether the Dense layers of io_stream are those of the Vitis backend.
    pub fn is_vitis(&self) -> bool {
        self.own.get("nnet_dense_stream.h").is_some_and(|items| items.contains_key("dense_latency_wrapper"))
    }

    /// Notes a called function that the project's headers lack, though they have the file that should hold it.
    pub fn look_for(&self, function: &str, io: IoType) {
        let is_absent = |known: &Known| self.own.contains_key(known.header) && self.checksum(known).is_none();
        let versions = self.versions(function, io);
        if let Some(first) = versions.first().filter(|_| versions.iter().all(|known| is_absent(known))) {
            self.guessed.borrow_mut().entry(first.header).or_default().insert(first.name);
        }
    }

    /// The quirks of a layer that is made of these functions and classes, some of which a release may lack.
    pub fn dialect(&self, items: &[impl AsRef<str>], io: IoType) -> Dialect {
        items.iter().flat_map(|name| self.versions(name.as_ref(), io)).flat_map(Known::quirks).collect()
    }

    fn versions(&self, name: &str, io: IoType) -> Vec<&Known> {
        let (streaming, parallel): (Vec<_>, Vec<_>) =
            self.known.iter().filter(|known| known.name == name).partition(|known| known.header.ends_with("_stream.h"));
        let candidates = if io == IoType::Stream && !streaming.is_empty() { streaming } else { parallel };
        // Two headers can each have a function of that name.
        candidates.chunk_by(|a, b| a.header == b.header).flat_map(|versions| self.choose(versions)).collect()
    }

    /// The project's among the versions of one item.
    fn choose<'k>(&self, versions: &[&'k Known]) -> Vec<&'k Known> {
        if let Some(&recognised) = versions.iter().find(|known| self.has(known)) {
            return vec![recognised];
        }
        let (item, usual) =
            (versions[0], Vec::from_iter(versions.iter().copied().filter(|known| known.is_in(self.release))));
        let is_missing = !usual.is_empty() && !self.own.contains_key(item.header);
        // With no headers at all, only an older release is worth a word, and only where releases differ.
        let is_older = Some(&self.release) != RELEASES.last();
        let matters = !self.own.is_empty() || (is_older && versions.iter().any(|known| known.behaviours != "-"));
        if matters && (is_missing || self.checksum(item).is_some()) {
            self.guessed.borrow_mut().entry(item.header).or_default().insert(item.name);
        }
        usual
    }

    /// Whether the headers are from before hls4ml 0.5.
    pub fn is_too_old(&self) -> bool {
        self.own.contains_key("nnet_dense.h") && !self.own.contains_key("nnet_mult.h")
    }

    pub fn into_finding(self) -> Option<Finding> {
        let listed = |(header, names): (_, BTreeSet<_>)| format!("{header} ({})", Vec::from_iter(names).join(", "));
        let list: Vec<_> = self.guessed.into_inner().into_iter().map(listed).collect();
        let state = if self.own.is_empty() { "missing" } else { "missing or as in no release of hls4ml" };
        let message = format!(
            "{state}: {}; the results follow hls4ml {}, which the rest of the project points to, and may differ from \
             this project's",
            list.join(", "),
            &self.release[..3]
        );
        (!list.is_empty()).then(|| Finding::warning("headers", self.folder.display(), message))
    }
}

#[test]
fn every_line_and_behaviour_of_the_table_is_understood() {
    assert_eq!(Known::all().count(), include_str!("fingerprints.txt").lines().count());
    for name in Known::all().flat_map(|known| known.behaviours.split(',')) {
        assert!(name == "-" || name.starts_with("softmax-") || Quirk::parse(name).is_ok(), "{name}");
    }
}
