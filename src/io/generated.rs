//! A folder of generated files. A list in it tells them from the user's own, which are never touched.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::leftovers::{NewFolders, undisturbed};
use super::{Limit, PendingFile, failed, read_bytes};
use crate::error::{Error, Result};

/// Texts by their paths within a folder.
pub(crate) type Files = BTreeMap<String, String>;

#[derive(Default, Deserialize, Serialize)]
struct List {
    schema: u32,
    /// The digest of each file as it was written.
    files: BTreeMap<String, String>,
}

/// SHA-256 of some parts, in hexadecimal.
pub(crate) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Writes all files or none, and removes those that an earlier run wrote for the same `set`.
/// `admit` is asked about each file that would change.
pub(crate) fn write_folder(folder: &Path, set: &str, files: &Files, admit: impl Fn(&Path) -> Result<()>) -> Result<()> {
    let list_name = format!(".bitbeat-{set}.json");
    let earlier: List = match folder.join(&list_name) {
        path if path.exists() => serde_json::from_slice(&read_bytes(&path, Limit::NONE)?)
            .map_err(|error| Error::in_file(&path, format_args!("the list of generated files is damaged: {error}")))?,
        _ => List::default(),
    };
    let is_ours = |name: &str| {
        let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let path = folder.join(name);
        is_inside
            && !path.is_symlink()
            && read_bytes(&path, Limit::NONE).is_ok_and(|bytes| earlier.files.get(name) == Some(&digest([bytes])))
    };
    if let Some(name) = files.keys().find(|name| folder.join(name).symlink_metadata().is_ok() && !is_ours(name)) {
        let why = if earlier.files.contains_key(name) {
            "has been edited since bitbeat wrote it"
        } else {
            "is not a file that bitbeat wrote"
        };
        return Err(Error::in_file(
            &folder.join(name),
            format_args!("{why}, so nothing was written; move it, or give another --out"),
        ));
    }
    let stale: Vec<_> = earlier.files.keys().filter(|name| !files.contains_key(*name) && is_ours(name)).collect();
    files.keys().chain(stale.iter().copied()).chain([&list_name]).try_for_each(|name| admit(&folder.join(name)))?;

    let list = List { schema: 1, files: files.iter().map(|(name, text)| (name.clone(), digest([text]))).collect() };
    let list = (list_name, serde_json::to_string_pretty(&list).map_err(Error::new)? + "\n");
    let mut folders = NewFolders::default();
    let stage = |(name, text): (&String, &String)| {
        let path = folder.join(name);
        path.parent().map_or(Ok(()), |parent| folders.create(parent))?;
        let mut file = PendingFile::create(&path)?;
        file.write_all(text.as_bytes()).map_err(failed(&path)).and_then(|()| file.close())
    };
    let staged = files.iter().chain([(&list.0, &list.1)]).map(stage).collect::<Result<Vec<_>>>()?;
    undisturbed(|| {
        for path in stale.iter().map(|name| folder.join(name)) {
            std::fs::remove_file(&path).map_err(failed(&path))?;
        }
        staged.into_iter().try_for_each(|commit| commit())
    })
}
