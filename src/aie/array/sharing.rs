//! The buffers of tiles during a run, and the races on those that several processes use.
//!
//! Processes come to such a buffer in the order of time. A core does all that lies between two of its locks at once,
//! so it marks the bytes that it touches. Whoever meets a mark before the core's cycles are over races with it.
//! Likewise a DMA moves a burst at once, and whoever meets those bytes before the burst is over races with that.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::watch::Watch;
use super::{ArrayDesign, Carrier, Fault, HostStep, Line, Memory, Storage};
use crate::finding::Code;

/// A core, and the count of its stretches of code. The first has the number 1.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Mark {
    core: u32,
    stretch: u32,
}

/// What cores have last done to a byte.
#[derive(Clone, Copy, Default)]
struct Marks {
    write: Mark,
    read: Mark,
    /// Of the reads before that, the one whose stretch ends last.
    longest_read: Mark,
}

/// Who has touched which bytes of which local, and whether that was a write.
type Visits = BTreeMap<(usize, [usize; 2], bool), Sharer>;

/// The latest stretch of a core.
#[derive(Clone, Copy, Default)]
struct Stretch {
    number: u32,
    end: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sharer {
    Host,
    Core(usize),
    Dma(Carrier),
}

/// One read or write.
#[derive(Clone)]
pub(super) struct Touch {
    pub by: Sharer,
    pub line: Line,
    pub local: usize,
    pub bytes: Range<usize>,
    pub writes: bool,
}

impl Touch {
    /// The first of its bytes that another access has too, unless both only read.
    fn first_conflict(&self, bytes: Range<usize>, writes: bool) -> Option<usize> {
        let first = bytes.start.max(self.bytes.start);
        (first < bytes.end.min(self.bytes.end) && (writes || self.writes)).then_some(first)
    }
}

pub(super) struct Locals<'a> {
    design: &'a ArrayDesign,
    pub memories: Vec<Rc<RefCell<Memory>>>,
    /// For each byte of a shared buffer.
    marks: Vec<Option<RefCell<Vec<Marks>>>>,
    /// For each core whose kernel may wait on the cascade in a call, what others have done since that call began.
    visits_during_calls: RefCell<BTreeMap<usize, Visits>>,
    stretches: Vec<Cell<Stretch>>,
    /// For each buffer, what DMAs are still moving, each with the cycle on which it ends.
    bursts: Vec<RefCell<Vec<(Touch, u64)>>>,
}

impl ArrayDesign {
    /// For each local, whether more than one process uses it.
    pub fn shared_locals(&self) -> Vec<bool> {
        let of_cores = self.cores.iter().enumerate();
        let of_cores =
            of_cores.flat_map(|(index, core)| core.locals.iter().map(move |&local| (local, Sharer::Core(index))));
        let of_dmas = self.all_tasks().flat_map(|task| {
            task.transfers.iter().filter_map(|transfer| match transfer.storage {
                Storage::Local(local) => Some((local, Sharer::Dma(task.carrier))),
                Storage::Host(_) => None,
            })
        });
        let of_host = self.sequence.iter().filter_map(|step| match step {
            HostStep::Write(_, write) => Some((write.local, Sharer::Host)),
            _ => None,
        });
        let mut first_users = vec![None; self.locals.len()];
        let mut shared = vec![false; self.locals.len()];
        for (local, user) in of_cores.chain(of_dmas).chain(of_host) {
            shared[local] |= *first_users[local].get_or_insert(user) != user;
        }
        shared
    }
}

impl<'a> Locals<'a> {
    pub fn new(design: &'a ArrayDesign) -> Self {
        let marks = design.locals.iter().zip(design.shared_locals()).map(|(local, is_shared)| {
            is_shared.then(|| RefCell::new(vec![Marks::default(); local.initial.bytes.len()]))
        });
        Self {
            design,
            memories: design.locals.iter().map(|local| Rc::new(RefCell::new(local.initial.clone()))).collect(),
            marks: marks.collect(),
            visits_during_calls: RefCell::default(),
            stretches: vec![Cell::default(); design.cores.len()],
            bursts: vec![RefCell::default(); design.locals.len()],
        }
    }

    pub fn is_shared(&self, local: usize) -> bool {
        self.marks[local].is_some()
    }

    pub fn begin_stretch(&self, core: usize) {
        self.stretches[core].update(|stretch| Stretch { number: stretch.number.wrapping_add(1), end: 0 });
    }

    pub fn end_stretch(&self, core: usize, end: u64) {
        self.stretches[core].update(|stretch| Stretch { end, ..stretch });
    }

    /// Such a call works on a copy of its buffers, and touches them only when it returns.
    pub fn begin_cascade_call(&self, core: usize) {
        self.visits_during_calls.borrow_mut().insert(core, Visits::new());
    }

    pub fn end_cascade_call(&self, core: usize) {
        self.visits_during_calls.borrow_mut().remove(&core);
    }

    /// Notes `touch` for the calls of other cores. If it ends a call itself, gives the first visit that is in its way.
    fn visit_in_the_way(&self, touch: &Touch) -> Option<(usize, Sharer, bool)> {
        let mut rival = None;
        let mut calls = self.visits_during_calls.borrow_mut();
        let reaches_it = |core: usize| self.design.cores[core].locals.contains(&touch.local);
        for (&core, visits) in calls.iter_mut().filter(|(core, _)| reaches_it(**core)) {
            if touch.by != Sharer::Core(core) {
                visits.insert((touch.local, [touch.bytes.start, touch.bytes.end], touch.writes), touch.by);
                continue;
            }
            rival = visits.iter().filter(|((local, ..), _)| *local == touch.local).find_map(
                |(&(_, [start, end], writes), &by)| Some((touch.first_conflict(start..end, writes)?, by, writes)),
            );
        }
        rival
    }

    pub fn touch_in_a_burst(&self, touch: Touch, cycles: Range<u64>, watch: &Watch) {
        self.touch(touch.clone(), cycles.start, watch);
        self.bursts[touch.local].borrow_mut().push((touch, cycles.end));
    }

    /// The first byte of `touch` that a burst of another is still moving, with whose that is and whether it writes.
    fn burst_in_the_way(&self, touch: &Touch, now: u64) -> Option<(usize, Sharer, bool)> {
        let mut bursts = self.bursts[touch.local].borrow_mut();
        bursts.retain(|&(_, end)| end > now);
        let mut of_others = bursts.iter().map(|(burst, _)| burst).filter(|burst| burst.by != touch.by);
        of_others
            .find_map(|burst| Some((touch.first_conflict(burst.bytes.clone(), burst.writes)?, burst.by, burst.writes)))
    }

    /// `now` is the cycle of the toucher's turn.
    pub fn touch(&self, touch: Touch, now: u64, watch: &Watch) {
        let Some(marks) = &self.marks[touch.local] else { return };
        let end_of = |mark: Mark| {
            let stretch = self.stretches.get(mark.core as usize).map(Cell::get).unwrap_or_default();
            if stretch.number == mark.stretch { stretch.end } else { 0 }
        };
        let mut rival = self.visit_in_the_way(&touch).or(self.burst_in_the_way(&touch, now));
        for (byte, marks) in touch.bytes.clone().zip(&mut marks.borrow_mut()[touch.bytes.clone()]) {
            let read = std::cmp::max_by_key(marks.read, marks.longest_read, |&mark| end_of(mark));
            if end_of(marks.write) > now {
                rival.get_or_insert((byte, Sharer::Core(marks.write.core as usize), true));
            } else if touch.writes && end_of(read) > now {
                rival.get_or_insert((byte, Sharer::Core(read.core as usize), false));
            }
            let Sharer::Core(core) = touch.by else { continue };
            let mark = Mark { core: core as u32, stretch: self.stretches[core].get().number };
            *marks = if touch.writes {
                Marks { write: mark, ..*marks }
            } else {
                Marks { read: mark, longest_read: read, ..*marks }
            };
        }
        if let Some((byte, rival, rival_writes)) = rival {
            let verb = |writes| if writes { "writes" } else { "reads" };
            let message = format!(
                "on cycle {now}, {} {} byte {byte} of `{}` while {} {} it",
                self.name_of(touch.by),
                verb(touch.writes),
                self.design.locals[touch.local].name,
                self.name_of(rival),
                verb(rival_writes),
            );
            watch.report_once(now, Fault::new(Code::Race, touch.line, message).cure("let a lock order the two"));
        }
    }

    fn name_of(&self, sharer: Sharer) -> String {
        match sharer {
            Sharer::Host => "the host".into(),
            Sharer::Core(core) => self.design.cores[core].tile.to_string(),
            Sharer::Dma(carrier) => format!("the DMA `{}`", self.design.name_of(carrier)),
        }
    }
}
