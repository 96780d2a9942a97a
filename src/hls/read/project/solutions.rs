//! Finding a project's synthesis reports, and the one that is of the design as it stands.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::report::{self, Synthesis};
use crate::error::{Error, Result};

/// The accelerator flows keep their solution as deep as `build/xo/_x/KERNEL/KERNEL/KERNEL/solution`.
const MAX_DEPTH: usize = 8;
/// The search stops there, since a project may lie in a folder that holds much else.
const MAX_FOLDERS: usize = 5000;
/// A copy of a project gets its files one after another, in any order.
const COPYING_TIME: Duration = Duration::from_secs(2);

/// What a report must agree with. The part and the clock are `None` where the project does not give them.
#[derive(Clone, Copy)]
pub(super) struct Design<'a> {
    pub part: Option<&'a str>,
    pub clock_ns: Option<f64>,
    /// The files that synthesis reads.
    pub sources: &'a [PathBuf],
}

/// The reports of the top function `name`: first that of `solution1`, then the others from the last by name.
pub(super) fn reports(root: &Path, name: &str) -> Vec<PathBuf> {
    let report_in = |solution: &Path| {
        let files = ["rpt", "xml"].map(|ending| solution.join(format!("syn/report/{name}_csynth.{ending}")));
        files.into_iter().find(|path| path.is_file())
    };
    let may_hold_one = |folder: &PathBuf| {
        let is_hidden = folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_a_project = folder.join("firmware").is_dir();
        folder.is_dir() && !is_hidden && !is_a_project && !folder.ends_with("firmware")
    };
    let mut found = Vec::new();
    let mut level = vec![root.to_owned()];
    for _ in 0..MAX_DEPTH {
        let unsolved = level.iter().filter(|folder| *folder == root || !folder.join("syn").is_dir());
        let inside = unsolved.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        level = inside.filter(may_hold_one).take(MAX_FOLDERS).collect();
        found.extend(level.iter().filter_map(|folder| Some((folder.ends_with("solution1"), report_in(folder)?))));
    }
    found.sort_by_key(|report| Reverse(report.clone()));
    found.into_iter().map(|(_, path)| path).collect()
}

/// The first of `reports` that is of `design`. Failing that, the first with the reason why it is not.
pub(super) fn choose(reports: &[PathBuf], design: Design) -> Option<(PathBuf, Result<Synthesis>)> {
    let read = |path: &PathBuf| (path.clone(), report::read(path).and_then(|report| design.hold(report)));
    let rank =
        |report: &Result<Synthesis>| report.as_ref().map_or(2, |report| u8::from(report.changed_source.is_some()));
    reports.iter().map(read).min_by_key(|(_, report)| rank(report))
}

/// Tools differ in letter case and hyphens, and a part may be named without its package.
fn is_same_part(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|part| with_grade_last(&part.to_lowercase()).replace(['-', '_'], ""));
    one.starts_with(&other) || other.starts_with(&one)
}

/// A part is ordered as `xc7vx690t-3ffg1930`, and a report calls it `xc7vx690t-ffg1930-3`.
fn with_grade_last(part: &str) -> String {
    match part.split('-').collect::<Vec<_>>()[..] {
        [device, rest] if rest.starts_with(['1', '2', '3']) && rest.len() > 2 => {
            format!("{device}-{}-{}", &rest[1..], &rest[..1])
        }
        _ => part.into(),
    }
}

fn was_changed_after(source: &Path, report: &Path) -> std::io::Result<bool> {
    let reported = fs::metadata(report)?.modified()?;
    let source = fs::metadata(source)?;
    let was_there_before = source.created().is_ok_and(|created| created < reported);
    let margin = if was_there_before { Duration::ZERO } else { COPYING_TIME };
    Ok(source.modified()?.duration_since(reported).is_ok_and(|later| later > margin))
}

impl Design<'_> {
    fn hold(self, report: Synthesis) -> Result<Synthesis> {
        // A part from a Tcl variable is not known.
        let part = self.part.filter(|part| !part.contains(['$', '[']));
        if let Some(part) = part.filter(|part| !is_same_part(part, &report.part)) {
            return Err(Error::new(format_args!("it is for the part {}, and the project for {part}", report.part)));
        }
        // The report gives its clock to two places.
        if let Some(clock_ns) = self.clock_ns.filter(|clock_ns| (clock_ns - report.clock_ns).abs() > 0.0051) {
            let cause = format!("it is for a clock of {} ns, and the project for {clock_ns} ns", report.clock_ns);
            return Err(Error::new(cause));
        }
        let changed_source = self.sources.iter().find(|path| was_changed_after(path, &report.path).unwrap_or(false));
        Ok(Synthesis { changed_source: changed_source.cloned(), ..report })
    }
}
