//! What the fuzz targets share.

use std::io::Result;
use std::path::PathBuf;

/// `scripts/fuzz` gives each target a temporary folder of its own.
pub fn folder() -> PathBuf {
    std::env::temp_dir().join("design")
}

pub fn write(name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let path = folder().join(name);
    std::fs::create_dir_all(path.parent().expect("it is in a folder"))?;
    std::fs::write(&path, bytes).map(|()| path)
}
