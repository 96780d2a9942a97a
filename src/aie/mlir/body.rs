//! A region of operations, and those of them that deal with objects.

use std::collections::HashMap;

use super::cursor::Head;
use super::lexer::Class;
use super::reader::Reader;
use super::types::Type;
use super::value::Value;
use crate::aie::array::{Action, Count, Fault, Operand, Port, Statement};
use crate::aie::device::{Device, Release};
use crate::choice::Choice;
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
        // The blocks so far, each with the number of statements before it.
        let mut labels = Vec::new();
        loop {
            self.spend_operations(1)?;
            if self.cursor.eat("}") {
                break;
            }
            let head = self.cursor.head()?;
            if head.name == "cf.br" && self.core.is_some() && terminator == "aie.end" {
                self.jump(&head, &mut labels)?;
                continue;
            }
            let is_last = [head.name, head.name.trim_start_matches("func.")].contains(&terminator)
                || (head.name, terminator) == ("affine.yield", "scf.yield");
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

    /// To the next block, or from the last back to an earlier one, which makes an endless loop.
    fn jump(&mut self, head: &Head, labels: &mut Vec<(String, usize)>) -> Result<()> {
        let target = self.cursor.take(Class::Word, "a block")?;
        self.cursor.skip_location()?;
        if self.cursor.peek() == target {
            labels.push((self.cursor.label()?.into(), self.block.len()));
            return Ok(());
        }
        let earlier = labels.iter().find(|(label, _)| label == target).filter(|_| self.cursor.peek() == "}");
        let &(_, start) =
            earlier.ok_or_else(|| self.not_supported(head, ", except to the next block or from the last one"))?;
        let body = self.block.split_off(start);
        let index = self.registers(head, 1)?;
        self.emit(head, Action::For(Count::up_to(index, Count::ENDLESS), body));
        Ok(())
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
            "scf.for" | "affine.for" => self.for_loop(head),
            "scf.if" => self.branch(head),
            _ if self.core.is_none() => self.host_operation(head),
            "scf.while" => self.while_loop(head),
            "scf.index_switch" => self.switch(head),
            "aiex.read_scratchpad_parameter" => self.scratchpad_parameter(head),
            "func.call" | "call" => self.call(head),
            "aie.objectfifo.acquire" => self.acquire(head),
            "aie.objectfifo.release" => {
                let (port, count) = self.port(head)?;
                self.emit(head, Action::Release { port, count });
                Ok(())
            }
            "aie.objectfifo.subview.access" => self.access(head),
            "aie.use_lock" => self.use_lock_in_a_core(head),
            "aie.put_cascade" | "aie.get_cascade" => self.cascade(head),
            // It marks a place in a trace.
            "aie.event" => self.cursor.skip("()").map(drop),
            "ub.poison" => {
                let of = self.cursor.expect(":").and_then(|()| self.cursor.scalar_type())?;
                let unknown = Operand::Register(self.registers(head, 1)?);
                self.define(head, vec![Value::Of(Type::Scalar(of), unknown)])
            }
            name if name.starts_with("vector.") => self.vector_operation(head),
            "memref.load" | "memref.store" | "affine.load" | "affine.store" => self.load_or_store(head),
            "memref.subview" | "memref.reinterpret_cast" => self.part(head),
            "memref.assume_alignment" => self.assume_alignment(head),
            "memref.copy" => self.copy_memref(head),
            "memref.get_global" => self.global_of_a_core(head),
            "aie.buffer" => self.declare_buffer(head),
            "memref.alloc" | "memref.alloca" => self.allocate(head),
            "memref.cast" | "memref.collapse_shape" | "memref.expand_shape" => self.reshape(head),
            _ => Err(self.not_supported(head, " in a core")),
        }
    }

    fn port(&mut self, head: &Head) -> Result<(Port, usize)> {
        if self.places.is_in_a_function {
            let fault = Fault::limit(head.line, format!("`{}` cannot stand in a `func.func`", head.name));
            let fault = fault.cure("move it into the core, and pass the object to the function");
            Release::ALL.iter().for_each(|&(_, release)| self.add_rule_of(release, fault.clone()));
        }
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
        if count == 0 {
            self.add_fault(Fault::limit(head.line, format!("`{}` needs a count of at least 1", head.name)));
        }
        self.cursor.expect(")").map(|()| (Port { fifo, produces }, count))
    }

    /// mlir-aie 1.3.1 deepens the FIFO instead.
    fn compare_with_the_depth(&mut self, head: &Head, port: Port, count: usize) {
        let fifo = &self.design.fifos[port.fifo];
        let tile = self.core.as_ref().map(|core| core.tile);
        let end = fifo.ends().find(|&(end, produces)| (Some(end.tile), produces) == (tile, port.produces));
        if let Some((end, _)) = end.filter(|(end, _)| count > end.depth) {
            let message = format!(
                "mlir-aie 1.4.3 lets no core acquire {count} objects of `{}`, whose depth is {}",
                fifo.name, end.depth
            );
            self.add_rule_of(Release::V1_4, Fault::limit(head.line, message).cure("deepen the FIFO"));
        }
    }

    fn acquire(&mut self, head: &Head) -> Result<()> {
        let (port, count) = self.port(head)?;
        self.compare_with_the_depth(head, port, count);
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
}
