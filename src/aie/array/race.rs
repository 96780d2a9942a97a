//! Reads of the host's memory whose values depend on timing.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use super::{ArrayDesign, Fault, Hardware, HostStep, Task, Transfer};
use crate::finding::Code;

/// A task, with its place among all the words of its FIFO, from 0 to 1.
type Placed<'a> = (&'a Task, Range<f64>);

fn words(Transfer { pattern, .. }: &Transfer) -> impl Iterator<Item = usize> {
    (0..pattern.words()).filter_map(|position| pattern.stretch(position, 1).start)
}

/// `budget` bounds the words that are looked at.
fn overlap(first: &Task, second: &Task, budget: &mut usize) -> bool {
    first.transfers.iter().flat_map(|a| second.transfers.iter().map(move |b| (a, b))).any(|(a, b)| {
        let is_near = a.buffer == b.buffer && a.pattern.offset < b.pattern.end() && b.pattern.offset < a.pattern.end();
        *budget = budget.saturating_sub(if is_near { a.pattern.words().saturating_add(b.pattern.words()) } else { 1 });
        is_near && *budget > 0 && {
            let of_a: BTreeSet<_> = words(a).collect();
            words(b).any(|word| of_a.contains(&word))
        }
    })
}

/// A read of words that an earlier task writes, with no wait between. Working in place is no race:
/// there the write comes of that very read.
pub(super) fn race(design: &ArrayDesign, hardware: &Hardware) -> Option<Fault> {
    let mut totals = vec![0.0; design.fifos.len()];
    let mut moved = vec![0.0; design.fifos.len()];
    let mut budget = 1 << 22;
    design.tasks().for_each(|(_, task)| totals[task.fifo] += task.words() as f64);
    let mut open_writes = vec![VecDeque::<Placed>::new(); design.fifos.len()];
    // A lowered design has no lines, and is safe by construction.
    for step in design.sequence.iter().filter(|step| step.line_and_fifo().0 > 0) {
        let task = match step {
            HostStep::Start(task) => task,
            HostStep::Await { fifo, .. } => {
                while open_writes[*fifo].pop_front().is_some_and(|(write, _)| !write.issues_token) {}
                continue;
            }
        };
        let start = moved[task.fifo] / totals[task.fifo];
        moved[task.fifo] += task.words() as f64;
        if !hardware.shim_of(task.fifo)?.1.sends {
            open_writes[task.fifo].push_back((task, start..moved[task.fifo] / totals[task.fifo]));
            continue;
        }
        for (write, place) in open_writes.iter().flatten() {
            let is_in_place = || place.end > start && hardware.downstream(design, |fifo| fifo == task.fifo)[write.fifo];
            if overlap(write, task, &mut budget) && !is_in_place() {
                let message = format!(
                    "it reads words that the transfer of line {} may or may not have written by then",
                    write.line
                );
                return Some(Fault::new(Code::Race, task.line, message).cure("wait for that transfer first").warning());
            }
            if budget == 0 {
                return None;
            }
        }
    }
    None
}
