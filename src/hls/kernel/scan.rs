//! Arithmetic that carries a state from one item to the next.

use std::convert::Infallible;

use super::builder::Builder;
use super::datapath::Datapath;
use crate::error::Result;
use crate::num::Format;

/// A group is `len` items. Its result is the state after the last of them.
#[derive(Clone, Debug)]
pub(crate) struct Scan {
    /// From the state, followed by an item, to the next state.
    pub body: Datapath,
    /// The raw values of the state before the first item.
    pub initial: Vec<i128>,
    pub len: usize,
}

impl Scan {
    /// `sum += term` for each of `len` terms, from zero.
    pub fn sum(len: usize, term: Format, accumulator: Format) -> Result<Self> {
        let b = Builder::default();
        let next = b.input(0, accumulator).plus(b.input(1, term), accumulator);
        Ok(Self { body: b.finish(&[next], accumulator)?, initial: vec![0], len })
    }

    pub fn item_len(&self) -> usize {
        self.body.inputs - self.initial.len()
    }

    pub fn group_len(&self) -> usize {
        self.len * self.item_len()
    }

    /// Scans all groups side by side, in any kind of value. `body` applies the body to all groups at once.
    pub fn try_run<T: Clone, E>(
        &self,
        input: &[T],
        constant: impl FnMut(i128) -> T,
        mut body: impl FnMut(&[T]) -> Result<Vec<T>, E>,
    ) -> Result<Vec<T>, E> {
        let groups = input.chunks(self.group_len());
        let mut states: Vec<T> = self.initial.repeat(groups.len()).into_iter().map(constant).collect();
        for item in 0..self.len {
            let items = groups.clone().map(|group| &group[item * self.item_len()..][..self.item_len()]);
            let pairs = states.chunks(self.initial.len()).zip(items);
            states = body(&pairs.flat_map(|(state, item)| state.iter().chain(item)).cloned().collect::<Vec<_>>())?;
        }
        Ok(states)
    }

    /// The same for a `body` that cannot fail.
    pub fn run<T: Clone>(
        &self,
        input: &[T],
        constant: impl FnMut(i128) -> T,
        mut body: impl FnMut(&[T]) -> Vec<T>,
    ) -> Vec<T> {
        let Ok(states) = self.try_run(input, constant, |values| Ok::<_, Infallible>(body(values)));
        states
    }
}
