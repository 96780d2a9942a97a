//! Why a run did not end: who waits for whom, from the host on.

mod programmed;

use super::record::{TaskTimes, Traffic};
use super::watch::{Party, Wait};
use super::{
    Action, ArrayDesign, Carrier, Fault, Hardware, HostStep, Ledger, Line, Operand, Step, User, flatten, statements,
};
use crate::error::counted;
use crate::finding::Code;

/// Everything as it stood when no process could go on.
pub(super) struct Deadlock<'a> {
    pub design: &'a ArrayDesign,
    pub hardware: &'a Hardware,
    /// What the host, each core and each DMA channel wait for.
    pub waits: Vec<Wait>,
    /// The value of each lock.
    pub locks: Vec<i32>,
    pub ledgers: &'a [[Ledger; 2]],
    pub traffic: &'a [Traffic],
    pub times: &'a [TaskTimes],
}

fn at(line: Line) -> String {
    if line > 0 { format!(" (line {line})") } else { String::new() }
}

/// What one party adds to the story, and either whom it waits for or the cure.
type Link = (Option<String>, Result<Party, String>);

impl Deadlock<'_> {
    pub fn wait_of(&self, party: Party) -> Wait {
        self.waits[match party {
            Party::Host => 0,
            Party::Core(core) => 1 + core,
            Party::Dma(dma) => 1 + self.design.cores.len() + dma,
        }]
    }

    fn name(&self, fifo: usize) -> &str {
        &self.design.fifos[fifo].name
    }

    /// So many words of a carrier, in objects if it has those.
    fn amount(&self, carrier: Carrier, words: usize) -> String {
        let unit = if let Carrier::Fifo(_) = carrier { "object" } else { "word" };
        counted(words / self.design.object_words(carrier), unit)
    }

    /// The objects that a pool has had, the initial ones among them.
    pub fn produced(&self, pool: usize) -> u64 {
        self.ledgers[pool][1].released + self.hardware.pools[pool].initial.len() as u64
    }

    /// A design with no sequence ends when its cores do, but for those that loop for ever.
    fn is_endless(&self, core: usize) -> bool {
        const MANY: i64 = 1 << 23;
        let body = &self.design.cores[core].body;
        statements(body).any(|statement| matches!(statement.action, Action::While { .. }))
            || flatten(body).iter().any(
                |(_, step)| matches!(step, Step::Enter { count, .. } if matches!(count.to, Operand::Constant(MANY..))),
            )
    }

    pub fn fault(&self) -> Option<Fault> {
        let design = self.design;
        let mut story = Vec::new();
        let unfinished = design.tasks().find(|&(step, task)| task.ends_a_run() && self.times[step].completed.is_none());
        let stuck_core = (0..design.cores.len()).find_map(|core| match self.wait_of(Party::Core(core)) {
            Wait::Buffer { line, .. } | Wait::Lock { line, .. } | Wait::Cascade { line, .. }
                if design.sequence.is_empty() && !self.is_endless(core) =>
            {
                Some((Party::Core(core), line))
            }
            _ => None,
        });
        let (code, (mut party, line)) = match (self.wait_of(Party::Host), unfinished) {
            (Wait::Step(step), _) => (Code::Deadlock, (Party::Host, design.sequence[step].line())),
            (_, Some((step, task))) => {
                story.push(format!(
                    "the sequence ends, but this transfer never does: {}",
                    self.progress(task.carrier, step)
                ));
                (Code::Leftover, (Party::Dma(self.hardware.runner_of(task.carrier)?.0), task.line))
            }
            _ => (Code::Deadlock, stuck_core?),
        };
        let mut seen = Vec::new();
        let cure = loop {
            if let Some(start) = seen.iter().position(|&earlier| earlier == party) {
                story.push("so they wait for each other".into());
                break self.cure_of_a_loop(&seen[start..]);
            }
            seen.push(party);
            let (sentence, next) = self.link(party);
            story.extend(sentence);
            match next {
                Ok(next) => party = next,
                Err(cure) => break cure,
            }
        };
        // A kernel that is not known may well have used the cascade.
        let code = if seen.iter().any(|&party| self.waits_for_an_opaque_kernel(party)) { Code::Unknown } else { code };
        Some(Fault::new(code, line, story.join("; ")).cure(cure))
    }

    /// Says how far the carrier's tasks up to `step` have got.
    fn progress(&self, carrier: Carrier, step: usize) -> String {
        let words = self.design.object_words(carrier);
        let moved = self.hardware.runner_of(carrier).map_or(0, |(dma, _)| self.traffic[dma].words);
        let expected: usize =
            self.design.tasks_of(carrier).filter(|&(started, _)| started <= step).map(|(_, task)| task.words()).sum();
        format!(
            "{} of the {} expected on `{}` were sent",
            moved / words,
            self.amount(carrier, expected.next_multiple_of(words)),
            self.design.name_of(carrier)
        )
    }

    fn link(&self, party: Party) -> Link {
        let who = match party {
            Party::Host => "the host".into(),
            Party::Core(core) => self.design.cores[core].tile.to_string(),
            Party::Dma(dma) => match self.hardware.dmas[dma].carrier {
                Carrier::Fifo(_) => format!("the DMA of {}", self.hardware.dmas[dma].tile),
                Carrier::Channel(channel) => self.design.channels[channel].port.to_string(),
            },
        };
        match (self.wait_of(party), party) {
            (Wait::Step(step), _) => self.host(step),
            (Wait::Task, Party::Dma(dma)) if self.hardware.dmas[dma].is_on_a_shim() => self.idle_shim(dma),
            (Wait::Task, Party::Dma(dma)) => self.idle_channel(&who, dma),
            (Wait::Unrouted, _) => {
                (Some(format!("no flow joins {who} to another channel")), Err("add an aie.flow".into()))
            }
            (Wait::Lock { used, line }, _) => self.lock(&who, party, used, line),
            (Wait::Cascade { puts, line }, Party::Core(core)) => self.cascade(&who, core, puts, line),
            (Wait::Stream(peer), Party::Dma(dma)) => {
                let spec = &self.hardware.dmas[dma];
                let unfinished = self.traffic[dma].unfinished;
                let partial = unfinished.filter(|&(moved, _)| moved > 0 && !spec.sends && !spec.is_on_a_shim());
                let say = |(moved, all)| match spec.fifo() {
                    Some(fifo) => {
                        format!("{who} has {moved} of the {all} words that fill a buffer of `{}`", self.name(fifo))
                    }
                    None => format!("{who} has {moved} of the {all} words of its descriptor"),
                };
                (partial.map(say), Ok(Party::Dma(peer)))
            }
            (Wait::Buffer { pool, produces, line }, _) => self.buffer(&who, party, pool, produces, line),
            (_, Party::Dma(dma)) => {
                let name = self.design.name_of(self.hardware.dmas[dma].carrier);
                (Some(format!("{who} has stopped after the iter_count of `{name}`")), Err("raise that count".into()))
            }
            (_, Party::Core(core)) => {
                let story = format!("{who}{} has ended", at(self.design.cores[core].line));
                (
                    Some(story),
                    Err(format!("let {who} loop for longer and release all that it acquires, or move fewer objects")),
                )
            }
            (_, Party::Host) => (None, Err("start the missing transfer".into())),
        }
    }

    fn host(&self, step: usize) -> Link {
        let Some(carrier) = self.design.sequence[step].carrier() else { return (None, Err("end the sequence".into())) };
        let story =
            format!("the host{} waits for `{}`", at(self.design.sequence[step].line()), self.design.name_of(carrier));
        let shim = self.hardware.runner_of(carrier);
        let tokens =
            self.design.tasks_of(carrier).filter(|&(started, task)| started < step && task.issues_token).count();
        let waits = self.design.sequence[..=step]
            .iter()
            .filter(|earlier| matches!(earlier, HostStep::Await(_, awaited) if *awaited == carrier));
        match shim {
            Some((dma, _)) if waits.count() <= tokens => {
                (Some(format!("{story}: {}", self.progress(carrier, step))), Ok(Party::Dma(dma)))
            }
            _ => (
                Some(format!(
                    "{story}, but its transfers so far issue {}, and earlier waits took those",
                    counted(tokens, "token")
                )),
                Err("start a transfer with `issue_token = true` before each wait".into()),
            ),
        }
    }

    fn idle_shim(&self, dma: usize) -> Link {
        let spec = &self.hardware.dmas[dma];
        let name = self.design.name_of(spec.carrier);
        let verb = if spec.sends { "fill" } else { "drain" };
        let objects = self.amount(spec.carrier, self.traffic[dma].words);
        let story = format!("the host has {} {objects} of `{name}`", if spec.sends { "sent" } else { "taken" });
        match self.design.tasks_of(spec.carrier).find(|&(step, _)| self.times[step].queued.is_none()) {
            Some((_, task)) => (
                Some(format!("{story}, and starts the next transfer{} only later", at(task.line))),
                Err(format!("start that transfer of `{name}` before the wait")),
            ),
            None if self.traffic[dma].words == 0 => {
                (Some(format!("no transfer {verb}s `{name}`")), Err(format!("add a transfer to {verb} `{name}`")))
            }
            None => (
                Some(format!("{story}, and no more are to come")),
                Err(format!("move more of `{name}`, or expect less")),
            ),
        }
    }

    fn buffer(&self, who: &str, party: Party, pool: usize, produces: bool, line: Line) -> Link {
        let spec = &self.hardware.pools[pool];
        let [consumer, producer] = &self.ledgers[pool];
        let name = self.name(spec.fifo);
        let place = if let Party::Core(_) = party { at(line) } else { String::new() };
        let story = if produces {
            format!(
                "{who}{place} waits for room in `{name}`, of depth {} on {}: {} were sent, {} taken and {} released",
                spec.depth,
                spec.tile,
                counted(self.produced(pool), "object"),
                consumer.acquired,
                consumer.released
            )
        } else {
            let kept = producer.acquired - producer.released;
            let kept = if kept > 0 && matches!(spec.users[1], User::Core(..)) {
                format!(", and {kept} acquired but not released")
            } else {
                String::new()
            };
            format!(
                "{who}{place} expects object {} of `{name}`, but {} were sent{kept}",
                consumer.acquired + 1,
                self.produced(pool)
            )
        };
        match spec.users[usize::from(!produces)] {
            // That a channel has nothing to send goes without saying, unless its core keeps the objects.
            User::Core(core, _)
                if matches!(party, Party::Dma(_)) && !produces && producer.acquired == producer.released =>
            {
                (None, Ok(Party::Core(core)))
            }
            User::Core(core, _) => (Some(story), Ok(Party::Core(core))),
            User::Dma(dma) => (Some(story), Ok(Party::Dma(dma))),
            User::Nobody => {
                let verb = if produces { "consume" } else { "produce" };
                (
                    Some(format!("{story}; nothing on {} {verb}s it", spec.tile)),
                    Err(format!("add a core or a link to {verb} `{name}`")),
                )
            }
        }
    }

    fn cure_of_a_loop(&self, parties: &[Party]) -> String {
        let full = parties.iter().filter_map(|&party| match self.wait_of(party) {
            Wait::Buffer { pool, produces: true, .. } => Some(&self.hardware.pools[pool]),
            _ => None,
        });
        let full: Vec<_> = full.map(|pool| format!("`{}` on {}", self.name(pool.fifo), pool.tile)).collect();
        if parties.iter().any(|&party| matches!(self.wait_of(party), Wait::Lock { .. })) {
            "change the order of the acquires, or the initial value of a lock in the loop".into()
        } else if full.is_empty() {
            "change the order of the acquires, or give a FIFO of the loop initial values".into()
        } else {
            format!("deepen {}, or release its objects sooner", full.join(" or "))
        }
    }
}
