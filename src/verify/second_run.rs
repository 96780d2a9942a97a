//! What a design does when the host runs it again. The driver leaves the array as the first run has left it.

use std::cell::RefCell;

use crate::aie::array::{ArrayDesign, Fault, Memory, Mode, simulate};
use crate::aie::mlir::{Design, Load};
use crate::error::Result;
use crate::finding::Code;

/// `before` and `after` are the host's memory around the first run.
pub(crate) fn second_run(design: &Design, before: &Memory, after: &Memory, mode: Mode) -> Result<Option<Fault>> {
    let Load { array, checked, .. } = design.only_load("a second run")?;
    let twice = ArrayDesign { sequence: [&array.sequence[..]; 2].concat(), ..array.clone() };
    let memory = RefCell::new(before.clone());
    let run = simulate(&twice, &checked.hardware, &memory, mode)?;
    let warning = |message| Fault::new(Code::SecondRun, array.sequence_line, message).warning();
    if run.faults.iter().any(|fault| fault.code == Code::Deadlock) {
        let cure = "let each core loop for ever, and acquire in each round all that the host sends in each run";
        return Ok(Some(warning("a second run would hang, unless the design is loaded anew".into()).cure(cure)));
    }
    // A design that reads what it writes gets other inputs the second time.
    let written = design.used(false);
    let works_in_place = design.used(true).iter().any(|buffer| written.contains(buffer));
    if works_in_place || run.has_stopped() {
        return Ok(None);
    }
    let memory = memory.into_inner();
    let mut outputs = design.outputs(after).into_iter().zip(design.outputs(&memory));
    let changed = outputs.find(|(first, second)| first.unknown == 0 && first.bytes != second.bytes);
    Ok(changed.map(|(output, _)| {
        warning(format!("a second run on the same inputs would give other values in `{}`", output.argument.name))
            .cure("set the cores' buffers and variables at the start of each round")
    }))
}
