//! The concatenation of two signals along one axis.

mod firmware;
mod model;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::Formula;
use crate::hls::kernel::{Builder, Gather, Step};
use crate::hls::layer::{LayerContext, Operation, WordLoop};
use crate::hls::model::shapes::product;
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;

register!(Fingerprints(include_str!("fingerprints.txt")));

/// It takes a run of each input in turn. These are the lengths of the two runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Concatenate(pub [usize; 2]);

impl Concatenate {
    fn along(axis: usize, first: &[usize], second: &[usize]) -> Self {
        Self([product(&first[axis..]), product(&second[axis..])])
    }

    /// Where a run is several words, each word comes from one input. A group is then a value of that input and a
    /// zero in place of the other's, so that each converts from its own type.
    fn word_by_word(runs: Gather, context: &LayerContext) -> Result<Vec<Step>> {
        let second_start = context.inputs[0].len;
        let pairs = Gather::new(2 * runs.len(), move |element| {
            runs.pick(element / 2).filter(|&value| usize::from(value >= second_start) == element % 2)
        });
        let result = context.result();
        let b = Builder::default();
        let [first, second] = [0, 1].map(|input| b.input(input, context.inputs[input].format).to(result));
        Ok(vec![Step::Window(pairs), Step::Datapath(b.finish(&[(first + second).to(result)], result)?)])
    }

    fn formula(self) -> Formula {
        let [first_run, second_run] = self.0;
        Box::new(move |inputs| {
            let pairs_of_runs = inputs[0].chunks(first_run).zip(inputs[1].chunks(second_run));
            pairs_of_runs.flat_map(|(first, second)| first.iter().chain(second)).copied().collect()
        })
    }
}

impl Operation for Concatenate {
    fn kind(&self) -> &'static str {
        "concatenate"
    }

    fn class(&self) -> &'static str {
        "Concatenate"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        let &[first, second] = inputs else { return None };
        let [first_run, second_run] = self.0;
        let axis = (0..first.len()).find(|&axis| product(&first[axis..]) == first_run)?;
        // A project has no layer for a Flatten, which shows only where the two shapes do not match.
        if second.len() != first.len() || second[axis + 1..] != first[axis + 1..] {
            return None;
        }
        let mut shape = first.to_vec();
        shape[axis] = first[axis] * (first_run + second_run) / first_run;
        Some(shape)
    }

    /// A group is one run of each input.
    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let [first_run, second_run] = self.0;
        let group_len = first_run + second_run;
        let second_start = context.inputs[0].len;
        let runs = Gather::new(context.output.len, move |output| {
            let group = output / group_len;
            let element = output % group_len;
            Some(match element.checked_sub(first_run) {
                None => group * first_run + element,
                Some(in_second) => second_start + group * second_run + in_second,
            })
        });
        if context.output.word_len() < group_len {
            return Self::word_by_word(runs, context);
        }

        let b = Builder::default();
        let format_of = |element| context.inputs[usize::from(element >= first_run)].format;
        let elements: Vec<_> =
            (0..group_len).map(|element| b.input(element, format_of(element)).to(context.result())).collect();
        Ok(vec![Step::Window(runs), Step::Datapath(b.finish(&elements, context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(self.formula())
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Moves { words_at_once: 1 }
    }
}
