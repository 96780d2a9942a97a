//! The user's headers that g++ has read.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;

use super::{output_of, printed};
use crate::control::lists_reads;
use crate::error::Result;

/// The file of a line such as `# 1 "/home/a.h" 1`, by which the preprocessor says that it enters one.
fn entered(line: &str) -> Option<PathBuf> {
    let (path, flags) = line.strip_prefix("# 1 \"")?.rsplit_once('"')?;
    flags.starts_with(" 1").then(|| path.replace("\\\"", "\"").replace("\\\\", "\\").into())
}

fn system_folders() -> Result<Vec<PathBuf>> {
    let log = printed(&output_of(Command::new("g++").args(["-E", "-v", "-xc++", "/dev/null"]).env("LC_ALL", "C"))?);
    let list = log.lines().skip_while(|line| !line.starts_with("#include <...>")).skip(1);
    Ok(list.map_while(|line| line.strip_prefix(' ')).flat_map(std::fs::canonicalize).collect())
}

/// The files in the output of `g++ -E`, but for the system's and for bitbeat's own, whose paths are relative.
/// None are sought unless the call lists what it reads.
pub(crate) fn included_files(preprocessed: &[u8]) -> Result<BTreeSet<PathBuf>> {
    if !lists_reads() {
        return Ok(BTreeSet::new());
    }
    let system = system_folders()?;
    let is_users = |real: PathBuf| !system.iter().any(|folder| real.starts_with(folder));
    let mut files: BTreeSet<_> = String::from_utf8_lossy(preprocessed).lines().filter_map(entered).collect();
    files.retain(|path| path.is_absolute() && path.canonicalize().is_ok_and(is_users));
    Ok(files)
}
