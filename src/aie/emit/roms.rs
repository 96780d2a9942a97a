//! The descriptors, the cores' instructions and the host's steps, as `templates/types.sv` lays them out.

use super::layout::Layout;
use crate::aie::array::{Dimension, DmaSpec, Dram, HostStep, Operand, Pattern, Port, Step, flatten};

/// The text of a file for `$readmemh`.
pub(super) struct Rom {
    pub text: String,
    pub len: usize,
}

impl Rom {
    pub fn comment(&mut self, text: &str) {
        self.text += &format!("// {text}\n");
    }

    /// Each field has its value and its hexadecimal digits.
    pub fn add(&mut self, fields: impl IntoIterator<Item = (usize, usize)>) {
        let digits =
            |(value, digits): (usize, usize)| format!("{:0digits$x}", value as u64 & u64::MAX >> (64 - 4 * digits));
        self.text += &(fields.into_iter().map(digits).collect::<Vec<_>>().join("_") + "\n");
        self.len += 1;
    }

    /// `flags` say whether it acquires, releases, and issues a token.
    fn descriptor(
        &mut self,
        side: usize,
        flags: [bool; 3],
        (base, buffer_words): (usize, usize),
        pattern: &Pattern,
        in_dram: u64,
    ) {
        let dimension = |axis: usize| {
            let Dimension { size, stride } = pattern.dimensions.get(axis).copied().unwrap_or(Dimension::UNUSED);
            let (before, after) = pattern.padding.get(axis).copied().unwrap_or_default();
            [(before, 2), (after, 2), (size, 8), (stride, 8)]
        };
        let words = [base + pattern.offset, buffer_words, pattern.words(), pattern.filler as usize, in_dram as usize]
            .map(|value| (value, 8));
        self.add(
            [(side, 4)]
                .into_iter()
                .chain(flags.map(|flag| (flag.into(), 1)))
                .chain(words)
                .chain((0..4).rev().flat_map(dimension)),
        );
    }

    pub fn add_descriptors(&mut self, layout: &Layout, dma: &DmaSpec, dram: &Dram) {
        for &(pool, ref pattern) in &dma.visits {
            let place = (layout.pools[pool], layout.hardware.pools[pool].words);
            (1..=dma.repeats).for_each(|repeat| {
                self.descriptor(
                    layout.side(pool, !dma.sends),
                    [repeat == 1, repeat == dma.repeats, false],
                    place,
                    pattern,
                    0,
                )
            });
        }
        if dma.visits.is_empty() {
            for (_, task) in layout.design.tasks_of(dma.carrier) {
                for (transfer, position) in task.transfers.iter().zip(1..) {
                    let flags = [position == 1, position == task.transfers.len(), task.issues_token];
                    self.descriptor(
                        layout.queue_of(Some(dma.carrier)),
                        flags,
                        (
                            layout.host
                                + transfer.host_buffer().map_or(0, |buffer| layout.design.buffers[buffer].start),
                            0,
                        ),
                        &transfer.pattern,
                        dram.word_parts(dma, &transfer.pattern),
                    );
                }
            }
        }
    }

    pub fn add_program(&mut self, layout: &Layout, index: usize) {
        const NONE: Operand = Operand::Constant(0);
        let core = &layout.design.cores[index];
        // The side of a port, its first memref, and its depth.
        let pool_of = |wanted: Port| {
            let mut first = core.locals.len();
            let found = layout.hardware.pools_of(index).find_map(|(port, pool)| {
                let depth = layout.hardware.pools[pool].depth;
                first += depth;
                (port == wanted).then_some((
                    layout.side(pool, port.produces),
                    [first - depth, depth, 0].map(|number| Operand::Constant(number as i64)),
                ))
            });
            found.unwrap_or((0, [NONE; 3]))
        };
        for step in flatten(&core.body).iter().map(|(_, step)| Some(step)).chain([None]) {
            let (operation, (side, operands), [count, register, target]) = match step {
                Some(&Step::Acquire { port, count, to }) => (1, pool_of(port), [count, to, 0]),
                Some(&Step::Release { port, count }) => (2, pool_of(port), [count, 0, 0]),
                Some(Step::Run(_)) => (3, (0, [NONE; 3]), [0; 3]),
                Some(&Step::Enter { count, depth, exit }) => {
                    (4, (0, [count.from, count.to, count.step]), [depth, count.index, exit])
                }
                Some(&Step::Again { count, depth, body }) => {
                    (5, (0, [count.from, count.to, count.step]), [depth, count.index, body])
                }
                Some(&Step::Unless { condition, target }) => (6, (0, [condition, NONE, NONE]), [0, 0, target]),
                Some(&Step::Jump(target)) => (7, (0, [NONE; 3]), [0, 0, target]),
                // A design with any of these is refused.
                Some(Step::UseLock(_) | Step::Cascade { .. } | Step::Call(..)) | None => (0, (0, [NONE; 3]), [0; 3]),
            };
            let operand = |operand| match operand {
                Operand::Register(register) => [(1, 1), (register, 16)],
                Operand::Constant(value) => [(0, 1), (value as usize, 16)],
            };
            self.add(
                [(operation, 1), (side, 4), (count, 2), (register, 8), (target, 8)]
                    .into_iter()
                    .chain(operands.into_iter().flat_map(operand)),
            );
        }
    }

    pub fn add_sequence(&mut self, layout: &Layout) {
        for step in &layout.design.sequence {
            let (deed, cycles) =
                if let HostStep::Start(task) = step { (1, task.issue_cycles() as usize) } else { (2, 1) };
            self.add([(deed, 1), (layout.queue_of(step.carrier()), 3), (cycles, 8)]);
        }
        self.add([(0, 1), (0, 3), (1, 8)]);
    }

    /// Starts a file with the names of its fields.
    pub fn new(fields: &str) -> Self {
        Self { text: format!("// {fields}\n"), len: 0 }
    }
}
