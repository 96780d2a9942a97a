//! The parts of a deadlock's story that deal with locks, cascades and the design's own channels.

use super::{Deadlock, Link, at};
use crate::aie::array::watch::{Party, Wait};
use crate::aie::array::{Action, Call, Callee, HostStep, Line, LockAction, LockUse, statements};
use crate::error::counted;

impl Deadlock<'_> {
    /// All that can still raise or set the lock, if only they got that far.
    fn releasers(&self, lock: usize) -> Vec<Party> {
        let design = self.design;
        let releases = |used: LockUse| used.lock == lock && !used.acquires();
        let cores = (0..design.cores.len()).filter(|&core| {
            statements(&design.cores[core].body)
                .any(|statement| matches!(statement.action, Action::UseLock(used) if releases(used)))
        });
        let tasks = design
            .all_tasks()
            .filter(|task| task.transfers.iter().any(|transfer| transfer.release.is_some_and(releases)));
        let dmas = tasks.filter_map(|task| self.hardware.runner_of(task.carrier)).map(|(dma, _)| Party::Dma(dma));
        let mut later_steps = design.sequence.iter().zip(self.times).filter(|(_, times)| times.completed.is_none());
        let host = later_steps.any(|(step, _)| matches!(*step, HostStep::SetLock(_, used) if releases(used)));
        cores.map(Party::Core).chain(dmas).chain(host.then_some(Party::Host)).collect()
    }

    pub(super) fn lock(&self, who: &str, party: Party, used: LockUse, line: Line) -> Link {
        let name = &self.design.locks[used.lock].name;
        let relation = if used.action == LockAction::AcquireEqual { "to be" } else { "to reach" };
        let story = format!(
            "{who}{} waits for `{name}` {relation} {}, but it is {}",
            at(line),
            used.value,
            self.locks[used.lock]
        );
        // One that has ended, or the waiter itself, tells less than one that is stuck too.
        let interest = |&other: &Party| (other == party, self.wait_of(other) == Wait::Nothing);
        match self.releasers(used.lock).into_iter().min_by_key(interest) {
            Some(releaser) => (Some(story), Ok(releaser)),
            None => (
                Some(format!("{story}, and nothing releases it")),
                Err(format!("release `{name}`, or raise its `init`")),
            ),
        }
    }

    /// The core at the other end of a core's cascade.
    fn neighbour(&self, core: usize, puts: bool) -> Option<usize> {
        let cores = &self.design.cores;
        let cascade = self.design.cascades.iter().find(|tiles| tiles[usize::from(!puts)] == cores[core].tile)?;
        cores.iter().position(|other| other.tile == cascade[usize::from(puts)])
    }

    pub(super) fn cascade(&self, who: &str, core: usize, puts: bool, line: Line) -> Link {
        let story = format!("{who}{} waits for {} on the cascade", at(line), if puts { "room" } else { "a word" });
        match self.neighbour(core, puts) {
            Some(other) => (Some(story), Ok(Party::Core(other))),
            None => (Some(format!("{story}, which joins it to no core")), Err("add an aie.cascade_flow".into())),
        }
    }

    pub(super) fn waits_for_an_opaque_kernel(&self, party: Party) -> bool {
        let (Party::Core(core), Wait::Cascade { puts, .. }) = (party, self.wait_of(party)) else { return false };
        let mut body =
            self.neighbour(core, puts).into_iter().flat_map(|other| statements(&self.design.cores[other].body));
        body.any(|statement| matches!(statement.action, Action::Call(Call { callee: Callee::Opaque { .. }, .. })))
    }

    /// A channel of a core or a memory tile.
    pub(super) fn idle_channel(&self, who: &str, dma: usize) -> Link {
        let story = format!("{who} has moved {}", counted(self.traffic[dma].words, "word"));
        let mut tasks = self.design.tasks_of(self.hardware.dmas[dma].carrier);
        match tasks.find(|&(step, _)| self.times[step].queued.is_none()) {
            Some((_, task)) => (
                Some(format!("{story}, and gets its next task{} only later", at(task.line))),
                Err("start that task before the wait".into()),
            ),
            None => (
                Some(format!("{story}, and has no descriptor left")),
                Err("let its chain of descriptors loop, or repeat it more often".into()),
            ),
        }
    }
}
