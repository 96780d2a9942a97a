//! What a process holds: its clock and the ends of its channels.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use super::WiringError;
use super::channel::Queue;
use super::state::{Need, State};
use super::trace::Activity;

pub(super) type Shared = Rc<RefCell<State>>;

/// Suspends the running process until `attempt` succeeds.
#[inline]
pub(super) fn when<T>(
    state: &Shared,
    need: Need,
    mut attempt: impl FnMut(&mut State) -> Option<T>,
) -> impl Future<Output = T> {
    #[cfg(test)]
    let mut give_way = state.borrow().preempt;
    poll_fn(move |_| {
        let state = &mut *state.borrow_mut();
        #[cfg(test)]
        if std::mem::take(&mut give_way) {
            state.ready.extend(state.running);
            return Poll::Pending;
        }
        let result = attempt(state);
        if let (None, Some(running)) = (&result, state.running) {
            state.processes[running].need = Some(need);
        }
        result.map_or(Poll::Pending, Poll::Ready)
    })
}

/// The clock of one process.
pub struct Clock {
    pub(super) state: Shared,
    pub(super) process: usize,
}

impl Clock {
    /// The cycle that the process has reached.
    pub fn now(&self) -> u64 {
        self.state.borrow().processes[self.process].now
    }

    /// Spends cycles on computing.
    #[inline]
    pub fn work(&self, cycles: u64) {
        self.state.borrow_mut().processes[self.process].spend(cycles, Activity::Busy);
    }

    /// Spends cycles in wait states.
    pub fn wait(&self, cycles: u64) {
        self.state.borrow_mut().processes[self.process].spend(cycles, Activity::Waiting);
    }
}

/// The writing end of a channel.
pub struct Sender<T> {
    state: Shared,
    channel: usize,
    values: Rc<RefCell<VecDeque<T>>>,
}

/// The reading end of a channel.
pub struct Receiver<T> {
    state: Shared,
    channel: usize,
    values: Rc<RefCell<VecDeque<T>>>,
}

pub(super) fn ends<T>(state: &Shared, channel: usize) -> (Sender<T>, Receiver<T>) {
    let values = Rc::new(RefCell::new(VecDeque::new()));
    let sender = Sender { state: state.clone(), channel, values: values.clone() };
    (sender, Receiver { state: state.clone(), channel, values })
}

impl<T> Sender<T> {
    /// Blocks until there is room for a value, as a process does that fills a buffer before it
    /// hands it over. The next [`write`](Self::write) then finds that room.
    pub async fn reserve(&self) {
        self.block_until(Queue::room).await;
    }

    /// Blocks until `count` slots are free, for a writer that fills several buffers at once.
    pub(crate) async fn reserve_slots(&self, count: usize) {
        self.block_until(move |queue| queue.slots_free(count)).await;
    }

    fn block_until(&self, cycle: impl Fn(&Queue) -> Option<u64>) -> impl Future<Output = ()> {
        when(&self.state, Need::Room(self.channel), move |state| {
            let writer = state.channels[self.channel].writer;
            state.is_used_by(writer, self.channel).then_some(())?;
            let cycle = cycle(&state.channels[self.channel])?;
            state.processes[writer].advance_to(cycle, Activity::Blocked);
            Some(())
        })
    }

    /// Writes a value, and blocks first while there is no room.
    pub async fn write(&self, value: T) {
        self.block_until(Queue::room).await;
        let state = &mut *self.state.borrow_mut();
        let queue = &mut state.channels[self.channel];
        let writer = &mut state.processes[queue.writer];
        queue.issue(writer.now);
        if !queue.is_pipelined() {
            writer.spend(queue.stages(), Activity::Busy);
        }
        self.values.borrow_mut().push_back(value);
        let reader = queue.reader;
        state.wake(reader, Need::Entry(self.channel));
    }

    /// Blocks until every written value has left the writer's pipeline.
    pub async fn flush(&self) {
        self.block_until(Queue::drained).await;
    }
}

impl<T> Receiver<T> {
    /// Takes the next value and frees its slot, starving first while there is none.
    pub async fn read(&self) -> T {
        let value = self.acquire().await;
        self.release();
        value
    }

    /// Takes the next value but keeps its slot until [`release`](Self::release), as a process
    /// does that computes from a buffer in place.
    pub async fn acquire(&self) -> T {
        when(&self.state, Need::Entry(self.channel), |state| {
            let reader = state.channels[self.channel].reader;
            state.is_used_by(reader, self.channel).then_some(())?;
            let cycle = state.channels[self.channel].take(state.processes[reader].now)?;
            state.processes[reader].advance_to(cycle, Activity::Starved);
            self.values.borrow_mut().pop_front()
        })
        .await
    }

    /// Frees the oldest slot that the process holds.
    pub fn release(&self) {
        let state = &mut *self.state.borrow_mut();
        let (reader, writer) = (state.channels[self.channel].reader, state.channels[self.channel].writer);
        if !state.is_used_by(reader, self.channel) {
            return;
        }
        let queue = &mut state.channels[self.channel];
        if !queue.release(state.processes[reader].now) {
            state.fault.get_or_insert(WiringError::NothingToRelease { channel: queue.name.clone() });
        }
        state.wake(writer, Need::Room(self.channel));
    }
}
