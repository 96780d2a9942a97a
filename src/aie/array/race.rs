//! Reads and writes of the host's memory whose order depends on timing.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::ops::Range;

use super::{ArrayDesign, Carrier, DmaSpec, Fault, Hardware, HostStep, Task, Transfer};
use crate::finding::Code;

/// A task, with its place among all the words of its channel, from 0 to 1.
type Placed<'a> = (&'a Task, Range<f64>);

/// The words that a search looks at before it gives up.
const BUDGET: usize = 1 << 22;

fn words(Transfer { pattern, .. }: &Transfer) -> impl Iterator<Item = usize> {
    (0..pattern.words()).filter_map(|position| pattern.stretch(position, 1).start)
}

/// `budget` bounds the words that are looked at.
fn overlap(first: &Task, second: &Task, budget: &mut usize) -> bool {
    first.transfers.iter().flat_map(|a| second.transfers.iter().map(move |b| (a, b))).any(|(a, b)| {
        let is_near =
            a.storage == b.storage && a.pattern.offset < b.pattern.end() && b.pattern.offset < a.pattern.end();
        *budget = budget.saturating_sub(if is_near { a.pattern.words().saturating_add(b.pattern.words()) } else { 1 });
        is_near && *budget > 0 && {
            let of_a: BTreeSet<_> = words(a).collect();
            words(b).any(|word| of_a.contains(&word))
        }
    })
}

/// The steps that deal with the host's memory, each with the index of its DMA channel.
fn steps<'a>(design: &'a ArrayDesign, hardware: &'a Hardware) -> impl Iterator<Item = (&'a HostStep, usize)> {
    // A lowered design has no lines, and is safe by construction.
    design.sequence.iter().filter(|step| step.line() > 0).filter_map(|step| {
        let (index, dma) = hardware.runner_of(step.carrier()?)?;
        dma.is_on_a_shim().then_some((step, index))
    })
}

fn tasks<'a>(design: &'a ArrayDesign, hardware: &'a Hardware) -> impl Iterator<Item = (&'a Task, usize)> {
    steps(design, hardware)
        .filter_map(|(step, dma)| if let HostStep::Start(task) = step { Some((task, dma)) } else { None })
}

/// For each DMA channel, whether its words may come of those of `source`. Below the level of FIFOs, any may.
fn fed_by(design: &ArrayDesign, hardware: &Hardware, source: usize) -> Vec<bool> {
    let carrier = hardware.dmas[source].carrier;
    let downstream = hardware.downstream(design, |fifo| Carrier::Fifo(fifo) == carrier);
    let is_fed = |dma: &DmaSpec| match (carrier, dma.carrier) {
        (Carrier::Fifo(_), Carrier::Fifo(fifo)) if design.locks.is_empty() && design.cascades.is_empty() => {
            downstream[fifo]
        }
        (source, other) => source == other || !dma.sends,
    };
    hardware.dmas.iter().map(is_fed).collect()
}

/// A read of words that an earlier task writes, with no wait between. Working in place is no race:
/// there the write comes of that very read.
pub(super) fn early_read(design: &ArrayDesign, hardware: &Hardware) -> Option<Fault> {
    let mut totals = vec![0.0; hardware.dmas.len()];
    let mut moved = vec![0.0; hardware.dmas.len()];
    let mut budget = BUDGET;
    tasks(design, hardware).for_each(|(task, dma)| totals[dma] += task.words() as f64);
    let mut open_writes = vec![VecDeque::<Placed>::new(); hardware.dmas.len()];
    for (step, dma) in steps(design, hardware) {
        let HostStep::Start(task) = step else {
            while open_writes[dma].pop_front().is_some_and(|(write, _)| !write.issues_token) {}
            continue;
        };
        let start = moved[dma] / totals[dma];
        moved[dma] += task.words() as f64;
        if !hardware.dmas[dma].sends {
            open_writes[dma].push_back((task, start..moved[dma] / totals[dma]));
            continue;
        }
        for (writer, writes) in open_writes.iter().enumerate() {
            for (write, place) in writes {
                let is_in_place = || place.end > start && fed_by(design, hardware, dma)[writer];
                if overlap(write, task, &mut budget) && !is_in_place() {
                    let message = format!(
                        "it reads words that the transfer of line {} may or may not have written by then",
                        write.line
                    );
                    return Some(
                        Fault::new(Code::Race, task.line, message).cure("wait for that transfer first").warning(),
                    );
                }
                if budget == 0 {
                    return None;
                }
            }
        }
    }
    None
}

/// The words of the host's memory that a task visits. Each comes with its place among all the words of the channel.
fn visits(design: &ArrayDesign, task: &Task, first_place: usize) -> impl Iterator<Item = (usize, usize)> {
    let of_host =
        task.transfers.iter().filter_map(|transfer| Some((transfer, design.buffers[transfer.host_buffer()?].start)));
    of_host.flat_map(|(transfer, start)| words(transfer).map(move |word| start + word)).zip(first_place..)
}

/// A write to words that an earlier task may not have read yet.
///
/// An object of an output is taken to need its own share of each input upstream. So working in place is
/// safe, and writing further on in the same buffer is not.
pub(super) fn early_write(design: &ArrayDesign, hardware: &Hardware) -> Option<Fault> {
    let mut totals = vec![0; hardware.dmas.len()];
    let mut read = BTreeSet::new();
    let mut written = BTreeSet::new();
    for (task, dma) in tasks(design, hardware) {
        totals[dma] += task.words();
        let buffers = if hardware.dmas[dma].sends { &mut read } else { &mut written };
        buffers.extend(task.transfers.iter().filter_map(Transfer::host_buffer));
    }
    if read.is_disjoint(&written) || totals.iter().sum::<usize>() > BUDGET {
        return None;
    }
    let shims = || (0..totals.len()).filter(|&dma| totals[dma] > 0);
    let feeds: HashMap<_, _> = shims().map(|source| (source, fed_by(design, hardware, source))).collect();
    // For each channel: the words that have been started, the ends of its tasks with tokens, and the words that are awaited.
    let mut started = vec![0; totals.len()];
    let mut tokens = vec![VecDeque::new(); totals.len()];
    let mut awaited = vec![0; totals.len()];
    let mut last_reads = HashMap::new();
    // Whether the first `done` words of `dma` come after the word at `place` of `source`.
    let follows = |dma: usize, done: usize, source: usize, place: usize| {
        feeds[&source][dma] && done * totals[source] > place * totals[dma]
    };
    for (step, dma) in steps(design, hardware) {
        let HostStep::Start(task) = step else {
            awaited[dma] = tokens[dma].pop_front().unwrap_or(awaited[dma]);
            continue;
        };
        let first_place = started[dma];
        started[dma] += task.words();
        tokens[dma].extend(task.issues_token.then_some(started[dma]));
        if hardware.dmas[dma].sends {
            last_reads.extend(visits(design, task, first_place).map(|(word, place)| (word, (task.line, dma, place))));
            continue;
        }
        for (word, place) in visits(design, task, first_place) {
            let Some(&(line, reader, read_place)) = last_reads.get(&word) else { continue };
            let object_end = (place + 1).next_multiple_of(design.object_words(task.carrier));
            let is_safe = follows(dma, object_end, reader, read_place)
                || shims().any(|other| follows(other, awaited[other], reader, read_place));
            if !is_safe {
                let message = format!("it writes words that the transfer of line {line} may not have read by then");
                let cure = "wait for that transfer first, or write to another buffer";
                return Some(Fault::new(Code::Race, task.line, message).cure(cure).warning());
            }
        }
    }
    None
}
