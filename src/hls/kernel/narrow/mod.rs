//! A kernel in `i64`, for the `cycle` engine. It is used only where the widths prove that it equals
//! the definition, which computes the rest.

mod conversion;
mod path;
mod sums;

use path::Path;
use sums::Sums;

use super::gather::Gather;
use super::native::Session;
use super::recurrence::{Cell, Recurrence};
use super::scan::Scan;
use super::step::Step;
use crate::num::simd::{SimdLevel, dispatch};

struct NarrowCell<'a> {
    cell: &'a Cell,
    sums: [Sums<'a>; 2],
    update: Path<'a>,
}

impl<'a> NarrowCell<'a> {
    fn new(cell: &'a Cell) -> Option<Self> {
        let sums = [Sums::new(&cell.sums[0])?, Sums::new(&cell.sums[1])?];
        Some(Self { cell, sums, update: Path::new(&cell.update)? })
    }
}

enum NarrowStep<'a> {
    Window(Gather),
    Contraction(Box<Sums<'a>>),
    Scan(&'a Scan, Path<'a>),
    Datapath(Path<'a>),
    Recurrence(&'a Recurrence, Vec<NarrowCell<'a>>),
}

impl<'a> NarrowStep<'a> {
    fn new(step: &'a Step) -> Option<Self> {
        Some(match step {
            Step::Window(gather) => Self::Window(gather.tabulated()),
            Step::Contraction(sums) => Self::Contraction(Box::new(Sums::new(sums)?)),
            Step::Scan(scan) => Self::Scan(scan, Path::new(&scan.body)?),
            Step::Datapath(datapath) => Self::Datapath(Path::new(datapath)?),
            Step::Recurrence(recurrence) => {
                Self::Recurrence(recurrence, recurrence.cells.iter().map(NarrowCell::new).collect::<Option<_>>()?)
            }
            Step::Native(_) => return None,
        })
    }
}

/// Runs narrow steps in the widest vectors that the host has.
struct Runner {
    level: SimdLevel,
    scratch: Vec<i64>,
}

impl Runner {
    fn totals(&self, sums: &Sums, values: &[i64]) -> Vec<i64> {
        dispatch!(self.level, _ => sums.totals(values))
    }

    fn follow(&mut self, path: &Path, values: &[i64], part: usize) -> Vec<i64> {
        dispatch!(self.level, _ => path.apply(values, part, &mut self.scratch))
    }

    fn advance(&mut self, NarrowCell { cell, sums, update }: &NarrowCell, x: &[i64], state: &[i64]) -> Vec<i64> {
        let of_input = self.totals(&sums[0], x);
        let of_output = self.totals(&sums[1], &state[..cell.units()]);
        cell.by_variable(&self.follow(update, &cell.by_unit([&of_input, &of_output], state), 0))
    }

    fn apply(&mut self, step: &NarrowStep, values: &[i64], part: usize) -> Vec<i64> {
        match step {
            NarrowStep::Window(gather) => gather.apply(values, &(gather.padding as i64)),
            NarrowStep::Contraction(sums) => self.totals(sums, values),
            NarrowStep::Scan(scan, body) => {
                scan.run(values, |raw| raw as i64, |values| self.follow(body, values, part))
            }
            NarrowStep::Datapath(path) => self.follow(path, values, part),
            NarrowStep::Recurrence(recurrence, cells) => {
                recurrence.sequence.run(values, |direction, x, state| self.advance(&cells[direction], x, state))
            }
        }
    }
}

fn narrowed(raw: &[i128]) -> Vec<i64> {
    raw.iter().map(|&raw| raw as i64).collect()
}

fn widened(raw: Vec<i64>) -> Vec<i128> {
    raw.into_iter().map(i128::from).collect()
}

pub(crate) struct Narrow<'a> {
    definition: &'a [Step],
    /// `None` if any step is too wide.
    steps: Option<Vec<NarrowStep<'a>>>,
    runner: Runner,
    /// What a recurrence carries from one word of a stream to the next.
    state: Vec<i128>,
    native: Option<Session<'a>>,
}

impl<'a> Narrow<'a> {
    pub fn new(definition: &'a [Step]) -> Self {
        // Nothing bounds the width of values that are only moved.
        let only_moves = definition.iter().all(|step| matches!(step, Step::Window(_)));
        let steps = if only_moves { None } else { definition.iter().map(NarrowStep::new).collect() };
        Self {
            definition,
            steps,
            runner: Runner { level: SimdLevel::widest(), scratch: Vec::new() },
            state: Vec::new(),
            native: if let [Step::Native(native)] = definition { Some(Session::new(native)) } else { None },
        }
    }

    #[cfg(test)]
    pub fn is_used(&self) -> bool {
        self.steps.is_some()
    }

    /// The raw outputs for one of the equal parts of a sample. A whole sample is part 0. The parts of a recurrence
    /// are its time steps, which must come in order.
    pub fn apply(&mut self, input: &[i128], part: usize) -> Vec<i128> {
        if let Some(session) = &mut self.native {
            return session.apply(input);
        }
        if let [Step::Recurrence(recurrence)] = self.definition
            && input.len() < recurrence.sequence.input_len()
        {
            return self.take_time_step(recurrence, input, part);
        }
        let Some(steps) = &self.steps else {
            return self.definition.iter().fold(input.to_vec(), |values, step| match step {
                Step::Datapath(datapath) => datapath.apply_to_part(&values, part),
                _ => step.apply(&values),
            });
        };
        widened(steps.iter().fold(narrowed(input), |values, step| self.runner.apply(step, &values, part)))
    }

    fn take_time_step(&mut self, recurrence: &Recurrence, x: &[i128], turn: usize) -> Vec<i128> {
        if turn == 0 {
            self.state = vec![0; recurrence.sequence.states[0].len()];
        }
        self.state = match self.steps.as_deref() {
            Some([NarrowStep::Recurrence(_, cells)]) => {
                widened(self.runner.advance(&cells[0], &narrowed(x), &narrowed(&self.state)))
            }
            _ => recurrence.advance(0, x, &self.state),
        };
        self.state[..recurrence.sequence.outputs(0, turn).map_or(0, |outputs| outputs.len())].to_vec()
    }
}
