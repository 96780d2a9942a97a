//! The host's buffers as words of its memory.

use super::cursor::Head;
use super::reader::Reader;
use super::types::Memref;
use crate::aie::array::{Carrier, Fault, Scalar};
use crate::aie::device::WORD;
use crate::error::Result;
use crate::finding::Code;

const MOST_BYTES: usize = 256 << 20;

impl Reader<'_> {
    /// Nothing holds the host to the type of an argument, so some designs give it the type of a FIFO's objects.
    /// Such a buffer is as long as its transfers need, and so is one whose type has no length. To reach past any other is a fault.
    pub fn note_lengths_of_buffers(&mut self) {
        for (_, task) in self.design.tasks() {
            let object = if let Carrier::Fifo(fifo) = task.carrier { Some(&self.fifos[fifo].of) } else { None };
            let is_open = |of: &Memref| of.len() == 0 || Some(of) == object;
            for transfer in &task.transfers {
                if let Some(buffer) = transfer.host_buffer().filter(|&buffer| is_open(&self.arguments[buffer].of)) {
                    let needed = self.needed_words.entry(buffer).or_default();
                    *needed = transfer.pattern.end().max(*needed);
                }
            }
        }
    }

    /// Lays the arguments of the sequence one after another, for all loads.
    pub fn lay_out_buffers(&mut self, sequence: &Head) -> Result<()> {
        let mut buffers = Vec::new();
        let mut start = 0;
        for (buffer, argument) in self.arguments.iter_mut().enumerate() {
            let needed = self.needed_words.get(&buffer).copied().unwrap_or(0);
            if needed > argument.of.bytes().div_ceil(WORD) {
                let len = (needed.min(MOST_BYTES) * WORD).div_ceil(argument.of.element.bytes());
                let message = format!(
                    "`{}` is typed as one object, {}, but its transfers reach {len} elements, so the host must pass as many",
                    argument.name, argument.of
                );
                if argument.of.len() > 0 {
                    self.faults.push(Fault::new(Code::HostBuffer, sequence.line, message).warning());
                }
                argument.of.shape = vec![len];
            }
            if argument.of.has_blocks() {
                argument.of = Memref { shape: vec![argument.of.bytes()], element: Scalar::Int(8), is_unsigned: true };
            }
            let end = start + argument.of.bytes().div_ceil(WORD);
            buffers.push(std::mem::replace(&mut start, end)..end);
        }
        if start * WORD > MOST_BYTES {
            return Err(self.error(sequence, "the host's buffers exceed 256 MiB, which is not supported"));
        }
        for load in &mut self.loads {
            load.array.buffers = buffers.clone();
            load.array.sequence_line = sequence.line;
        }
        Ok(())
    }
}
