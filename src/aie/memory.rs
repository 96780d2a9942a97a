//! Bytes, some of which may be unknown.

use std::ops::Range;

/// A byte is unknown if nothing has written it, or if it comes from a kernel that is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    pub bytes: Vec<u8>,
    /// One for each byte, or none while all are known.
    unknown: Vec<bool>,
    unknown_count: usize,
}

impl Memory {
    pub fn known(bytes: Vec<u8>) -> Self {
        Self { bytes, unknown: Vec::new(), unknown_count: 0 }
    }

    pub fn unwritten(len: usize) -> Self {
        Self { bytes: vec![0; len], unknown: vec![true; len], unknown_count: len }
    }

    #[inline]
    pub fn is_known(&self, bytes: Range<usize>) -> bool {
        self.unknown.get(bytes).is_none_or(|flags| !flags.contains(&true))
    }

    #[inline]
    pub fn set_known(&mut self, bytes: Range<usize>, is_known: bool) {
        if !is_known || !self.unknown.is_empty() {
            self.unknown.resize(self.bytes.len(), false);
            let flags = &mut self.unknown[bytes];
            self.unknown_count -= flags.iter().map(|&flag| usize::from(flag)).sum::<usize>();
            self.unknown_count += if is_known { 0 } else { flags.len() };
            flags.fill(!is_known);
            if self.unknown_count == 0 {
                self.unknown.clear();
            }
        }
    }

    pub fn set_all_known(&mut self, is_known: bool) {
        self.unknown.clear();
        self.unknown_count = 0;
        self.set_known(0..self.bytes.len(), is_known);
    }

    /// One for each byte, or none if all are known.
    pub fn unknown_flags(&self) -> &[bool] {
        &self.unknown
    }

    /// Fills `part` from `start` on, and returns a bit for each of its bytes that is unknown.
    #[inline]
    pub fn read(&self, start: usize, part: &mut [u8]) -> u128 {
        part.copy_from_slice(&self.bytes[start..][..part.len()]);
        if self.is_known(start..start + part.len()) {
            0
        } else {
            self.unknown[start..][..part.len()].iter().rev().fold(0, |bits, &flag| bits << 1 | u128::from(flag))
        }
    }

    #[inline]
    pub fn write(&mut self, start: usize, part: &[u8], unknown: u128) {
        self.bytes[start..][..part.len()].copy_from_slice(part);
        self.set_known(start..start + part.len(), true);
        for byte in (0..if unknown == 0 { 0 } else { part.len() }).filter(|byte| unknown >> byte & 1 == 1) {
            self.set_known(start + byte..start + byte + 1, false);
        }
    }
}
