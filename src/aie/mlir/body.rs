//! A region of operations, and those of them that deal with objects and memory.

use std::collections::HashMap;

use super::cursor::Head;
use super::lexer::Class;
use super::reader::{Reader, Value};
use super::types::{Memref, Type};
use crate::aie::array::{Action, Local, Memory, Operand, Place, Port, Statement};
use crate::aie::device::Device;
use crate::error::Result;

impl Reader<'_> {
    /// Reads from `{` to `}`, with some values named in it. Returns its statements, and what `terminator` hands on.
    pub fn region(&mut self, arguments: Vec<(&str, Value)>, terminator: &str) -> Result<(Vec<Statement>, Vec<Value>)> {
        if self.scopes.len() > Self::MOST_NESTING {
            return Err(self.cursor.error_at(
                self.cursor.at,
                format_args!("regions and calls are nested more than {} deep", Self::MOST_NESTING),
            ));
        }
        self.cursor.expect("{")?;
        let outer = std::mem::take(&mut self.block);
        let mut handed_on = Vec::new();
        let names = if self.cursor.peek().starts_with('^') { self.block_arguments()? } else { Vec::new() };
        self.scopes.push(HashMap::new());
        for (position, (name, value)) in arguments.into_iter().enumerate() {
            self.name(names.get(position).map_or(name, String::as_str), value);
        }
        loop {
            self.operations_left = self.operations_left.checked_sub(1).ok_or_else(|| {
                let cause = format_args!(
                    "with calls and the host's loops spelt out, the design has over {} operations",
                    Self::MOST_OPERATIONS
                );
                self.cursor.error_at(self.cursor.at, cause)
            })?;
            if self.cursor.eat("}") {
                break;
            }
            let head = self.cursor.head()?;
            let is_last = head.name.strip_prefix("func.").unwrap_or(head.name) == terminator;
            if is_last {
                handed_on = self.handed_on(&head)?
            } else {
                self.operation(&head)?
            }
            self.cursor.skip_location()?;
            if is_last && self.cursor.peek() != "}" {
                return Err(self.cursor.unexpected("`}`"));
            }
        }
        self.scopes.pop();
        Ok((std::mem::replace(&mut self.block, outer), handed_on))
    }

    fn block_arguments(&mut self) -> Result<Vec<String>> {
        self.cursor.at += 1;
        let parameters = if self.cursor.peek() == "(" { self.cursor.parameters()? } else { Vec::new() };
        self.cursor.expect(":").map(|()| parameters.into_iter().map(|(name, _)| name.into()).collect())
    }

    fn handed_on(&mut self, head: &Head) -> Result<Vec<Value>> {
        let mut values = if head.name == "scf.condition" { self.list("()", Self::value)? } else { Vec::new() };
        if self.cursor.is(Class::Value) {
            values.push(self.value()?);
            while self.cursor.eat(",") {
                values.push(self.value()?);
            }
            self.cursor.expect(":")?;
            self.cursor.types()?;
        }
        Ok(values)
    }

    fn operation(&mut self, head: &Head) -> Result<()> {
        match head.name {
            name if name.starts_with("arith.") || name.starts_with("index.") => self.arith(head),
            "scf.for" => self.for_loop(head),
            "scf.if" => self.branch(head),
            _ if self.core.is_none() => self.host_operation(head),
            "scf.while" => self.while_loop(head),
            "scf.index_switch" => self.switch(head),
            "aiex.read_scratchpad_parameter" => self.scratchpad_parameter(head),
            "func.call" | "call" => self.call(head),
            "aie.objectfifo.acquire" => self.acquire(head),
            "aie.objectfifo.release" => {
                let (port, count) = self.port()?;
                self.emit(head, Action::Release { port, count });
                Ok(())
            }
            "aie.objectfifo.subview.access" => self.access(head),
            "memref.load" | "memref.store" => self.load_or_store(head),
            "aie.buffer" => self.declare_buffer(head),
            "memref.alloc" | "memref.alloca" => self.allocate(head),
            "memref.cast" | "memref.collapse_shape" | "memref.expand_shape" => self.reshape(head),
            _ => Err(self.not_supported(head, " in a core")),
        }
    }

    fn port(&mut self) -> Result<(Port, usize)> {
        let fifo = self.fifo()?;
        self.cursor.expect("(")?;
        let produces = self.cursor.eat("Produce");
        if !produces && !self.cursor.eat("Consume") {
            return Err(self.cursor.unexpected("`Produce` or `Consume`"));
        }
        self.cursor.expect(",")?;
        let count = self.cursor.count()?;
        if count > Device::MAX_LOCK_VALUE {
            return Err(self.wrong_value(&format!("more than a lock can count, which is {}", Device::MAX_LOCK_VALUE)));
        }
        self.cursor.expect(")").map(|()| (Port { fifo, produces }, count))
    }

    fn acquire(&mut self, head: &Head) -> Result<()> {
        let (port, count) = self.port()?;
        let to = self.registers(head, count)?;
        let of = self.fifos[port.fifo].of.clone();
        self.emit(head, Action::Acquire { port, count, to });
        self.has_acquired |= !port.produces;
        self.cursor.expect(":")?;
        if self.cursor.peek() != "memref" {
            let stated = self.cursor.memref_in("!aie.objectfifosubview")?;
            return self
                .agree(head, &of, &stated)
                .and_then(|()| self.define(head, vec![Value::Subview(of, to, count)]));
        }
        self.sees_new_syntax();
        let of = Type::Memref(of);
        self.cursor.types()?.iter().try_for_each(|stated| self.agree(head, &of, stated))?;
        self.define(head, (to..to + count).map(|register| Value::Of(of.clone(), Operand::Register(register))).collect())
    }

    fn access(&mut self, head: &Head) -> Result<()> {
        let Value::Subview(of, first, count) = self.value()? else {
            return Err(self.wrong_value("not the result of an acquire"));
        };
        self.cursor.expect("[")?;
        let index = self.cursor.count()?;
        if index >= count {
            return Err(self.wrong_value(&format!("past the {count} that were acquired")));
        }
        self.cursor.expect("] :")?;
        self.cursor.memref_in("!aie.objectfifosubview")?;
        let stated = self.cursor.expect("->").and_then(|()| self.cursor.memref_type())?;
        self.agree(head, &of, &stated)?;
        self.define(head, vec![Value::Of(Type::Memref(of), Operand::Register(first + index))])
    }

    fn load_or_store(&mut self, head: &Head) -> Result<()> {
        let stored = (head.name == "memref.store")
            .then(|| self.scalar().and_then(|value| self.cursor.expect(",").map(|()| value)))
            .transpose()?;
        let (of, memory) = self.memref()?;
        let indices = self.list("[]", Self::integer)?;
        self.cursor.attributes()?.finish(&self.cursor, head.name, "alignment nontemporal")?;
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        self.agree(head, &of, &stated)?;
        if indices.len() != of.shape.len() {
            return Err(self.error(head, format_args!("it has {} indices for {of}", indices.len())));
        }
        let place = Place { memory, indices: indices.into_iter().zip(of.shape).collect(), bytes: of.element.bytes() };
        if let Some((of_value, value)) = stored {
            self.emit(head, Action::Store { value, place });
            return self.agree(head, &of_value, &of.element);
        }
        let to = self.registers(head, 1)?;
        self.emit(head, Action::Load { to, place });
        self.define(head, vec![Value::Of(Type::Scalar(of.element), Operand::Register(to))])
    }

    /// It counts as a buffer of the tile.
    fn allocate(&mut self, head: &Head) -> Result<()> {
        self.cursor.expect("( )")?;
        self.cursor.attributes()?.finish(&self.cursor, head.name, "alignment")?;
        let of =
            self.cursor.expect(":").and_then(|()| self.cursor.memref_type()).and_then(|of| self.small(head, of))?;
        let local = self.locals.len();
        let name = format!("the {} of line {}", head.name, head.line);
        let Some(core) = &mut self.core else { return Ok(()) };
        let tile = core.tile;
        let memory = Operand::Constant(core.locals.len() as i64);
        core.locals.push(local);
        self.add_local(Local { name, tile, initial: Memory::unwritten(of.bytes()) }, &of);
        self.define(head, vec![Value::Of(Type::Memref(of), memory)])
    }

    fn reshape(&mut self, head: &Head) -> Result<()> {
        let (of, memory) = self.memref()?;
        while self.cursor.peek() == "[" || self.cursor.eat("output_shape") {
            self.cursor.skip("[]")?;
        }
        let stated = self.cursor.expect(":").and_then(|()| self.cursor.memref_type())?;
        self.agree(head, &of, &stated)?;
        self.cursor.expect(if head.name == "memref.cast" { "to" } else { "into" })?;
        let result: Memref = self.cursor.memref_type()?;
        if (result.element, result.len()) != (of.element, of.len()) {
            return Err(self.error(head, format_args!("{result} does not have the elements of {of}")));
        }
        self.define(head, vec![Value::Of(Type::Memref(result), memory)])
    }
}
