//! One call of a node's function, and the rules that it must keep.

use std::cell::RefCell;

use crate::aie::array::Fault;
use crate::aie::compiled::{Argument, CompiledKernel, CoreModes, Event, Label, Returned, Sessions};
use crate::aie::memory::Memory;
use crate::choice::Choice;
use crate::finding::Code;
use crate::num::Element;

/// What a call takes and gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// Any values, and a result for each.
    Elementwise,
    /// A row, and a result for each of its values.
    Rows,
    /// A row, and one result.
    Reduction,
}

impl Choice for Form {
    const KIND: &str = "form";
    const ALL: &[(&str, Self)] =
        &[("elementwise", Self::Elementwise), ("rows", Self::Rows), ("reduction", Self::Reduction)];
}

pub(super) struct Operand {
    pub element: Element,
    pub label: Label,
}

/// A function, as one node calls it.
pub(super) struct Function {
    pub name: String,
    pub kernel: CompiledKernel,
    pub form: Form,
    /// The sources, and last the result.
    pub operands: Vec<Operand>,
    /// The values of each source in a call.
    pub len: usize,
    /// Whether it takes that number as its last argument.
    pub has_len: bool,
}

const FIT_THE_CALL: &str =
    "make its loops cover n values, and give the node the `tile` or the `form` that it is written for";

impl Function {
    pub fn sources(&self) -> &[Operand] {
        &self.operands[..self.operands.len() - 1]
    }

    pub fn result(&self) -> &Operand {
        &self.operands[self.operands.len() - 1]
    }

    pub fn labels(&self) -> Vec<Label> {
        self.operands.iter().map(|operand| operand.label.clone()).collect()
    }

    /// `what` follows the function's name.
    pub fn fault(&self, code: Code, what: &str, cure: &str) -> Fault {
        Fault::new(code, 0, format!("the kernel `{}` {what}", self.name)).cure(cure)
    }

    /// Returns the bytes of the result too.
    pub fn call(
        &self,
        sessions: &mut Sessions,
        modes: CoreModes,
        sources: Vec<Vec<u8>>,
    ) -> Result<(Vec<u8>, Returned), Fault> {
        let result = RefCell::new(Memory::unwritten(self.result().label.bytes));
        let sources: Vec<_> = sources.into_iter().map(|bytes| RefCell::new(Memory::known(bytes))).collect();
        let buffers: Vec<_> = sources.iter().chain([&result]).collect();
        let mut arguments: Vec<_> = (0..buffers.len()).map(Argument::Buffer).collect();
        arguments.extend(self.has_len.then_some(Argument::Number(self.len as i64)));

        let begun = sessions.begin(&self.kernel, modes, &buffers, &arguments);
        let event = begun.and_then(|()| sessions.next(&self.kernel, &buffers)).map_err(|failure| {
            let (code, what, cure) = failure.explain(&self.labels(), FIT_THE_CALL);
            self.fault(code, &what, cure)
        })?;
        let Event::Returned(returned) = event else {
            let what = "uses the cascade, which does not join the cores of a node";
            return Err(self.fault(Code::Deadlock, what, "call it from an MLIR design"));
        };
        let result = result.into_inner();
        self.judge(&returned, &result)?;
        Ok((result.bytes, returned))
    }

    /// The lowering decides which core gets which call, and which objects stay in a core. No value may depend on that.
    fn judge(&self, returned: &Returned, result: &Memory) -> Result<(), Fault> {
        let mut sources = self.sources().iter().zip(&returned.touched);
        if let Some((source, _)) = sources.find(|(_, [_, written])| !written.is_empty()) {
            let what = format!("writes to {}, which is a source", source.label);
            return Err(self.fault(Code::Bounds, &what, "write only to the last pointer"));
        }
        if returned.keeps_state {
            let what =
                "keeps a variable from one call to the next, so its results depend on which core gets which call";
            return Err(self.fault(Code::Tiling, what, "make the variable constant, or set it in each call"));
        }
        let label = &self.result().label;
        if let Some(read) = returned.unknown_read {
            let what = format!("reads byte {} of {label} before it has written it", read.start);
            return Err(self.fault(Code::Unknown, &what, "pass the earlier values as a source"));
        }
        if let Some(byte) = result.unknown_flags().iter().position(|&is_unknown| is_unknown) {
            let what = format!("does not write byte {byte} of {label}, which has {}", label.bytes);
            return Err(self.fault(Code::Unknown, &what, FIT_THE_CALL));
        }
        if returned.has_rounded_down {
            let what = "rounds down to bf16, since nothing has set its rounding mode, and so differs from a CPU";
            let cure =
                "call aie::set_rounding(aie::rounding_mode::conv_even) first; or give --rounding the core's mode";
            return Err(self.fault(Code::Rounding, what, cure));
        }
        Ok(())
    }
}
