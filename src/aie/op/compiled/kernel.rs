//! The kernel of a CUSTOM node. It cuts each tile into calls of the user's function, and keeps what they report.

use std::cell::RefCell;
use std::collections::BTreeMap;

use half::{bf16, f16};
use serde_json::{Value, json};

use super::call::{Form, Function, Operand};
use crate::aie::array::Fault;
use crate::aie::compiled::{CoreModes, Remark, Returned, Sessions, counted_cycles_note};
use crate::aie::cost::{self, CALL_CYCLES, Work};
use crate::aie::lower::{Compute, Cpp, TileMemory, UserCalls};
use crate::choice::Choice;
use crate::finding::{Code, Severity};
use crate::num::Element;
use crate::num::modes::{CoreRounding, Saturation};

pub(super) struct CompiledCalls {
    function: Function,
    is_rounding_set: bool,
    /// The call whose operations give the cycles. A plan has no values, so it is made on ones.
    counted: Result<Returned, Fault>,
    calls: UserCalls,
    run: RefCell<Run>,
}

/// What the calls of one run have left.
#[derive(Default)]
struct Run {
    /// No call leaves a state, so one process stands for all cores.
    sessions: Sessions,
    /// No call is made after the first fault.
    fault: Option<Fault>,
    /// By their topics.
    remarks: BTreeMap<String, Remark>,
    longest_call: Option<u64>,
}

impl Run {
    fn add_remarks(&mut self, remarks: Vec<Remark>) {
        for remark in remarks {
            self.remarks.entry(format!("{:?} {}", remark.code, remark.topic)).or_insert(remark);
        }
    }
}

fn ones(Operand { element, label }: &Operand) -> Vec<u8> {
    let one = match element {
        Element::F32 => 1f32.to_bits().into(),
        Element::F16 => f16::ONE.to_bits().into(),
        Element::Bf16 => bf16::ONE.to_bits().into(),
        _ => 1u64,
    };
    one.to_le_bytes()[..element.unit_bytes()].repeat(label.bytes / element.unit_bytes())
}

/// The values at `indices`, one after another.
fn picked(bytes: &[u8], element: Element, indices: impl Iterator<Item = usize>) -> Vec<u8> {
    let size = element.unit_bytes();
    indices.flat_map(|index| &bytes[index * size..][..size]).copied().collect()
}

/// A compiler may order the operands of one sum in two ways, which can give two NaNs.
fn are_the_same(element: Element, first: &[u8], second: &[u8]) -> bool {
    let is_nan = |value: &[u8]| element.floats(value)[0].is_nan();
    let mut pairs = first.chunks(element.unit_bytes()).zip(second.chunks(element.unit_bytes()));
    pairs.all(|(one, other)| one == other || (is_nan(one) && is_nan(other)))
}

impl CompiledCalls {
    pub fn new(function: Function, is_rounding_set: bool) -> Self {
        let modes = CoreModes::new(Some(CoreRounding::TiesEven), Saturation::None);
        let counted = function.call(&mut Sessions::default(), modes, function.sources().iter().map(ones).collect());
        let counted = counted.map(|(_, returned)| returned);
        // With no count, the node runs only under --kernel-cycles, and this figure only chooses its tiles.
        let cycles = counted.as_ref().map_or(CALL_CYCLES + function.len as u64, |call| call.occupancy.cycles());
        let source = format!("estimate: the operations of a call on ones, in {}", function.kernel.file.display());
        let calls = UserCalls { len: function.len, cycles, source };
        Self { function, is_rounding_set, counted, calls, run: RefCell::default() }
    }

    /// The bytes of the tile's output.
    fn results(&self, tile: &TileMemory, run: &mut Run) -> Result<Vec<u8>, Fault> {
        let function = &self.function;
        let modes = CoreModes::new(self.is_rounding_set.then_some(tile.modes.rounding), tile.modes.saturation);
        let spread = |(input, source): (usize, &Operand)| {
            let bytes = tile.bytes(input);
            let indices = tile.broadcast(input, (0..bytes.len() / source.element.unit_bytes()).collect());
            picked(&bytes, source.element, indices.into_iter())
        };
        let columns: Vec<_> = function.sources().iter().enumerate().map(spread).collect();
        let sources_at = |indices: &[usize]| {
            let sources = columns.iter().zip(function.sources());
            sources.map(|(column, source)| picked(column, source.element, indices.iter().copied())).collect()
        };

        let values: usize = tile.extents.iter().product();
        let element = function.result().element;
        let mut results = Vec::new();
        for first in (0..values).step_by(function.len) {
            // A short call repeats its last value. A zero might be a divisor.
            let indices: Vec<_> = (first..first + function.len).map(|index| index.min(values - 1)).collect();
            let (mut result, returned) = function.call(&mut run.sessions, modes, sources_at(&indices))?;
            run.add_remarks(returned.remarks(&function.name, &function.labels(), true));
            run.longest_call = run.longest_call.max(Some(returned.occupancy.cycles()));
            if function.form == Form::Elementwise {
                // Half of the values, in other places and among other neighbours, must give the same results.
                let places = (0..function.len).rev().map(|place| place / 2);
                let moved: Vec<_> = places.clone().map(|place| indices[place]).collect();
                let (again, _) = function.call(&mut run.sessions, modes, sources_at(&moved))?;
                if !are_the_same(element, &again, &picked(&result, element, places)) {
                    let what = "is not elementwise: a result depends on its place in the call, or on other values";
                    return Err(function.fault(Code::Tiling, what, "give the node \"form\": \"rows\""));
                }
                result.truncate((values - first) * element.unit_bytes());
            }
            results.append(&mut result);
        }
        Ok(results)
    }

    /// What there is to say of cycles that the user has not given.
    fn remarks_on_cycles(&self, longest_call: Option<u64>) -> Vec<Fault> {
        let name = &self.function.name;
        let counted = self.calls.cycles;
        let note = Fault::new(Code::Estimate, 0, counted_cycles_note(&format!("`{name}`")));
        let mut remarks = vec![Fault { severity: Severity::Note, ..note }];
        if let Some(longest) = longest_call.filter(|&longest| longest != counted) {
            let what = format!(
                "does work that depends on its values. The report has the {counted} cycles of a call on ones, but its \
                 longest call here counts {longest}"
            );
            let cure = format!("give --kernel-cycles {name}={longest}");
            remarks.push(self.function.fault(Code::Estimate, &what, &cure).warning());
        }
        remarks
    }
}

impl Compute for CompiledCalls {
    fn name(&self) -> String {
        self.function.name.clone()
    }

    /// The function gets each operand's bits as they are, so no conversion of f16 comes before or after it.
    fn is_arithmetic(&self) -> bool {
        false
    }

    fn is_vector(&self) -> bool {
        true
    }

    fn work(&self, extents: &[usize]) -> Vec<Work> {
        let each = cost::estimated(self.calls.cycles.try_into().unwrap_or(u32::MAX), "the operations of a call");
        vec![(each, self.calls.count(extents))]
    }

    fn run(&self, tile: &mut TileMemory) {
        let run = &mut *self.run.borrow_mut();
        if run.fault.is_none() {
            match self.results(tile, run) {
                Ok(results) => return tile.put_bytes(&results),
                Err(fault) => run.fault = Some(fault),
            }
        }
        // The fault ends the run after this pass, so nothing reads these.
        let values: usize = tile.extents.iter().product();
        let results = if self.function.form == Form::Reduction { values / self.function.len } else { values };
        tile.put_bytes(&vec![0; results * self.function.result().element.unit_bytes()]);
    }

    fn user_calls(&self) -> Option<&UserCalls> {
        Some(&self.calls)
    }

    fn take_faults(&self, are_cycles_given: bool) -> Vec<Fault> {
        let function = &self.function;
        let mut run = self.run.take();
        if let Some(fault) = run.fault {
            return vec![fault];
        }
        match &self.counted {
            Err(fault) if !are_cycles_given => {
                let message = format!("on sources of ones, with which its cycles are counted, {}", fault.message);
                let cure = fault.cure.as_deref().unwrap_or_default();
                let cure = format!("{cure}; or if it never gets such values, give --kernel-cycles {}=N", function.name);
                return vec![Fault::new(fault.code, 0, message).cure(cure)];
            }
            Ok(returned) if run.longest_call.is_none() => {
                run.add_remarks(returned.remarks(&function.name, &function.labels(), true));
            }
            _ => {}
        }
        let remarks = run.remarks.into_values().map(|remark| Fault::new(remark.code, 0, remark.message).warning());
        let mut faults: Vec<_> = remarks.chain(self.remarks_on_cycles(run.longest_call)).collect();
        if are_cycles_given {
            faults.retain(|fault| fault.code != Code::Estimate);
        }
        faults
    }

    fn recipe(&self) -> Value {
        let Function { name, form, len, .. } = &self.function;
        json!({"custom": {"kernel": name, "form": form.name(), "len": len}})
    }

    fn cpp(&self) -> Option<Cpp> {
        None
    }
}
