//! Raw values side by side in a vector of bits, as on a port or in a word of a ROM.

use super::Format;

/// The first value is in the low bits.
#[derive(Clone, Debug, Default)]
pub(crate) struct Packed {
    pub words: Vec<u32>,
    len: usize,
}

impl Packed {
    pub fn from_words(words: Vec<u32>) -> Self {
        Self { len: words.len() * 32, words }
    }

    /// Appends the low `width` bits of `raw`.
    pub fn push(&mut self, raw: i128, width: usize) {
        let end = self.len + width;
        self.words.resize(end.div_ceil(32), 0);
        let mut rest = raw;
        while self.len < end {
            let shift = self.len % 32;
            let bits = (32 - self.len % 32).min(end - self.len);
            self.words[self.len / 32] |= (rest as u32 & (u32::MAX >> (32 - bits))) << shift;
            rest >>= bits;
            self.len += bits;
        }
    }

    /// The raw value that starts at bit `start`.
    pub fn get(&self, start: usize, format: Format) -> i128 {
        let words = &self.words[start / 32..(start + format.width() as usize).div_ceil(32)];
        let above = words[1..].iter().rev().fold(0, |bits: i128, &word| bits << 32 | i128::from(word));
        format.wrap(above << (32 - start % 32) | i128::from(words[0] >> (start % 32)))
    }

    pub fn hex(&self) -> String {
        let digit = |at: usize| char::from(b"0123456789abcdef"[(self.words[at / 8] >> (at % 8 * 4)) as usize % 16]);
        (0..self.len.div_ceil(4)).rev().map(digit).collect()
    }

    pub fn hex_of(raw: i128, width: u32) -> String {
        let mut packed = Self::default();
        packed.push(raw, width as usize);
        packed.hex()
    }
}

#[test]
fn values_of_any_width_come_back() {
    let mut packed = Packed::default();
    let values = [(-3, 3), (-(1 << 119) + 5, 120), (0, 1), (1 << 31, 33), (-1, 64)];
    values.iter().for_each(|&(raw, width)| packed.push(raw, width));
    let mut start = 0;
    for (raw, width) in values {
        assert_eq!(packed.get(start, Format::int(width as u32).unwrap()), raw);
        start += width;
    }
    assert_eq!([Packed::hex_of(-3, 5), Packed::hex_of(0x12_3456_789a, 41)], ["1d", "0123456789a"]);
}
