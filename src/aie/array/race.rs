//! Reads and writes of the host's memory whose order depends on timing.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

use super::{ArrayDesign, Fault, Hardware, HostStep, Task, Transfer};
use crate::finding::Code;

/// A task, with its place among all the words of its FIFO, from 0 to 1.
type Placed<'a> = (&'a Task, Range<f64>);

/// The words that a search looks at before it gives up.
const BUDGET: usize = 1 << 22;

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
pub(super) fn early_read(design: &ArrayDesign, hardware: &Hardware) -> Option<Fault> {
    let mut totals = vec![0.0; design.fifos.len()];
    let mut moved = vec![0.0; design.fifos.len()];
    let mut budget = BUDGET;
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

/// The words that a task visits, each with its buffer. Each comes with its place among all the words of the FIFO.
fn visits(task: &Task, first_place: usize) -> impl Iterator<Item = ((usize, usize), usize)> {
    let all = task.transfers.iter().flat_map(|transfer| words(transfer).map(|word| (transfer.buffer, word)));
    all.zip(first_place..)
}

/// A write to words that an earlier task may not have read yet.
///
/// An object of an output is taken to need its own share of each input upstream. So working in place is
/// safe, and writing further on in the same buffer is not.
pub(super) fn early_write(design: &ArrayDesign, hardware: &Hardware) -> Option<Fault> {
    let is_read = |task: &Task| hardware.shim_of(task.fifo).is_some_and(|(_, dma)| dma.sends);
    let mut totals = vec![0; design.fifos.len()];
    let mut written = BTreeSet::new();
    for (_, task) in design.tasks().filter(|(_, task)| task.line > 0) {
        totals[task.fifo] += task.words();
        written.extend(task.transfers.iter().filter(|_| !is_read(task)).map(|transfer| transfer.buffer));
    }
    let is_shared = |task: &Task| task.transfers.iter().any(|transfer| written.contains(&transfer.buffer));
    if !design.tasks().any(|(_, task)| is_read(task) && is_shared(task)) || totals.iter().sum::<usize>() > BUDGET {
        return None;
    }
    let feeds: Vec<_> = (0..totals.len()).map(|source| hardware.downstream(design, |fifo| fifo == source)).collect();
    // For each FIFO: the words that have been started, the ends of its tasks with tokens, and the words that are awaited.
    let mut started = vec![0; totals.len()];
    let mut tokens = vec![VecDeque::new(); totals.len()];
    let mut awaited = vec![0; totals.len()];
    let mut last_reads = HashMap::new();
    // Whether the first `done` words of `fifo` come after the word at `place` of `source`.
    let follows = |fifo: usize, done: usize, source: usize, place: usize| {
        feeds[source][fifo] && done * totals[source] > place * totals[fifo]
    };
    for step in &design.sequence {
        let task = match step {
            HostStep::Start(task) => task,
            &HostStep::Await { fifo, .. } => {
                awaited[fifo] = tokens[fifo].pop_front().unwrap_or(awaited[fifo]);
                continue;
            }
        };
        let first_place = started[task.fifo];
        started[task.fifo] += task.words();
        tokens[task.fifo].extend(task.issues_token.then_some(started[task.fifo]));
        if is_read(task) {
            last_reads.extend(visits(task, first_place).map(|(word, place)| (word, (task, place))));
            continue;
        }
        for (word, place) in visits(task, first_place) {
            let Some(&(read, read_place)) = last_reads.get(&word) else { continue };
            let object_end = (place + 1).next_multiple_of(design.fifos[task.fifo].words);
            let is_safe = follows(task.fifo, object_end, read.fifo, read_place)
                || (0..totals.len()).any(|fifo| follows(fifo, awaited[fifo], read.fifo, read_place));
            if !is_safe {
                let message =
                    format!("it writes words that the transfer of line {} may not have read by then", read.line);
                let cure = "wait for that transfer first, or write to another buffer";
                return Some(Fault::new(Code::Race, task.line, message).cure(cure).warning());
            }
        }
    }
    None
}
