//! A kernel as a list of steps.

use std::sync::Arc;

use super::contraction::Contraction;
use super::datapath::Datapath;
use super::gather::Gather;
use super::native::{NativeKernel, Session};
use super::recurrence::Recurrence;
use super::scan::Scan;
use crate::error::{Error, Result};
use crate::num::{Format, gcd};

/// Each step maps the values of one sample to new ones. All but a window work on groups of values, and loop over them.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// Copies values to where the next step needs them. In hardware it is only wires.
    Window(Gather),
    /// Sums of products with weights.
    Contraction(Contraction),
    /// Carries a state along each group, and gives its last value.
    Scan(Scan),
    /// Straight-line arithmetic on each group.
    Datapath(Datapath),
    /// A cell with weights, along each sequence. It is the only step of its kernel.
    Recurrence(Recurrence),
    /// The project's own C++. It too is the only step of its kernel.
    Native(Arc<NativeKernel>),
}

impl Step {
    pub fn output_len(&self, input_len: usize) -> usize {
        match self {
            Self::Window(gather) => gather.len(),
            Self::Contraction(sums) => input_len / sums.n_in * sums.outputs_of_a_patch,
            Self::Scan(scan) => input_len / scan.group_len() * scan.initial.len(),
            Self::Datapath(datapath) => input_len / datapath.inputs * datapath.outputs.len(),
            Self::Recurrence(Recurrence { sequence, .. }) => input_len / sequence.input_len() * sequence.output_len(),
            Self::Native(native) => input_len / native.input_len() * native.output_len(),
        }
    }

    /// The type of its outputs. `None` for a window, which computes nothing.
    pub fn result(&self) -> Option<Format> {
        match self {
            Self::Window(_) => None,
            Self::Contraction(sums) => Some(sums.accumulator),
            Self::Scan(Scan { body: datapath, .. }) | Self::Datapath(datapath) => Some(datapath.result),
            Self::Recurrence(recurrence) => Some(recurrence.result()),
            Self::Native(native) => Some(native.result),
        }
    }

    /// The inputs of one turn of its loop. `None` for a window, which takes a whole sample.
    pub fn group_len(&self) -> Option<usize> {
        match self {
            Self::Window(_) => None,
            Self::Contraction(sums) => Some(sums.n_in),
            Self::Scan(scan) => Some(scan.group_len()),
            Self::Datapath(datapath) => Some(datapath.inputs),
            Self::Recurrence(recurrence) => Some(recurrence.sequence.input_len()),
            Self::Native(native) => Some(native.input_len()),
        }
    }

    /// Maps raw inputs to raw outputs.
    pub fn apply(&self, input: &[i128]) -> Vec<i128> {
        match self {
            Self::Window(gather) => gather.apply(input, &gather.padding),
            Self::Contraction(sums) => sums.totals(input),
            Self::Scan(scan) => scan.run(input, |raw| raw, |values| scan.body.apply(values)),
            Self::Datapath(datapath) => datapath.apply(input),
            Self::Recurrence(recurrence) => {
                recurrence.sequence.run(input, |direction, x, state| recurrence.advance(direction, x, state))
            }
            Self::Native(native) => Session::new(native).apply(input),
        }
    }
}

/// What one process computes from its inputs, which lie one after another.
#[derive(Clone, Debug)]
pub(crate) struct Kernel {
    pub steps: Vec<Step>,
}

impl Kernel {
    /// The window that it starts with.
    pub fn window(&self) -> Option<&Gather> {
        if let [Step::Window(gather), ..] = &self.steps[..] { Some(gather) } else { None }
    }

    /// The steps after that window.
    pub fn after_window(&self) -> &[Step] {
        &self.steps[usize::from(self.window().is_some())..]
    }

    /// Into how many equal parts a sample of `input_len` values splits, so that each can pass all steps on its own.
    pub fn parts(&self, input_len: usize) -> usize {
        let mut len = self.window().map_or(input_len, Gather::len);
        let mut parts = len;
        for step in self.after_window() {
            parts = gcd(parts, step.group_len().map_or(1, |group_len| len / group_len));
            len = step.output_len(len);
        }
        parts
    }

    /// For each value of the first group after its window, which input it comes from. That is so in every group.
    pub fn operands_of_a_group(&self, first_input_len: usize) -> Vec<usize> {
        let group_len = self.tail_group_len();
        let position = |element: usize| match self.window() {
            Some(window) => (element..window.len()).step_by(group_len).find_map(|output| window.pick(output)),
            None => Some(element),
        };
        (0..group_len).map(|element| usize::from(position(element) >= Some(first_input_len))).collect()
    }

    /// Its first contraction.
    pub fn contraction(&self) -> Option<&Contraction> {
        self.steps.iter().find_map(|step| if let Step::Contraction(sums) = step { Some(sums) } else { None })
    }

    pub fn recurrence(&self) -> Option<&Recurrence> {
        if let [Step::Recurrence(recurrence)] = &self.steps[..] { Some(recurrence) } else { None }
    }

    pub fn native(&self) -> Option<&NativeKernel> {
        if let [Step::Native(native)] = &self.steps[..] { Some(native) } else { None }
    }

    /// The scans and datapaths that it ends with.
    pub fn tail(&self) -> &[Step] {
        let last_other = self.steps.iter().rposition(|step| !matches!(step, Step::Scan(_) | Step::Datapath(_)));
        &self.steps[last_other.map_or(0, |position| position + 1)..]
    }

    /// The values that its tail takes at a time.
    pub fn tail_group_len(&self) -> usize {
        self.tail().first().and_then(Step::group_len).unwrap_or(1)
    }

    /// The multiplications of its scans and datapaths, for a sample of `input_len` values.
    pub fn multiplications(&self, input_len: usize) -> usize {
        let mut len = input_len;
        let mut count = 0;
        for step in &self.steps {
            count += match step {
                Step::Window(_) | Step::Contraction(_) | Step::Recurrence(_) | Step::Native(_) => 0,
                Step::Scan(scan) => scan.body.multiplications() * len / scan.item_len(),
                Step::Datapath(datapath) => datapath.multiplications() * len / datapath.inputs,
            };
            len = step.output_len(len);
        }
        count
    }

    /// The raw outputs for one sample.
    #[cfg(test)]
    pub fn apply(&self, input: &[i128]) -> Vec<i128> {
        self.steps.iter().fold(input.to_vec(), |values, step| step.apply(&values))
    }
}

/// Refuses a layer that would fill the host's memory once it is unrolled.
pub(crate) fn check_size(outputs: usize, terms_of_each: usize) -> Result<()> {
    const MOST: usize = 1 << 24;
    if outputs.saturating_mul(terms_of_each) > MOST {
        return Err(Error::new(format_args!(
            "{outputs} outputs of {terms_of_each} terms each are not supported; a layer stops at {MOST} terms"
        )));
    }
    Ok(())
}
