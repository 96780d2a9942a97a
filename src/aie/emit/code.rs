//! What the cores do between their locks, in C++ for the host.

use std::any::Any;

use serde_json::{Value, json};

use super::layout::Layout;
use crate::aie::array::{Action, Call, Callee, Kind, Operand, Operation, Place, Statement, Step, flatten, statements};
use crate::aie::cost;
use crate::aie::lower::Program;
use crate::error::{Error, Result};
use crate::num::modes::CoreRounding;

fn value(operand: Operand) -> String {
    match operand {
        Operand::Register(register) => format!("r[{register}]"),
        Operand::Constant(i64::MIN) => "INT64_MIN".into(),
        Operand::Constant(value) => format!("int64_t({value})"),
    }
}

fn expression(Operation { kind, from, to }: Operation, operands: [Operand; 3]) -> String {
    use Kind::*;
    let [a, b, c] = operands.map(value);
    let [unsigned_a, unsigned_b] = [&a, &b].map(|operand| format!("no_sign({}, {operand})", from.bits()));
    let [x, y] = [&a, &b].map(|operand| format!("real_{from}({operand})"));
    let bits = |sign| format!("uint64_t({a}) {sign} uint64_t({b})");
    let float = |real| format!("bits_{to}({real})");
    let extreme = |is_minimum, prefers_nan| format!("takes_second({x}, {y}, {is_minimum}, {prefers_nan}) ? {b} : {a}");
    let result = match kind {
        AddI => bits("+"),
        SubI => bits("-"),
        MulI => bits("*"),
        And => bits("&"),
        Or => bits("|"),
        Xor => bits("^"),
        DivS => format!("quotient({a}, {b})"),
        DivU => format!("quotient({unsigned_a}, {unsigned_b})"),
        CeilDivS => format!("-floor_quotient(-Wide({a}), {b})"),
        FloorDivS => format!("floor_quotient({a}, {b})"),
        RemS => format!("remainder_of({a}, {b})"),
        RemU => format!("remainder_of({unsigned_a}, {unsigned_b})"),
        Shl => format!("uint64_t({a}) << ({b} & 63)"),
        ShrS => format!("{a} >> ({b} & 63)"),
        ShrU => format!("{unsigned_a} >> ({b} & 63)"),
        MinS => format!("smaller({a}, {b})"),
        MinU => format!("smaller({unsigned_a}, {unsigned_b})"),
        MaxS => format!("larger({a}, {b})"),
        MaxU => format!("larger({unsigned_a}, {unsigned_b})"),
        CompareS(relation) => format!("compare({a}, {b}, {})", relation.0),
        CompareU(relation) => format!("compare({unsigned_a}, {unsigned_b}, {})", relation.0),
        CompareF(relation) => format!("compare({x}, {y}, {})", relation.0),
        AddF => float(format!("{x} + {y}")),
        SubF => float(format!("{x} - {y}")),
        MulF => float(format!("{x} * {y}")),
        DivF => float(format!("{x} / {y}")),
        NegF => format!("{a} ^ 1ull << {}", from.bits() - 1),
        MinimumF => extreme(true, true),
        MaximumF => extreme(false, true),
        MinF => extreme(true, false),
        MaxF => extreme(false, false),
        Select => format!("{a} ? {b} : {c}"),
        Copy | ResizeS => a.clone(),
        ResizeU => unsigned_a,
        SToF => float(format!("float({a})")),
        UToF => float(format!("float({unsigned_a})")),
        FToS | FToU => format!("to_integer({x}, Rounding::TowardZero)"),
        FToF => float(x.clone()),
        CoreRound => format!("to_bf16({x}, Rounding(core.rounding))"),
    };
    format!("wrap({}, {result})", to.bits())
}

fn element(Place { memory, indices, bytes }: &Place) -> String {
    let index = indices.iter().fold(None, |outer, &(index, size)| {
        Some(outer.map_or(value(index), |outer| format!("({outer}) * {size} + {}", value(index))))
    });
    format!("element(core, {}, {}, {bytes})", value(*memory), index.unwrap_or("0".into()))
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}"))
}

fn lines(body: &[Statement]) -> Vec<String> {
    let mut all = Vec::new();
    let branch = format!("spend(core, {});", cost::BRANCH_CYCLES);
    let block = |body| indented([vec![branch.clone()], lines(body)].concat());
    for statement in body {
        match &statement.action {
            &Action::Compute { to, operation, operands } => all.push(format!(
                "r[{to}] = {}, core.cycles += {};",
                expression(operation, operands),
                operation.cycles()
            )),
            Action::Load { to, place } => all.push(format!(
                "r[{to}] = load<int{}_t>({}), core.cycles += {};",
                8 * place.bytes,
                element(place),
                cost::LOAD_CYCLES
            )),
            Action::Store { value: stored, place } => all.push(format!(
                "store<int{}_t>({}, {}), core.cycles += 1;",
                8 * place.bytes,
                element(place),
                value(*stored)
            )),
            Action::For(count, body) => {
                let [index, from, to, step] =
                    [Operand::Register(count.index), count.from, count.to, count.step].map(value);
                all.extend(
                    [format!("for ({index} = {from}; {index} < {to}; {index} += {step}) {{")]
                        .into_iter()
                        .chain(block(body))
                        .chain(["}".into()]),
                );
            }
            Action::If { condition, then, otherwise } => {
                all.extend([format!("if ({}) {{", value(*condition))].into_iter().chain(block(then)));
                all.extend(["} else {".into()].into_iter().chain(block(otherwise)).chain(["}".into()]));
            }
            Action::While { before, condition, after } => {
                all.extend(["while (true) {".into()].into_iter().chain(indented(lines(before))));
                all.extend(
                    [format!("    if (!{}) break;", value(*condition))]
                        .into_iter()
                        .chain(block(after))
                        .chain(["}".into()]),
                );
            }
            Action::SetRounding(rounding) => all.push(format!("core.rounding = int(Rounding::{rounding:?});")),
            Action::Call(called) => all.extend(call(called)),
            Action::Acquire { .. } | Action::Release { .. } | Action::UseLock(_) | Action::Cascade { .. } => {}
        }
    }
    all
}

fn call(call: &Call) -> Vec<String> {
    let numbers =
        call.numbers.iter().map(|&number| format!("int32_t({})", value(number))).collect::<Vec<_>>().join(", ");
    let (work, own_cycles) = match (&call.callee, native(call)) {
        (Callee::Inline(body), _) => (lines(body), "core.cycles - start".into()),
        (_, Some(kernel)) => {
            let memref = |(&memory, words)| format!("element(core, {}, 0, 4 * {words}), ", value(memory));
            let memrefs: String = call.memories.iter().zip(kernel.memref_words()).map(memref).collect();
            (vec![format!("{}({memrefs}{numbers});", kernel.symbol())], format!("kernel_cycles({{{numbers}}})"))
        }
        _ => (vec!["// What it computes is not known.".into()], cost::CALL_CYCLES.to_string()),
    };
    let end = format!(
        "core.cycles = start + {};",
        call.cycles.map_or(format!("({own_cycles})"), |cycles| cycles.to_string())
    );
    let inner = [vec!["uint64_t start = core.cycles;".into()], work, vec![end]].concat();
    [format!("{{ // {}", super::safe(&call.name))].into_iter().chain(indented(inner)).chain(["}".into()]).collect()
}

fn native(call: &Call) -> Option<&Program> {
    if let Callee::Native(kernel) = &call.callee { (&**kernel as &dyn Any).downcast_ref() } else { None }
}

/// The kernel of an operator that the design calls.
pub(super) fn kernel_of<'a>(layout: &Layout<'a>) -> Result<Option<&'a Program>> {
    let mut calls = Vec::new();
    for statement in layout.design.cores.iter().flat_map(|core| statements(&core.body)) {
        let Action::Call(call) = &statement.action else { continue };
        if let Callee::Compiled(_) = call.callee {
            let cause = format_args!("Verilog for a design that takes `{}` from --kernel is not supported", call.name);
            return Err(Error::new(cause));
        }
        calls.extend(native(call).map(|kernel| (&call.name, kernel)));
    }
    if calls.windows(2).all(|pair| pair[0].0 == pair[1].0) {
        Ok(calls.first().map(|&(_, kernel)| kernel))
    } else {
        Err(Error::new("Verilog for a design with several `bitbeat.kernel`s is not supported"))
    }
}

/// The cycles of each shape that a tile can have, within a reduction and at its end.
fn shapes(kernel: &Program) -> Vec<(usize, [u64; 2])> {
    let mut shapes = vec![(0, kernel.schedule.tiling.extents.clone())];
    for (axis, along) in kernel.pass.geometry.axes.iter().enumerate() {
        let rest = along.size % kernel.schedule.tiling.extents[axis];
        let shorter = |(axes, extents): &(usize, Vec<usize>)| {
            (axes | 1 << axis, [&extents[..axis], &[rest], &extents[axis + 1..]].concat())
        };
        if rest > 0 {
            shapes.extend(shapes.iter().map(shorter).collect::<Vec<_>>());
        }
    }
    shapes
        .into_iter()
        .map(|(axes, extents)| (axes, [false, true].map(|is_last| kernel.cycles_of(&extents, is_last))))
        .collect()
}

/// The values that `templates/cores.cpp` needs.
pub(super) fn context(layout: &Layout, kernel: Option<&Program>) -> Value {
    let Layout { design, hardware, .. } = *layout;
    let cores = design.cores.iter().enumerate().map(|(index, core)| {
        let code = |(step, (_, what)): (usize, (_, Step))| {
            if let Step::Run(body) = what { Some((step, lines(body))) } else { None }
        };
        let objects = hardware.pools_of(index).flat_map(|(_, pool)| layout.buffers_of(pool));
        json!({
            "name": core.tile.to_string(),
            "steps": flatten(&core.body).into_iter().enumerate().filter_map(code).collect::<Vec<_>>(),
            "registers": core.registers,
            "memrefs": core.locals.iter().map(|&local| layout.locals[local]).chain(objects).collect::<Vec<_>>(),
            "rounding": format!("{:?}", core.rounding.unwrap_or(CoreRounding::Floor)),
        })
    });
    let objects =
        hardware.pools.iter().enumerate().flat_map(|(index, pool)| layout.buffers_of(index).zip(&pool.initial));
    let locals = layout.locals.iter().copied().zip(design.locals.iter().map(|local| &local.initial.bytes));
    json!({
        "kernel": kernel.map(|kernel| json!({"idle_cycles": cost::CALL_CYCLES, "shapes": shapes(kernel)})),
        "cores": cores.collect::<Vec<_>>(),
        "tile_words": layout.host,
        "initial": objects.chain(locals).filter(|(_, bytes)| bytes.iter().any(|&byte| byte != 0)).collect::<Vec<_>>(),
    })
}
