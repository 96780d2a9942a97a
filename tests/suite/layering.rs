//! Imports run one way, in the order that docs/internals.md gives.

use std::path::{Path, PathBuf};

use crate::common::folders;

/// The children of a module. Each may use only those after it.
const ORDERS: [(&str, &str); 3] = [
    ("", "main fuzzing cli api report verify cosim hls aie io sim num parallel control finding choice error"),
    (
        "hls",
        "design load reported replan convert changes assignment site retype precision project ideal model configuration \
         emit engine fast waveform timeline timing process wiring plan kernel stimulus shape float network dialect window wrapper",
    ),
    ("aie", "waveform timeline emit execute mlir graph ops op lower array view cost device"),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    let all = folders(folder).into_iter().filter(|path| !path.ends_with("tests")).flat_map(within);
    all.filter(|path| path.extension().is_some_and(|own| own == "rs")).collect()
}

/// The modules that a file names by `crate::` or `super::`, from the crate's root.
fn named<'a>(text: &'a str, module: &[&'a str]) -> Vec<Vec<&'a str>> {
    let code = text.lines().map(|line| line.split("//").next().unwrap());
    let paths = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it)));
    let resolve = |path: &'a str| {
        let parts: Vec<_> = path.split("::").collect();
        match (parts[0], parts.iter().take_while(|&&part| part == "super").count()) {
            ("crate", _) => Some(parts[1..].to_vec()),
            (_, 0) => None,
            (_, ups) => Some([&module[..module.len().checked_sub(ups)?], &parts[ups..]].concat()),
        }
    };
    paths.filter_map(resolve).collect()
}

#[test]
fn no_module_uses_one_above_it() {
    let mut checked = 0;
    for file in sources(Path::new("src")) {
        let (text, stem) = (std::fs::read_to_string(&file).unwrap(), file.with_extension(""));
        let parts = stem.iter().skip(1).map(|part| part.to_str().unwrap());
        let module: Vec<_> = parts.filter(|part| !["mod", "lib"].contains(part)).collect();
        for (parent, order) in ORDERS {
            let depth = usize::from(!parent.is_empty());
            let rank = |path: &[&str]| {
                let child = path.get(depth).filter(|_| depth == 0 || path[0] == parent)?;
                order.split(' ').position(|name| name == *child)
            };
            if module.len() > depth && (depth == 0 || module[0] == parent) {
                let own = rank(&module).unwrap_or_else(|| panic!("{} has no place in the order", file.display()));
                for used in named(&text, &module).iter().filter(|used| rank(used).is_some()) {
                    assert!(rank(used) >= Some(own), "{} uses {}", file.display(), used.join("::"));
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}
