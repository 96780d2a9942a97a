//! The GGML and the llama.cpp that the tests build.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The path of a program, a library or a model, which is built on first use.
pub fn provided(name: &str) -> PathBuf {
    let output = Command::new("python3").args(["golden/llama/programs.py", name]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim_end().into()
}

/// Runs a script of golden/ggml/ into `folder`, and returns the cases that it made.
pub fn fresh_cases(script: &str, folder: &Path, arguments: &[&str]) -> Vec<PathBuf> {
    let mut python = Command::new("python3");
    python.arg(script).arg("--out").arg(folder).args(arguments).env("BITBEAT_GGML_LIBRARY", provided("libggml"));
    assert!(python.status().unwrap().success(), "{script} failed");
    super::folders(folder)
}
