//! The header of a GGUF file.
//!
//! `gguf-rs-lib` writes our files, but its reader refuses sound ones for their version or for
//! metadata that is of no use here, such as a key with a hyphen. This one skips the metadata.

use std::io::{self, BufReader, Read, Seek};

const STRING: u32 = 8;
const ARRAY: u32 = 9;
const U32: u32 = 4;
/// The limit on tensors, and on settings. Zeros read as either, so the length of the file is too weak a bound.
const MOST_ENTRIES: u64 = 1 << 20;

pub(super) struct Entry {
    pub name: String,
    pub shape: Vec<u64>,
    /// GGML's number for its type.
    pub code: u32,
    /// From the start of the file.
    pub offset: u64,
}

struct Header<'a, R> {
    file: &'a mut BufReader<R>,
    length: u64,
}

fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.into())
}

impl<R: Read + Seek> Header<'_, R> {
    fn bytes<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.file.read_exact(&mut bytes).map(|()| bytes)
    }

    fn u32(&mut self) -> io::Result<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> io::Result<u64> {
        self.bytes().map(u64::from_le_bytes)
    }

    /// A number of things, each of which takes at least a byte of the file.
    fn count(&mut self) -> io::Result<u64> {
        Some(self.u64()?).filter(|&count| count <= self.length).ok_or(io::ErrorKind::UnexpectedEof.into())
    }

    fn string(&mut self) -> io::Result<String> {
        let mut bytes = vec![
            0;
            Some(self.count()?).filter(|&len| len < 1 << 16).ok_or_else(|| invalid("a name is too long"))?
                as usize
        ];
        self.file.read_exact(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn skip_values(&mut self, kind: u32, count: u64) -> io::Result<()> {
        let size = match kind {
            0 | 1 | 7 => 1,
            2 | 3 => 2,
            4..=6 => 4,
            10..=12 => 8,
            STRING => {
                return (0..count).try_for_each(|_| self.count().and_then(|len| self.file.seek_relative(len as i64)));
            }
            _ => return Err(invalid(format!("its metadata have a value of kind {kind}"))),
        };
        self.file.seek_relative((count * size) as i64)
    }

    fn entry(&mut self) -> io::Result<Entry> {
        let name = self.string()?;
        let rank = self.u32()?;
        if rank > 4 {
            return Err(invalid(format!("tensor `{name}` has {rank} dimensions")));
        }
        Ok(Entry {
            name,
            shape: (0..rank).map(|_| self.u64()).collect::<io::Result<_>>()?,
            code: self.u32()?,
            offset: self.u64()?,
        })
    }
}

/// The tensors of a file of `length` bytes.
pub(super) fn read<R: Read + Seek>(file: &mut BufReader<R>, length: u64) -> io::Result<Vec<Entry>> {
    let mut header = Header { file, length };
    if &header.bytes()? != b"GGUF" {
        return Err(invalid("it does not start as one"));
    }
    if !matches!(header.u32()?, 2 | 3) {
        return Err(invalid("only little-endian files of versions 2 and 3 are supported"));
    }
    let tensors = header.count()?;
    let settings = header.count()?;
    let mut alignment = 32;
    if tensors.max(settings) > MOST_ENTRIES {
        return Err(invalid(format!("it declares more than {MOST_ENTRIES} tensors or settings")));
    }
    for _ in 0..settings {
        match (header.string()?.as_str(), header.u32()?) {
            ("general.alignment", U32) => alignment = header.u32()?,
            (_, ARRAY) => {
                header.u32().and_then(|kind| header.count().and_then(|count| header.skip_values(kind, count)))?
            }
            (_, kind) => header.skip_values(kind, 1)?,
        }
    }
    let mut entries = (0..tensors).map(|_| header.entry()).collect::<io::Result<Vec<_>>>()?;
    if !alignment.is_power_of_two() || entries.iter().any(|entry| !entry.offset.is_multiple_of(alignment.into())) {
        return Err(invalid(format!("its data do not keep an alignment of {alignment}")));
    }
    let data = header.file.stream_position()?.next_multiple_of(alignment.into());
    entries.iter_mut().for_each(|entry| entry.offset = entry.offset.saturating_add(data));
    Ok(entries)
}
