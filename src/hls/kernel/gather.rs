//! Wiring: which of a step's inputs each of its outputs is a copy of.

use std::fmt;
use std::sync::Arc;

type Pick = dyn Fn(usize) -> Option<usize> + Send + Sync;

/// It is a rule and not a table, so a window over a large image costs no memory.
#[derive(Clone)]
pub(crate) struct Gather {
    len: usize,
    pick: Arc<Pick>,
    /// The raw value of padding.
    pub padding: i128,
}

impl fmt::Debug for Gather {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.picks()).finish()
    }
}

impl Gather {
    /// `pick` gives the input for each of `len` outputs, or `None` for padding, which is zero.
    pub fn new(len: usize, pick: impl Fn(usize) -> Option<usize> + Send + Sync + 'static) -> Self {
        Self { len, pick: Arc::new(pick), padding: 0 }
    }

    /// `count` pairs of an element of each of two inputs, which have these lengths. A shorter input repeats.
    pub fn pairs(count: usize, first_len: usize, second_len: usize) -> Self {
        Self::new(2 * count, move |output| {
            let element = output / 2;
            Some(if output % 2 == 0 { element % first_len } else { first_len + element % second_len })
        })
    }

    pub fn padded_with(self, padding: i128) -> Self {
        Self { padding, ..self }
    }

    /// The same from a table, which is quicker where it is applied to many samples.
    pub fn tabulated(&self) -> Self {
        let table: Vec<_> = self.picks().map(|pick| pick.map(|input| input as u32)).collect();
        Self::new(self.len, move |output| table[output].map(|input| input as usize)).padded_with(self.padding)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn pick(&self, output: usize) -> Option<usize> {
        (self.pick)(output)
    }

    pub fn picks(&self) -> impl Iterator<Item = Option<usize>> {
        (0..self.len).map(|output| self.pick(output))
    }

    pub fn apply<T: Clone>(&self, inputs: &[T], padding: &T) -> Vec<T> {
        self.picks().map(|pick| pick.map_or(padding, |input| &inputs[input]).clone()).collect()
    }
}
