//! What the fuzz targets share. Each hands its bytes to `bitbeat check` as a file.

use std::path::{Path, PathBuf};

/// `scripts/fuzz` gives each target a temporary folder of its own.
pub fn folder() -> PathBuf {
    std::env::temp_dir().join("design")
}

pub fn write(name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder().join(name);
    std::fs::create_dir_all(path.parent().expect("it is in a folder")).expect("the folder can be made");
    std::fs::write(&path, bytes).expect("the file can be written");
    path
}

pub fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../models").join(name)
}

/// Any verdict and any refusal will do; a panic, a hang or a lack of memory will not.
pub fn try_out(check: bitbeat::Check) {
    let _ = check.max_latency(1000).run();
}
