//! Files that are read whole, and the limits on their size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::failed;
use crate::control::note_read;
use crate::error::{Error, Result};

/// The most MiB of a kind of file.
#[derive(Clone, Copy)]
pub(crate) struct Limit(u64, &'static str);

impl Limit {
    pub const CONFIGURATION: Self = Self(64, "a configuration");
    pub const GRAPH: Self = Self(16, "a graph file");
    pub const MLIR: Self = Self(64, "an MLIR design");
    pub const ARCHITECTURE: Self = Self(64, "a model's architecture");
    pub const MODEL: Self = Self(512, "a model");
    pub const SOURCE: Self = Self(256, "a source file");
    /// For what bitbeat or its tools wrote.
    pub const NONE: Self = Self(1 << 40, "");

    /// All of `source`, which is said to hold `declared` bytes.
    pub fn read(self, source: impl Read, declared: u64) -> std::io::Result<Vec<u8>> {
        let Self(mib, kind) = self;
        let too_large = || std::io::Error::other(format!("it is larger than {mib} MiB, the limit for {kind}"));
        let mut bytes = Vec::new();
        if declared > mib << 20 {
            return Err(too_large());
        }
        bytes.try_reserve_exact(declared as usize)?;
        source.take((mib << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > mib << 20 { Err(too_large()) } else { Ok(bytes) }
    }
}

pub(crate) fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let metadata = std::fs::metadata(path).map_err(failed(path))?;
    if !metadata.is_file() {
        return Err(Error::in_file(path, "not a regular file"));
    }
    note_read(path);
    File::open(path).and_then(|file| limit.read(file, metadata.len())).map_err(failed(path))
}

/// UTF-8, unless a byte-order mark says otherwise. Other bytes are replaced, which is harmless in a
/// comment and an error anywhere else.
pub(crate) fn read_text(path: &Path, limit: Limit) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path, limit)?).0.into_owned())
}
