//! Data that is still in the array when the sequence has ended. The next run would get it first.

use super::hang::Deadlock;
use super::watch::{Party, Wait};
use super::{Fault, User};
use crate::aie::device::TileKind;
use crate::error::counted;
use crate::finding::Code;

impl Deadlock<'_> {
    /// `cut` has the FIFOs of processes that were stopped early, and that might yet have taken it.
    pub fn leftover(&self, cut: &[usize]) -> Option<Fault> {
        const MOST_NAMED: usize = 6;
        let design = self.design;
        let hardware = self.hardware;
        // Objects that come of nothing that the host sent may be made for ever.
        let fed = hardware.downstream(design, |fifo| design.fifos[fifo].producer.tile.kind() == TileKind::Shim);
        if cut.iter().any(|&fifo| fed[fifo]) {
            return None;
        }
        let mut left = Vec::new();
        for (index, pool) in hardware.pools.iter().enumerate().filter(|(_, pool)| fed[pool.fifo]) {
            let consumer = &self.ledgers[index][0];
            let made = self.ledgers[index][1].released;
            // A core may keep objects for good, as weights, unless it waits for more of the same.
            let is_kept = matches!(pool.users[0], User::Core(core, _) if !matches!(self.wait_of(Party::Core(core)), Wait::Buffer { pool, produces: false, .. } if pool == index));
            let objects = made.saturating_sub(if is_kept { consumer.acquired } else { consumer.released });
            if objects > 0 {
                left.push((pool.fifo, counted(objects, "object"), format!("on {}", pool.tile)));
            }
        }
        for (dma, traffic) in hardware.dmas.iter().zip(self.traffic).filter(|(dma, _)| !dma.sends) {
            let Some(fifo) = dma.fifo().filter(|&fifo| fed[fifo]) else { continue };
            let sent = hardware
                .dmas
                .iter()
                .zip(self.traffic)
                .find(|(source, _)| source.sends && source.carrier == dma.carrier)?
                .1
                .words;
            let words = sent - traffic.words + traffic.unfinished.map_or(0, |(moved, _)| moved);
            if words > 0 {
                left.push((fifo, counted(words, "word"), format!("on the way to {}", dma.tile)));
            }
        }
        let line = design.fifos[left.first()?.0].line;
        let say = |(fifo, amount, place): &(usize, String, String)| {
            format!("{amount} of `{}` {place}", design.fifos[*fifo].name)
        };
        let more = if left.len() > MOST_NAMED { ", and more" } else { "" };
        let places: Vec<_> = left.iter().take(MOST_NAMED).map(say).collect();
        let message =
            format!("the sequence ends with data left over, which the next run would get: {}{more}", places.join(", "));
        Some(Fault::new(Code::Leftover, line, message).cure("send less, or have the cores and the host take it all"))
    }
}
