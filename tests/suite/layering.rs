//! Imports run one way: in the order that docs/internals.md gives, and with no cycle among the children of any module.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::common::folders;

/// The children of a module. Each may use only those after it.
const ORDERS: [(&str, &str); 3] = [
    (
        "",
        "main fuzzing cli api report verify cosim hls aie io sim num parallel control finding choice words printable error",
    ),
    (
        "hls",
        "load emit engine area schedule convert changes plan layers read model network layer configuration build float kernel",
    ),
    (
        "aie",
        "waveform timeline emit hosted execute mlir graph ops op lower array compiled host_api memory view cost dispatch device",
    ),
];

/// A path from the crate's root.
type ModulePath = Vec<String>;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    let all = folders(folder).into_iter().filter(|path| path.file_stem().unwrap() != "tests").flat_map(within);
    all.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// Every path in some code, with `a::{b, c}` written out.
fn paths(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in code.split_inclusive(|character: char| !character.is_alphanumeric() && !"_:".contains(character)) {
        let word = piece.trim_end_matches(|character: char| !character.is_alphanumeric() && !"_:".contains(character));
        let path = format!("{}{word}", prefixes.last().unwrap());
        if piece.ends_with("::{") {
            prefixes.push(path);
            continue;
        }
        if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    paths
}

/// Each module with the paths that it names. A name that a module passes on from its child counts as the child's.
fn imports() -> Vec<(ModulePath, ModulePath)> {
    let mut imports = Vec::new();
    let mut passed_on = BTreeMap::new();
    for file in sources(Path::new("src")) {
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.lines().map(|line| line.split("//").next().unwrap()).collect::<Vec<_>>().join("\n");
        let parts =
            file.with_extension("").iter().skip(1).map(|part| part.to_str().unwrap().to_owned()).collect::<Vec<_>>();
        let module: ModulePath = parts.into_iter().filter(|part| part != "mod" && part != "lib").collect();
        for statement in code.split(';').filter(|statement| statement.contains(" use ")) {
            for path in paths(statement) {
                let child = path.split("::").next().unwrap();
                let name = path.rsplit("::").next().unwrap();
                if code.contains(&format!("mod {child};")) {
                    passed_on.insert([&module[..], &[name.to_owned()]].concat(), child.to_owned());
                }
            }
        }
        for path in paths(&code) {
            let parts: ModulePath = path.split("::").map(str::to_owned).collect();
            let ups = parts.iter().take_while(|&part| part == "super").count();
            if parts[0] == "crate" {
                imports.push((module.clone(), parts[1..].to_vec()));
            } else if (1..=module.len()).contains(&ups) {
                imports.push((module.clone(), [&module[..module.len() - ups], &parts[ups..]].concat()));
            }
        }
    }
    for (_, used) in &mut imports {
        let mut len = 1;
        while len <= used.len() {
            if let Some(child) = passed_on.get(&used[..len]).filter(|&child| *child != used[len - 1]) {
                used.insert(len - 1, child.clone());
            }
            len += 1;
        }
    }
    imports
}

/// For each module, the pairs of its children of which the first uses the second.
fn uses_among_children() -> BTreeMap<String, BTreeSet<(String, String)>> {
    let mut uses: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (module, used) in imports() {
        if let Some(depth) = module.iter().zip(&used).position(|(a, b)| a != b) {
            uses.entry(module[..depth].join("::")).or_default().insert((module[depth].clone(), used[depth].clone()));
        }
    }
    uses
}

#[test]
fn no_module_uses_one_above_it() {
    let uses = uses_among_children();
    for (parent, order) in ORDERS {
        let rank = |child: &str| order.split(' ').position(|name| name == child);
        assert!(uses[parent].len() > 30, "{parent}");
        for (user, used) in &uses[parent] {
            assert!(rank(user).is_some(), "{parent}::{user} has no place in the order");
            assert!(rank(used).is_none() || rank(used) > rank(user), "{parent}::{user} uses {used}");
        }
    }
}

#[test]
fn no_children_of_a_module_use_each_other() {
    let mut cycles = uses_among_children();
    assert!(cycles.len() > 40);
    for uses in cycles.values_mut() {
        // What nothing uses, or what uses nothing, is in no cycle.
        for _ in 0..uses.len() {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = uses.iter().cloned().unzip();
            uses.retain(|(from, to)| used.contains(from) && users.contains(to));
        }
    }
    cycles.retain(|_, uses| !uses.is_empty());
    assert!(cycles.is_empty(), "{cycles:?}");
}
