//! A list of cycles with a value for each, in a few bytes an entry. Recordings of a run have millions of these.

/// Each entry is two signed numbers of variable length: the cycles since the entry before, and the value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Series {
    bytes: Vec<u8>,
    len: usize,
    last_cycle: u64,
    is_out_of_order: bool,
}

/// Seven bits a byte, with the sign in the lowest bit so that a small negative number is short too.
fn encode(number: i128, bytes: &mut Vec<u8>) {
    let mut rest = ((number << 1) ^ (number >> 127)) as u128;
    while rest >= 0x80 {
        bytes.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

/// Takes a number off the front of `bytes`.
fn decode(bytes: &mut &[u8]) -> Option<i128> {
    let mut bits = 0;
    let mut shift = 0;
    loop {
        let &byte = bytes.split_off_first()?;
        bits |= u128::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some((bits >> 1) as i128 ^ -((bits & 1) as i128));
        }
        shift += 7;
    }
}

impl Series {
    /// Cycles may come in any order.
    pub fn push(&mut self, cycle: u64, value: i128) {
        encode(i128::from(cycle) - i128::from(self.last_cycle), &mut self.bytes);
        encode(value, &mut self.bytes);
        self.is_out_of_order |= cycle < self.last_cycle;
        self.last_cycle = cycle;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The cycle of the last entry, or 0.
    pub fn last_cycle(&self) -> u64 {
        self.last_cycle
    }

    pub fn iter(&self) -> impl Iterator<Item = (u64, i128)> {
        let mut bytes = &self.bytes[..];
        let mut cycle = 0;
        std::iter::from_fn(move || {
            cycle += decode(&mut bytes)?;
            Some((cycle as u64, decode(&mut bytes)?))
        })
    }

    /// Entries of one cycle keep their order.
    pub fn sort(&mut self) {
        if self.is_out_of_order {
            let mut entries: Vec<_> = self.iter().collect();
            entries.sort_by_key(|&(cycle, _)| cycle);
            *self = entries.into_iter().collect();
        }
    }

    /// Takes the values as steps of a count, and gives that count on each cycle that changes it.
    pub fn running_total(mut self) -> Self {
        self.sort();
        let mut steps = self.iter().peekable();
        let mut totals = Self::default();
        let mut total = 0;
        while let Some((cycle, mut change)) = steps.next() {
            while let Some((_, step)) = steps.next_if(|&(next, _)| next == cycle) {
                change += step;
            }
            total += change;
            if change != 0 {
                totals.push(cycle, total);
            }
        }
        totals
    }
}

impl Extend<(u64, i128)> for Series {
    fn extend<I: IntoIterator<Item = (u64, i128)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(cycle, value)| self.push(cycle, value));
    }
}

impl FromIterator<(u64, i128)> for Series {
    fn from_iter<I: IntoIterator<Item = (u64, i128)>>(entries: I) -> Self {
        let mut series = Self::default();
        series.extend(entries);
        series
    }
}

#[test]
fn a_series_gives_back_any_entries_and_sorts_them_stably() {
    let mut entries = vec![(u64::MAX, i128::MIN), (0, i128::MAX), (7, 64), (7, -65), (3, 0), (7, -1)];
    let mut series: Series = entries.iter().copied().collect();
    assert_eq!(Vec::from_iter(series.iter()), entries);
    series.sort();
    entries.sort_by_key(|&(cycle, _)| cycle);
    assert_eq!(Vec::from_iter(series.iter()), entries);
}

#[test]
fn steps_that_cancel_leave_no_total() {
    let steps = Series::from_iter([(5, 1), (2, 2), (5, -1), (9, -1)]);
    assert_eq!(Vec::from_iter(steps.running_total().iter()), [(2, 2), (9, 1)]);
}
