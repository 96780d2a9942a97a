//! The host's buffers as words of its memory.

use super::cursor::Head;
use super::reader::Reader;
use crate::aie::array::{Carrier, Fault};
use crate::aie::device::WORD;
use crate::error::Result;
use crate::finding::Code;

const MOST_BYTES: usize = 256 << 20;

impl Reader<'_> {
    /// Lays the arguments one after another.
    pub fn lay_out_buffers(&mut self, head: &Head) -> Result<()> {
        self.design.buffers.clear();
        for argument in &self.arguments {
            let start = self.design.buffers.last().map_or(0, |buffer| buffer.end);
            if start * WORD + argument.of.bytes() > MOST_BYTES {
                return Err(self.error(head, "the host's buffers exceed 256 MiB, which is not supported"));
            }
            self.design.buffers.push(start..start + argument.of.bytes().div_ceil(WORD));
        }
        Ok(())
    }

    /// Nothing holds the host to the type of an argument, so some designs give it the type of a FIFO's objects.
    /// Such a buffer is as long as its transfers need. To reach past any other is a fault.
    pub fn lengthen_buffers(&mut self, head: &Head) -> Result<()> {
        let mut needed_words = vec![0; self.arguments.len()];
        for (_, task) in self.design.tasks() {
            let Carrier::Fifo(fifo) = task.carrier else { continue };
            for transfer in &task.transfers {
                if let Some(buffer) =
                    transfer.host_buffer().filter(|&buffer| self.arguments[buffer].of == self.fifos[fifo].of)
                {
                    needed_words[buffer] = transfer.pattern.end().max(needed_words[buffer]);
                }
            }
        }
        for (buffer, words) in needed_words.into_iter().enumerate() {
            let argument = &mut self.arguments[buffer];
            let len = (words.min(MOST_BYTES) * WORD).div_ceil(argument.of.element.bytes());
            if words > self.design.buffers[buffer].len() {
                let message = format!(
                    "`{}` is typed as one object, {}, but its transfers reach {len} elements, so the host must pass as many",
                    argument.name, argument.of
                );
                argument.of.shape = vec![len];
                self.faults.push(Fault::new(Code::HostBuffer, head.line, message).warning());
            }
        }
        self.lay_out_buffers(head)
    }
}
