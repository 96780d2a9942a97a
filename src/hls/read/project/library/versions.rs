//! The versions of hls4ml's functions whose arithmetic bitbeat knows. golden/releases/README.md explains the table.

use std::sync::LazyLock;

use crate::choice::Choice;
use crate::hls::kernel::Quirk;

/// The text of a `fingerprints.txt`. Each layer registers its own, and this folder has that of what they share.
pub(crate) struct Fingerprints(pub &'static str);

inventory::collect!(Fingerprints);
inventory::submit!(Fingerprints(include_str!("fingerprints.txt")));

pub(super) fn lines() -> impl Iterator<Item = &'static str> {
    inventory::iter::<Fingerprints>().flat_map(|table| table.0.lines())
}

/// A table starts with the names that firmware can use, for the test that completes it.
fn versions() -> impl Iterator<Item = &'static str> {
    lines().filter(|line| !line.starts_with("roots"))
}

/// One version of a function, a class or a macro.
pub(super) struct Version {
    pub header: &'static str,
    pub name: &'static str,
    pub checksum: u32,
    /// The first and the last release that have it, as `0.5.0..0.6.0`. For one in no release, where it was found.
    origin: &'static str,
    behaviours: &'static str,
    uses: &'static str,
}

static ALL: LazyLock<Vec<Version>> = LazyLock::new(|| versions().filter_map(Version::parse).collect());

fn listed(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split(',').filter(|&entry| entry != "-")
}

impl Version {
    fn parse(line: &'static str) -> Option<Self> {
        let [header, name, checksum, origin, behaviours, uses] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self { header, name, checksum: u32::from_str_radix(checksum, 16).ok()?, origin, behaviours, uses })
    }

    pub fn named(name: &str) -> impl Iterator<Item = &'static Self> {
        ALL.iter().filter(move |version| version.name == name)
    }

    pub fn find(name: &str, checksum: u32) -> Option<&'static Self> {
        Self::named(name).find(|version| version.checksum == checksum)
    }

    pub fn is_in(&self, release: &str) -> bool {
        let Some((first, last)) = self.origin.split_once("..") else { return false };
        // A pre-release comes before its release, and all numbers have one digit.
        let ended_before_it = last.len() > release.len() && last.starts_with(release);
        first[..5] <= *release && release <= last && !ended_before_it
    }

    /// Whether it computes otherwise than the newest release.
    pub fn differs(&self) -> bool {
        listed(self.behaviours).next().is_some()
    }

    /// The behaviours of softmax are no quirks, since its configuration shows them.
    pub fn quirks(&self) -> impl Iterator<Item = Quirk> {
        listed(self.behaviours).filter_map(|name| Quirk::parse(name).ok())
    }

    /// The other parts of the library that its text names.
    pub fn uses(&self) -> impl Iterator<Item = &'static str> {
        listed(self.uses)
    }
}

#[test]
fn every_line_and_behaviour_of_the_table_is_understood() {
    assert_eq!(ALL.len(), versions().count());
    for name in ALL.iter().flat_map(|version| listed(version.behaviours)) {
        assert!(name.starts_with("softmax-") || Quirk::parse(name).is_ok(), "{name}");
    }
}
