//! The commands that take no design: `example` and `completions`.

use std::path::Path;

use clap_complete::Shell;

use crate::api::files::{Complete, commit_all};
use crate::error::{Error, Result};
use crate::io::{PendingFile, failed};
use crate::printable::printable_lines;

macro_rules! files {
    ($($name:literal from $path:literal),*) => {
        [$(($name, include_bytes!(concat!("../../", $path)).as_slice())),*]
    };
}

const EXAMPLE: [(&str, &[u8]); 12] = files![
    "digits.keras" from "models/digits.keras",
    "digits.yml" from "models/digits.yml",
    "digits_cnn.keras" from "models/digits_cnn.keras",
    "digits_cnn.yml" from "models/digits_cnn.yml",
    "input.npy" from "golden/digits/input.npy",
    "keras.npy" from "golden/digits/keras.npy",
    "graph.json" from "models/layer/graph.json",
    "tensors.gguf" from "models/layer/tensors.gguf",
    "split_join.mlir" from "models/aie/split_join.mlir",
    "axpy.mlir" from "models/aie/kernels/axpy.mlir",
    "axpy.cc" from "models/aie/kernels/axpy.cc",
    "hangs.mlir" from "models/aie/faults/broadcast_too_shallow.mlir"
];

/// Replaces no file. Returns what to print.
pub(super) fn example(folder: &Path) -> Result<String> {
    let differs = |(name, bytes): &&(&str, &[u8])| {
        folder.join(name).exists() && !std::fs::read(folder.join(name)).is_ok_and(|found| found == *bytes)
    };
    if let Some((name, _)) = EXAMPLE.iter().find(differs) {
        return Err(Error::in_file(&folder.join(name), "is in the way; name another folder"));
    }
    std::fs::create_dir_all(folder).map_err(failed(folder))?;
    let files = EXAMPLE.iter().map(|(name, bytes)| Complete::filled(PendingFile::create(&folder.join(name))?, bytes));
    let lines = commit_all(files.collect::<Result<Vec<_>>>()?)?;
    Ok(printable_lines(&lines.join("\n"))
        + "\n\nIn that folder, try:\n\n  bitbeat check digits.yml --input input.npy --expect keras.npy --min-agreement 0.98\n  bitbeat check graph.json --input tensors.gguf\n  bitbeat run hangs.mlir\n")
}

pub(super) fn completions(shell: Shell, mut command: clap::Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "bitbeat", &mut script);
    String::from_utf8_lossy(&script).into()
}
