//! Functions, and calls of them.

use std::collections::HashMap;
use std::rc::Rc;

use super::cursor::{Cursor, Head};
use super::declared::{Function, RuntimeSequence};
use super::lexer::Class;
use super::reader::Reader;
use super::types::Type;
use super::value::Value;
use super::{External, known};
use crate::aie::array::{Action, Call, Callee, Compiled, Fault, Operand, Scalar};
use crate::aie::compiled::{self, Declaration};
use crate::aie::cost::{CALL_CYCLES, call_cycles};
use crate::aie::device::WORD;
use crate::aie::lower::{CostSource, KernelUse, Program};
use crate::aie::ops::revive;
use crate::error::{Result, suggestion};
use crate::finding::Code;
use crate::num::modes::CoreRounding;

impl<'a> Cursor<'a> {
    pub fn parameters(&mut self) -> Result<Vec<(&'a str, Type)>> {
        self.list("()", |cursor| {
            let name = if cursor.is(Class::Value) {
                cursor.take(Class::Value, "").and_then(|name| cursor.expect(":").map(|()| name))?
            } else {
                ""
            };
            let of = cursor.any_type()?;
            cursor.attributes()?.finish(cursor, "func.func", "llvm.noalias")?;
            cursor.skip_location().map(|()| (name, of))
        })
    }
}

impl<'a> Reader<'a> {
    /// From the parameters on.
    pub fn function(&mut self) -> Result<Function<'a>> {
        let parameters = self.cursor.parameters()?;
        let results = self.cursor.result_types()?;
        let mut attributes = self.cursor.keyword_attributes()?;
        let description = attributes.text(&mut self.cursor, "bitbeat.kernel")?;
        attributes.finish(&self.cursor, "func.func", "link_with link_with_mode emit_parameter_sync_preamble")?;
        let body = (self.cursor.peek() == "{").then(|| self.cursor.skip("{}")).transpose()?;
        Ok(Function { parameters, results, body, description })
    }

    /// The oldest syntax has the host's sequence as a function too.
    pub fn declare_function(&mut self, head: Head<'a>) -> Result<()> {
        self.cursor.eat("private");
        let name = self.cursor.symbol()?;
        let function = self.function()?;
        let is_of_the_host = |at| {
            ["aiex.npu.", "aiex.ipu.", "aiex.dma_"].iter().any(|prefix| self.cursor.text_at(at).starts_with(prefix))
        };
        if function.body.is_some_and(|body| (body..self.cursor.at).any(is_of_the_host)) {
            self.symbols.sequences.push(RuntimeSequence { head, name, function });
            return Ok(());
        }
        match self.functions.insert(name, function) {
            Some(_) => Err(self.error(&head, format_args!("`{name}` is declared twice"))),
            None => Ok(()),
        }
    }

    /// Once every function is declared.
    pub fn compile_kernels(&mut self) -> Result<()> {
        let externals = self.functions.iter().filter(|(_, function)| function.body.is_none());
        let mut declarations: Vec<_> = externals
            .map(|(name, function)| Declaration {
                name,
                memrefs: function.parameters.iter().map(|(_, of)| matches!(of, Type::Memref(_))).collect(),
                has_result: !function.results.is_empty(),
            })
            .collect();
        // The order is a part of what the cache knows a build by.
        declarations.sort_by_key(|declaration| declaration.name);
        self.compiled = compiled::build(&self.options.sources, self.design.target.device, &declarations)?;
        Ok(())
    }

    pub fn call(&mut self, head: &Head) -> Result<()> {
        let name = self.cursor.symbol()?;
        let function = self.functions.get(name).cloned().ok_or_else(|| {
            let mut names: Vec<_> = self.functions.keys().copied().collect();
            names.sort_unstable();
            self.wrong_value(&format!("not declared{}", suggestion(name, names)))
        })?;
        let values = self.list("()", Self::value)?;
        let types: Vec<_> = function.parameters.iter().map(|(_, of)| of.clone()).collect();
        self.cursor.expect(":")?;
        self.cursor.list("()", Cursor::any_type)?;
        self.cursor.result_types()?;
        if let Some(body) = function.body {
            // A lock is passed as an index.
            let typed = |(position, value): (usize, &Value)| match (value, types.get(position)) {
                (Value::Lock(_), Some(of @ Type::Scalar(_))) => Value::Of(of.clone(), Operand::Constant(0)),
                _ => value.clone(),
            };
            self.operands(head, values.iter().enumerate().map(typed).collect(), &types)?;
            let back = std::mem::replace(&mut self.cursor.at, body);
            // A function sees only its parameters. The empty scopes keep count of the nesting.
            let empty = vec![HashMap::new(); self.scopes.len()];
            let outer = std::mem::replace(&mut self.scopes, empty);
            let was_in_a_function = std::mem::replace(&mut self.places.is_in_a_function, true);
            let (statements, results) =
                self.region(function.parameters.iter().map(|&(name, _)| name).zip(values).collect(), "return")?;
            self.places.is_in_a_function = was_in_a_function;
            self.scopes = outer;
            self.cursor.at = back;
            self.block.extend(statements);
            return self.operands(head, results.clone(), &function.results).and_then(|_| self.define(head, results));
        }
        let operands = self.operands(head, values, &types)?;
        if let ("set_rounding", [Type::Scalar(Scalar::Int(_))]) = (name, &types[..])
            && !self.compiled.contains_key(name)
        {
            let mode = if let Operand::Constant(code) = operands[0] { CoreRounding::of_code(code) } else { None };
            let mode = mode.ok_or_else(|| self.error(head, "set_rounding needs a constant: 0 to 3, or 8 to 13"))?;
            self.emit(head, Action::SetRounding(mode));
            return Ok(());
        }
        if types.iter().chain(&function.results).any(|of| matches!(of, Type::Vector(_))) {
            return Err(self.not_supported(head, " with a vector that goes to a kernel or comes from one"));
        }
        let first = self.registers(head, function.results.len())?;
        let call = self.external(head, name, &function, &types.into_iter().zip(operands).collect::<Vec<_>>(), first)?;
        self.emit(head, Action::Call(call));
        self.define(
            head,
            function
                .results
                .into_iter()
                .zip(first..)
                .map(|(of, register)| Value::Of(of, Operand::Register(register)))
                .collect(),
        )
    }

    fn is_opaque(&self, name: &str) -> bool {
        self.options.opaque.iter().any(|kernel| kernel == name)
    }

    /// What a function does, with the cycles of a full call and their source. Its results go to the registers from `first` on.
    fn callee(
        &mut self,
        head: &Head,
        name: &str,
        function: &Function,
        arguments: &[(Type, Operand)],
        first: usize,
    ) -> Result<(Callee, u64, CostSource)> {
        let device = self.design.target.device;
        if let Some(kernel) = self.compiled.get(name) {
            let result = match function.results[..] {
                [] => None,
                [Type::Scalar(of)] => Some((first, of)),
                _ => return Err(self.error(head, format_args!("`{name}` can return only one number from --kernel"))),
            };
            let memrefs = arguments.iter().map(|(of, _)| matches!(of, Type::Memref(_))).collect();
            let source = CostSource::Counted(kernel.file.display().to_string());
            let tile = self.core.as_ref().map(|core| core.tile);
            let has_cascade = self.design.cascades.iter().flatten().any(|&end| Some(end) == tile);
            return Ok((
                Callee::Compiled(Compiled { kernel: kernel.clone(), memrefs, result, has_cascade }),
                CALL_CYCLES,
                source,
            ));
        }
        let is_opaque = self.is_opaque(name);
        let has_blocks = arguments.iter().any(|(of, _)| matches!(of, Type::Memref(of) if of.has_blocks()));
        let known = match &mut self.core {
            Some(core) if function.results.is_empty() && !is_opaque && !has_blocks => {
                known::inline(name, arguments, core, device, head.line)
            }
            _ => None,
        };
        Ok(match (function.description, known) {
            (Some(description), _) if !is_opaque => {
                let kernel = Program::described(description, device, revive)
                    .filter(|kernel| has_the_arguments(kernel, arguments) && function.results.is_empty());
                let kernel = kernel.ok_or_else(|| self.error(head, format_args!("`{name}` or its `bitbeat.kernel` is no longer as it was emitted; remove that attribute to make it opaque")))?;
                let full = kernel.cycles_of(&kernel.schedule.tiling.extents, true);
                (Callee::Native(Rc::new(kernel)), full, CostSource::Model("its `bitbeat.kernel`".into()))
            }
            (_, Some((body, work))) => {
                (Callee::Inline(body), call_cycles(&[work], device), CostSource::Model(work.0.to_string()))
            }
            (_, None) => (
                Callee::Opaque { results: (first..first + function.results.len()).collect() },
                CALL_CYCLES,
                CostSource::Unknown,
            ),
        })
    }

    fn external(
        &mut self,
        head: &Head,
        name: &str,
        function: &Function,
        arguments: &[(Type, Operand)],
        first: usize,
    ) -> Result<Call> {
        let given = self.options.kernel_cycles.iter().rfind(|(kernel, _)| kernel == name).map(|&(_, cycles)| cycles);
        let (callee, full_cycles, source) = self.callee(head, name, function, arguments, first)?;
        let is_inline = matches!(callee, Callee::Inline(_));
        if !self.externals.iter().any(|external| external.kernel.name == name) {
            let is_known = !matches!(callee, Callee::Opaque { .. });
            let kernel = KernelUse {
                name: name.into(),
                cycles: given.unwrap_or(full_cycles),
                source: if given.is_some() { CostSource::Given } else { source },
            };
            if !self.externals.push_mut(External { kernel, is_known }).has_a_cost() {
                let what = match known::usual_arguments(name) {
                    Some(usual) if !self.is_opaque(name) => {
                        format!("differs only in its arguments from a kernel that bitbeat knows, which takes {usual}")
                    }
                    _ => "is not a kernel that bitbeat knows".into(),
                };
                let message = format!("`{name}` {what}. Without its cost, the design has no figure of cycles");
                let fault = Fault::new(Code::Opaque, head.line, message);
                self.add_fault(
                    fault.cure(format!("give --kernel-cycles {name}=N, or its C++ with --kernel")).warning(),
                );
            }
        }
        let stands_in = (!self.options.sources.files.is_empty())
            .then(|| format!("no --kernel defines `{name}`, so it is taken to be mlir-aie's kernel of that name"));
        if let Some(message) = stands_in.or_else(|| known::assumption(name, arguments))
            && is_inline
            && self.assumed.insert(name.into())
        {
            self.add_fault(Fault::new(Code::Assumed, head.line, message).warning());
        }
        let [memories, numbers] = [true, false].map(|is_memref| {
            arguments
                .iter()
                .filter(|(of, _)| matches!(of, Type::Memref(_)) == is_memref)
                .map(|&(_, operand)| operand)
                .collect()
        });
        Ok(Call { name: name.into(), memories, numbers, cycles: given.or(is_inline.then_some(full_cycles)), callee })
    }
}

fn has_the_arguments(kernel: &Program, arguments: &[(Type, Operand)]) -> bool {
    let bytes = |(of, _): &(Type, Operand)| if let Type::Memref(memref) = of { Some(memref.bytes()) } else { None };
    let memrefs = kernel.memref_words().into_iter().map(|words| Some(words * WORD));
    arguments.iter().map(bytes).eq(memrefs.chain(kernel.number_limits().map(|_| None)))
}
