//! What a process holds: its clock and the ends of its channels.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use super::channel::Queue;
use super::state::{Need, State};
use super::trace::Activity;

pub(super) type Shared = Rc<RefCell<State>>;

/// Suspends the running process until `attempt` succeeds. Each channel operation is one of these
/// and no `async fn`, so that it is inlined into the process.
struct When<'a, F> {
    state: &'a Shared,
    need: Need,
    attempt: F,
    #[cfg(test)]
    give_way: bool,
}

/// Nothing in it is ever pinned.
impl<F> Unpin for When<'_, F> {}

impl<T, F: FnMut(&mut State) -> Option<T>> Future for When<'_, F> {
    type Output = T;

    #[inline(always)]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<T> {
        let state = &mut *self.state.borrow_mut();
        #[cfg(test)]
        if std::mem::take(&mut self.give_way) {
            state.ready.extend(state.running);
            return Poll::Pending;
        }
        let result = (self.attempt)(state);
        if let (None, Some(running)) = (&result, state.running) {
            state.processes[running].need = Some(self.need);
        }
        result.map_or(Poll::Pending, Poll::Ready)
    }
}

#[inline(always)]
pub(super) fn when<T>(
    state: &Shared,
    need: Need,
    attempt: impl FnMut(&mut State) -> Option<T>,
) -> impl Future<Output = T> {
    When {
        state,
        need,
        attempt,
        #[cfg(test)]
        give_way: state.borrow().preempt,
    }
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

    /// Suspends until no process can come here on an earlier cycle, or on this one with a lower `rank`. Processes can
    /// so share a resource in the order of time. None of them may cause another's turn within the cycle of its own.
    #[inline(always)]
    pub(crate) fn take_turn(&self, rank: usize) -> impl Future<Output = ()> {
        let mut has_asked = false;
        when(&self.state, Need::Turn, move |state| {
            if std::mem::replace(&mut has_asked, true) {
                return Some(());
            }
            state.turns.push(Reverse((state.processes[self.process].now, rank, self.process)));
            None
        })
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
    #[inline(always)]
    pub fn reserve(&self) -> impl Future<Output = ()> {
        self.block_until(Queue::room)
    }

    /// Puts a value in a free slot before the run, as if it were written on cycle 0.
    pub(crate) fn preload(&self, value: T) {
        self.state.borrow_mut().channels[self.channel].preload();
        self.values.borrow_mut().push_back(value);
    }

    /// Blocks until `count` slots are free, for a writer that fills several buffers at once.
    pub(crate) async fn reserve_slots(&self, count: usize) {
        self.block_until(move |queue| queue.slots_free(count)).await;
    }

    #[inline(always)]
    fn block_until(&self, cycle: impl Fn(&Queue) -> Option<u64>) -> impl Future<Output = ()> {
        when(
            &self.state,
            Need::Room(self.channel),
            #[inline(always)]
            move |state| state.block_writer(self.channel, &cycle),
        )
    }

    /// Writes a value, and blocks first while there is no room.
    #[inline(always)]
    pub fn write(&self, value: T) -> impl Future<Output = ()> {
        let mut value = Some(value);
        when(
            &self.state,
            Need::Room(self.channel),
            #[inline(always)]
            move |state| {
                state.block_writer(self.channel, Queue::room)?;
                state.issue(self.channel);
                self.values.borrow_mut().push_back(value.take()?);
                Some(())
            },
        )
    }

    /// Blocks until every written value has left the writer's pipeline.
    pub async fn flush(&self) {
        self.block_until(Queue::drained).await;
    }
}

impl<T> Receiver<T> {
    /// Takes the next value and frees its slot, starving first while there is none.
    #[inline(always)]
    pub fn read(&self) -> impl Future<Output = T> {
        self.take::<true>()
    }

    /// Takes the next value but keeps its slot until [`release`](Self::release), as a process
    /// does that computes from a buffer in place.
    #[inline(always)]
    pub fn acquire(&self) -> impl Future<Output = T> {
        self.take::<false>()
    }

    #[inline(always)]
    fn take<const RELEASES: bool>(&self) -> impl Future<Output = T> {
        when(
            &self.state,
            Need::Entry(self.channel),
            #[inline(always)]
            |state| {
                state.take(self.channel)?;
                if RELEASES {
                    state.release(self.channel);
                }
                self.values.borrow_mut().pop_front()
            },
        )
    }

    /// Frees the oldest slot that the process holds.
    pub fn release(&self) {
        self.state.borrow_mut().release(self.channel);
    }
}
