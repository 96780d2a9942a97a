//! Data that is still in the array when the sequence has ended. The next run would get it first.

use super::hang::Deadlock;
use super::watch::{Party, Wait};
use super::{Carrier, Fault, Route, User};
use crate::aie::device::TileKind;
use crate::error::counted;
use crate::finding::Code;

/// What has it, how much it is, and where.
type Left = (Carrier, String, String);

impl Deadlock<'_> {
    /// A process that was stopped early might yet have taken the data. `cut` has the FIFOs of those, if there are any.
    pub fn leftover(&self, cut: Option<&[usize]>) -> Option<Fault> {
        const MOST_NAMED: usize = 6;
        let mut left = self.left_in_fifos(cut.unwrap_or_default())?;
        if cut.is_none() {
            left.extend(self.left_in_flows());
        }
        let line = self.design.line_of(left.first()?.0);
        let say = |(carrier, amount, place): &Left| format!("{amount} of `{}` {place}", self.design.name_of(*carrier));
        let more = if left.len() > MOST_NAMED { ", and more" } else { "" };
        let places: Vec<_> = left.iter().take(MOST_NAMED).map(say).collect();
        let message =
            format!("the sequence ends with data left over, which the next run would get: {}{more}", places.join(", "));
        Some(Fault::new(Code::Leftover, line, message).cure("send less, or have the cores and the host take it all"))
    }

    /// What lies in a buffer shows only in the locks, whose meaning is the design's own. So this finds just the words
    /// that have left a channel and not arrived.
    fn left_in_flows(&self) -> Vec<Left> {
        let traffic = |channel| self.hardware.runner_of(Carrier::Channel(channel)).map(|(dma, _)| &self.traffic[dma]);
        let left = |&Route { from, to, .. }: &Route| {
            // One that is still sending may repeat its words for ever, as designs do on purpose.
            let sent = traffic(from).filter(|traffic| traffic.unfinished.is_none())?.words;
            let words = sent.saturating_sub(traffic(to)?.words);
            let place = format!("on the way to {}", self.design.channels[to].port);
            (words > 0).then(|| (Carrier::Channel(from), counted(words, "word"), place))
        };
        self.design.routes.iter().filter(|route| route.packet.is_none()).filter_map(left).collect()
    }

    fn left_in_fifos(&self, cut: &[usize]) -> Option<Vec<Left>> {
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
                left.push((Carrier::Fifo(pool.fifo), counted(objects, "object"), format!("on {}", pool.tile)));
            }
        }
        for (dma, traffic) in hardware.dmas.iter().zip(self.traffic).filter(|(dma, _)| !dma.sends) {
            if !dma.fifo().is_some_and(|fifo| fed[fifo]) {
                continue;
            }
            let sent = hardware
                .dmas
                .iter()
                .zip(self.traffic)
                .find(|(source, _)| source.sends && source.carrier == dma.carrier)?
                .1
                .words;
            let words = sent - traffic.words + traffic.unfinished.map_or(0, |(moved, _)| moved);
            if words > 0 {
                left.push((dma.carrier, counted(words, "word"), format!("on the way to {}", dma.tile)));
            }
        }
        Some(left)
    }
}
