//! Values that the host sets at run time: scalar arguments, scratchpad parameters, and writes to buffers.

use super::cursor::Head;
use super::reader::Reader;
use super::types::{Type, constant};
use super::value::Value;
use crate::aie::array::{Fault, Operand, Scalar, Write};
use crate::aie::device::WORD;
use crate::error::Result;
use crate::finding::Code;

impl Reader<'_> {
    /// What `--set` gives it.
    pub fn setting(&mut self, head: &Head, name: &str, of: Scalar) -> Result<i64> {
        let found = self
            .options
            .settings
            .iter()
            .filter_map(|setting| setting.split_once('='))
            .rfind(|&(given, _)| given == name);
        let (_, text) = found.ok_or_else(|| {
            self.error(head, format_args!("`{name}` is set at run time; give it with --set {name}=VALUE"))
        })?;
        self.settings_read.push(name.into());
        constant(text, of).ok_or_else(|| self.error(head, format_args!("--set: `{text}` is no value of {of}")))
    }

    /// From its name on. It is the same in the declaration and in a core.
    pub fn scratchpad_parameter(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let of = self.cursor.expect(":").and_then(|()| self.cursor.scalar_type())?;
        let value = self.setting(head, name, of)?;
        self.define(head, vec![Value::Of(Type::Scalar(of), Operand::Constant(value))])
    }

    /// Before any other step of the sequence, it counts as the buffer's initial value.
    pub fn write_parameter(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("(")?;
        let mut name = self.cursor.optional_symbol()?;
        let mut numbers = Vec::new();
        while self.cursor.has_more(name.is_none() && numbers.is_empty(), ")")? {
            numbers.push(self.constant()?);
        }
        name = name.or(self.cursor.attributes()?.text(&mut self.cursor, "buffer_sym_name")?);
        if self.cursor.eat(":") {
            self.cursor.scalar_type()?;
        }
        let local = self.local_named(head, name.ok_or_else(|| self.error(head, "it names no buffer"))?)?;
        let memory = &mut self.design.locals[local].initial;
        let (first_word, value) = match numbers[..] {
            [.., index, value] if (0..(memory.bytes.len() / WORD) as i64).contains(&index) => {
                (index as usize, value as u32)
            }
            _ => return Err(self.error(head, "it needs an index within the buffer, and a value")),
        };
        if !self.design.sequence.is_empty() {
            return self.write_memory(head, Write { local, first_word, words: vec![value], mask: u32::MAX });
        }
        self.sequence.has_parameters = true;
        let index = first_word * WORD;
        memory.bytes[index..][..WORD].copy_from_slice(&value.to_le_bytes());
        memory.set_known(index..index + WORD, true);
        if let Some(line) = self.early_reads[local] {
            let fault = Fault::new(
                Code::Race,
                line,
                format!(
                    "the core reads `{}` at once, perhaps before the host has written it",
                    self.design.locals[local].name
                ),
            );
            self.add_fault(fault.cure("read it after the first acquire of an input").warning());
        }
        Ok(())
    }
}
