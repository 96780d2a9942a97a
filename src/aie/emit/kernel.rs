//! An operator's kernel in C++.

use serde_json::{Value, json};

use super::{library, render_all};
use crate::aie::device::WORD;
use crate::aie::lower::{Cpp, Program, Stage};
use crate::aie::{host_api, op};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::io::generated::Files;

/// The headers that a kernel may include.
pub(super) fn headers() -> Result<Files> {
    let mut files = render_all(&["blocks.h", "functions.h", "numbers.h", "quantise.h", "tile.h"], &json!({}))?;
    files.extend(op::HEADERS.iter().chain(host_api::BASE).map(|&(name, text)| (name.into(), text.into())));
    Ok(files)
}

/// The axes and the operands of one kernel, as `Design` of `tile.h` has them.
fn design(Program { schedule, pass, .. }: &Program, stage: &Stage) -> (Vec<Value>, Vec<Value>) {
    let axis = |(axis, extent): (usize, usize)| {
        let size = stage.geometry.axes[axis].size;
        let level = schedule.loops.iter().position(|&(looped, _)| looped == axis && size > 1);
        let trips = level.map_or(1, |level| schedule.loops[level].1);
        json!([
            size,
            extent,
            level.map_or(-1, |level| level as i64),
            trips,
            schedule.columns.along(axis),
            schedule.rows.along(axis)
        ])
    };
    let operand = |&index: &usize| {
        let view = &pass.geometry.operands[index];
        let arrival = if index < pass.geometry.output() { schedule.arrival(index) } else { None };
        // An axis of size 1 may have any stride, which must still fit 32 bits and differ from `SAME`.
        let stride = |stride: usize| (stride % (1 << 32)).min(u32::MAX as usize - 1).to_string();
        let strides: Vec<_> =
            pass.geometry.axes.iter().map(|axis| axis.strides[index].map_or("SAME".into(), stride)).collect();
        let (memref, word) = arrival.unwrap_or((schedule.inputs.len(), 0));
        json!({
            "type": view.element.name(),
            "skew": view.start % WORD,
            "memref": memref,
            "word": word,
            "picked_stride": pass.geometry.picked_stride(index).unwrap_or(0) as u32,
            "strides": strides,
        })
    };
    (
        stage.extents(&schedule.tiling.extents).into_iter().enumerate().map(axis).collect(),
        stage.operands.iter().map(operand).collect(),
    )
}

pub(super) fn source(kernel: &Program) -> Result<String> {
    let Program { pass, schedule, modes, .. } = kernel;
    let mut all_definitions = Vec::new();
    let mut stages = Vec::new();
    for (index, stage) in pass.stages().iter().enumerate() {
        let lacking = || Error::new(format_args!("the kernel `{}` has no C++", stage.compute.name()));
        let Cpp { definitions, statement } = stage.compute.cpp().ok_or_else(lacking)?;
        if !all_definitions.contains(&definitions) {
            all_definitions.push(definitions);
        }
        let name = if index == 0 { "DESIGN".into() } else { format!("FUSED_{index}") };
        let (axes, operands) = design(kernel, stage);
        stages.push(json!({"name": name, "axes": axes, "operands": operands, "statement": statement}));
    }
    let (old_memref, old_word) =
        schedule.arrival(pass.geometry.output()).map_or((-1, 0), |(memref, word)| (memref as i64, word));
    let memrefs =
        ["in0", "in1"][..schedule.inputs.len()].iter().chain(&["out", "state"]).take(kernel.memref_words().len());
    let numbers = ["column".into(), "row".into()]
        .into_iter()
        .chain((0..schedule.loops.len()).map(|level| format!("trip{level}")));
    let context = json!({
        "symbol": kernel.symbol(),
        "definitions": all_definitions,
        "stages": stages,
        "may_skip": pass.geometry.pick.is_some_and(|pick| pick.may_skip),
        "merge": [old_memref, old_word, schedule.output.words],
        "rounding": format!("{:?}", modes.rounding),
        "saturation": format!("{:?}", modes.saturation),
        "flags": format!("{}, {}", pass.compute.is_arithmetic(), pass.converts_f16()),
        "memrefs": memrefs.collect::<Vec<_>>(),
        "numbers": numbers.collect::<Vec<String>>(),
    });
    library("")?.render("kernel.cc", &context)
}
