//! The host's sequence, and the devices that it loads one after another.

use std::collections::HashMap;

use super::cursor::{Cursor, Head};
use super::declared::Function;
use super::reader::Reader;
use super::types::Type;
use super::value::Value;
use super::{Argument, Load};
use crate::aie::array::{ArrayDesign, Checked, Fault, HostStep, Operand};
use crate::error::{Result, suggestion};
use crate::finding::Code;

impl<'a> Reader<'a> {
    pub fn read_sequence(&mut self, head: &Head, function: &Function<'a>) -> Result<()> {
        let mut named = Vec::new();
        for &(name, ref of) in &function.parameters {
            let bare_name = name.trim_start_matches('%');
            let value = match of {
                &Type::Scalar(scalar) => {
                    Value::Of(of.clone(), Operand::Constant(self.setting(head, bare_name, scalar)?))
                }
                Type::Memref(of) => {
                    self.arguments.push(Argument { name: bare_name.into(), of: of.clone() });
                    Value::Argument { buffer: self.arguments.len() - 1, first_byte: 0, of: of.clone() }
                }
                Type::Vector(_) => return Err(self.not_supported(head, " with a vector as an argument")),
            };
            named.push((name, value));
        }
        self.cursor.at = function.body.ok_or_else(|| self.error(head, "it has no body"))?;
        self.region(named, "return").map(drop)
    }

    pub fn host_operation(&mut self, head: &Head) -> Result<()> {
        match head.name {
            "aiex.npu.dma_memcpy_nd" => self.memcpy(head),
            "aiex.npu.dma_wait" => self.dma_wait(head),
            "aiex.npu.sync" => self.sync(head),
            "aiex.dma_configure_task" | "aiex.dma_configure_task_for" => self.configure_task(head),
            "aiex.dma_start_bd_chain" | "aiex.dma_start_bd_chain_for" => self.start_chain(head),
            "aiex.dma_start_task" | "aiex.dma_await_task" | "aiex.dma_free_task" => self.use_task(head),
            "aiex.set_lock" => self.set_lock(head),
            "aiex.npu.rtp_write" => self.write_parameter(head),
            "aiex.sync_scratchpad_parameters_from_host" | "aie.end" => Ok(()),
            "aiex.npu.write32" | "aiex.npu.maskwrite32" | "aiex.npu.blockwrite" => self.write_registers(head),
            "aiex.npu.writebd" => self.write_bd(head),
            "aiex.npu.address_patch" => self.patch_address(head),
            "aiex.npu.push_queue" => self.push_queue(head),
            // It only marks where the driver may let another program run.
            "aiex.npu.preempt" => self.cursor.attributes().map(drop),
            "memref.get_global" => self.global_of_the_host(head),
            "memref.subview" | "memref.reinterpret_cast" => self.view_of_an_argument(head),
            "memref.assume_alignment" => {
                let argument = self.value()?;
                self.cursor.expect(",").and_then(|()| self.cursor.count())?;
                self.cursor.expect(":").and_then(|()| self.cursor.view_type())?;
                self.define(head, vec![argument])
            }
            "aiex.npu.load_pdi" => {
                let mut attributes = self.cursor.attributes()?;
                let device = attributes.read(&mut self.cursor, "device_ref", Cursor::symbol)?;
                let device = device.ok_or_else(|| self.not_supported(head, " without a `device_ref`"))?;
                attributes.finish(&self.cursor, head.name, "id size address")?;
                self.load(head, device)
            }
            "aiex.configure" => {
                let device = self.cursor.symbol()?;
                self.load(head, device)?;
                self.region(Vec::new(), "").map(drop)
            }
            "aiex.run" => self.run(head),
            name if name.starts_with("aie.trace.") => self.trace(head),
            _ => Err(self.not_supported(head, " in the sequence")),
        }
    }

    pub fn add_step(&mut self, step: HostStep) {
        if self.sequence.is_reset && self.design.sequence.is_empty() {
            let message = "the last device that the sequence loads is empty, so nothing runs";
            self.add_fault(Fault::new(Code::Deadlock, step.line(), message).cure("load this device after it"));
        }
        self.design.sequence.push(step);
    }

    /// Ends the time of the device that is loaded.
    pub fn finish_load(&mut self) {
        self.design.target.release = self.options.release.unwrap_or(self.design.target.release);
        self.apply_rules();
        self.note_lengths_of_buffers();
        let fresh = ArrayDesign::new(self.design.target);
        let array = std::mem::replace(&mut self.design, fresh);
        self.loads.push(Load { name: self.devices[self.loaded].name.into(), array, checked: Checked::default() });
    }

    /// A load starts every tile anew. An empty device only resets the array, and the names of the one before stay in use.
    fn load(&mut self, head: &Head, name: &str) -> Result<()> {
        const MOST_LOADS: usize = 4096;
        let Some(found) = self.devices.iter().position(|device| device.name == name) else {
            let names = self.devices.iter().map(|device| device.name);
            return Err(self.error(head, format_args!("there is no device `{name}`{}", suggestion(name, names))));
        };
        if self.loads.len() == MOST_LOADS {
            return Err(self.error(head, format_args!("the sequence loads over {MOST_LOADS} devices")));
        }
        let [wanted, present] = [found, self.loaded].map(|device| self.devices[device].kind);
        if wanted != present && head.name == "aiex.configure" {
            self.add_fault(Fault::limit(
                head.line,
                format!("`{name}` is for {wanted}, and this sequence for {present}"),
            ));
        }
        let is_empty = !self.devices[found].has_operations();
        let next = if is_empty { self.loaded } else { found };
        if next != self.loaded || !self.design.sequence.is_empty() || self.sequence.has_parameters {
            self.finish_load();
            // What the sequence has named of the device before is gone with that.
            self.scopes.iter_mut().for_each(|scope| scope.retain(|_, value| value.outlasts_a_load()));
            let back = self.cursor.at;
            self.read_device(next)?;
            self.cursor.at = back;
            if next == self.running {
                self.scopes[0] = self.symbols.values.clone();
            }
        }
        self.is_reloaded = true;
        self.sequence.is_reset = is_empty;
        Ok(())
    }

    /// A sequence of the device that is loaded.
    fn run(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let found = self.symbols.sequences.iter().find(|sequence| sequence.name == name);
        let function = found.map(|sequence| sequence.function.clone());
        let function = function
            .ok_or_else(|| self.wrong_value(&format!("no sequence of `{}`", self.devices[self.loaded].name)))?;
        let values = self.list("()", Self::value)?;
        let types = self.cursor.expect(":").and_then(|()| self.cursor.list("()", Cursor::any_type))?;
        self.agree(head, &values.len(), &function.parameters.len())?;
        types.iter().zip(&function.parameters).try_for_each(|(given, (_, wanted))| self.agree(head, wanted, given))?;

        let body = function.body.ok_or_else(|| self.error(head, "that sequence has no body"))?;
        let back = std::mem::replace(&mut self.cursor.at, body);
        let loads = self.loads.len();
        let caller = std::mem::replace(&mut self.running, self.loaded);
        // The empty scopes keep count of the nesting, which is what ends a sequence that runs itself.
        let mut scopes = vec![HashMap::new(); self.scopes.len()];
        scopes[0] = self.symbols.values.clone();
        let outer = std::mem::replace(&mut self.scopes, scopes);
        self.region(function.parameters.iter().map(|&(name, _)| name).zip(values).collect(), "return")?;
        self.scopes = outer;
        if self.loads.len() > loads {
            self.scopes.iter_mut().for_each(|scope| scope.retain(|_, value| value.outlasts_a_load()));
        }
        self.running = caller;
        self.cursor.at = back;
        Ok(())
    }
}
