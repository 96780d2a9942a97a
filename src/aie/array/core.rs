//! A core as a process.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::pool::{PoolEnd, Probe};
use super::{Argument, Core, Kernel, Losses, Statement};
use crate::aie::device::{Device, WORD};
use crate::sim::Clock;

pub(super) struct Interpreter<'a> {
    core: &'a Core,
    /// By FIFO. The device's checks make sure of every one that the program names.
    pools: BTreeMap<usize, PoolEnd>,
    buffers: Vec<RefCell<Vec<u8>>>,
    probe: Probe,
    /// `None` where only the cycles matter.
    losses: Option<&'a RefCell<Losses>>,
}

impl<'a> Interpreter<'a> {
    pub fn new(
        core: &'a Core,
        pools: BTreeMap<usize, PoolEnd>,
        probe: Probe,
        losses: Option<&'a RefCell<Losses>>,
    ) -> Self {
        let buffers = core.buffers.iter().map(|words| RefCell::new(vec![0; words * WORD])).collect();
        Self { core, pools, buffers, probe, losses }
    }

    /// The error is a use of an object that the core does not hold.
    pub async fn run(&mut self, clock: &Clock) -> Result<(), usize> {
        // Each open loop has its body, its number of trips and the statements left in this one.
        let mut open = vec![(&self.core.body[..], 1, self.core.body.iter())];
        let mut trips = vec![0];
        while let Some(((body, count, rest), trip)) = open.last_mut().zip(trips.last_mut()) {
            match rest.next() {
                None if *trip + 1 < *count => (*rest, *trip) = (body.iter(), *trip + 1),
                None => {
                    open.pop();
                    trips.pop();
                }
                Some(Statement::Repeat(0, _)) => {}
                Some(Statement::Repeat(count, body)) => {
                    open.push((body, *count, body.iter()));
                    trips.push(0);
                }
                Some(&Statement::Acquire { fifo, count }) => {
                    self.pools.get_mut(&fifo).ok_or(fifo)?.acquire(count).await;
                    clock.wait(Device::LOCK_CYCLES);
                }
                Some(&Statement::Release { fifo, count }) => {
                    let pool = self.pools.get_mut(&fifo).filter(|pool| pool.held >= count).ok_or(fifo)?;
                    for _ in 0..count {
                        pool.release(clock).await;
                    }
                    clock.wait(Device::LOCK_CYCLES);
                }
                Some(Statement::Call(kernel, arguments)) => self.call(clock, &**kernel, arguments, &trips[1..])?,
            }
        }
        Ok(())
    }

    fn call(&self, clock: &Clock, kernel: &dyn Kernel, arguments: &[Argument], loops: &[usize]) -> Result<(), usize> {
        let place = |argument: &Argument| match *argument {
            Argument::Buffer(index) => Ok(&self.buffers[index]),
            Argument::Object { fifo, index } => {
                self.pools.get(&fifo).filter(|pool| pool.held > index).map(|pool| pool.buffer(index)).ok_or(fifo)
            }
        };
        let places = arguments.iter().map(place).collect::<Result<Vec<_>, _>>()?;
        if let Some(losses) = self.losses {
            let mut memory: Vec<_> = places.iter().map(|place| place.take()).collect();
            kernel.run(loops, &mut memory, self.core.modes, &mut losses.borrow_mut());
            places.iter().zip(memory).for_each(|(place, bytes)| *place.borrow_mut() = bytes);
        }
        self.probe.step(clock, true);
        clock.work(kernel.cycles(loops));
        self.probe.step(clock, false);
        Ok(())
    }
}
