//! Lowering, over random layouts. The tests against GGML itself are in `tests/suite/ggml.rs`.

mod engines;
mod fusion;
mod products;
mod round_trip;

use std::path::Path;

use proptest::prelude::*;
use serde_json::{Value, json};

use self::engines::in_both_engines;
use super::Tensor;
use super::array::HostStep;
use super::execute::{Execution, Options, lower_all, run_lowered};
use super::graph::{Graph, GraphFile};
use super::lower::Lowered;
use crate::choice::Choice;
use crate::num::Element;

/// A view into a parent of its own, with gaps and in any order of dimensions.
#[derive(Clone, Debug)]
struct Layout {
    element: Element,
    order: Vec<usize>,
    /// Spare elements after each element, row, plane and block.
    gaps: [usize; 4],
    offset: usize,
}

struct Operand {
    ne: [usize; 4],
    /// These count elements, not bytes.
    strides: [usize; 4],
    offset: usize,
    parent: Tensor,
    node: Value,
}

fn layouts(elements: &'static [Element]) -> impl Strategy<Value = Layout> {
    let gap = || prop_oneof![3 => Just(0), 2 => 0..4usize];
    let order = prop_oneof![Just(vec![0, 1, 2, 3]), Just(vec![0, 1, 2, 3]).prop_shuffle()];
    (prop::sample::select(elements), order, [gap(), gap(), gap(), gap()], gap())
        .prop_map(|(element, order, gaps, offset)| Layout { element, order, gaps, offset })
}

/// Mostly small, with one dimension that may be past every wrap limit and a core's memory.
fn shapes() -> impl Strategy<Value = [usize; 4]> {
    let small = || prop_oneof![Just(1), 1..7usize];
    ([small(), small(), small(), small()], 0..4usize, prop_oneof![4 => 1..70usize, 1 => 1000..20_000usize]).prop_map(
        |(mut ne, axis, long)| {
            ne[axis] = 1;
            ne[axis] = long.min(60_000 / ne.iter().product::<usize>());
            ne
        },
    )
}

fn encode(element: Element, value: i64) -> Vec<u8> {
    match element {
        Element::F32 => (value as f32).to_le_bytes().into(),
        Element::F16 => half::f16::from_f32(value as f32).to_le_bytes().into(),
        Element::Bf16 => half::bf16::from_f32(value as f32).to_le_bytes().into(),
        _ => value.to_le_bytes()[..element.unit_bytes()].into(),
    }
}

impl Layout {
    /// The parent holds small whole numbers, so that every result is exact.
    fn operand(&self, name: &str, ne: [usize; 4]) -> Operand {
        let mut strides = [0; 4];
        let mut len = 1;
        for (&axis, gap) in self.order.iter().zip(self.gaps) {
            strides[axis] = len + gap;
            len = strides[axis] * ne[axis];
        }
        let size = self.element.unit_bytes();
        let parent = format!("{name}.parent");
        let values =
            (0..self.offset + len + self.gaps[3]).map(|at| (((at + name.len()) * 2_654_435_761) >> 13) as i64 % 19 - 9);
        let bytes: Vec<_> = values.flat_map(|value| encode(self.element, value)).collect();
        let node = json!({"name": name, "op": "VIEW", "src": [parent], "ne": ne, "nb": strides.map(|stride| stride * size), "offset": self.offset * size});
        Operand {
            ne,
            strides,
            offset: self.offset,
            parent: Tensor::new(parent, self.element, &[bytes.len() / size], bytes).unwrap(),
            node,
        }
    }
}

impl Operand {
    /// The position in the parent of an element, with the operand repeated where it is smaller.
    fn at(&self, index: [usize; 4]) -> usize {
        self.offset + (0..4).map(|axis| index[axis] % self.ne[axis] * self.strides[axis]).sum::<usize>()
    }
}

fn indices(ne: [usize; 4]) -> impl Iterator<Item = [usize; 4]> {
    (0..ne.iter().product())
        .map(move |flat: usize| std::array::from_fn(|axis| flat / ne[..axis].iter().product::<usize>() % ne[axis]))
}

/// It fails on a broken limit of the device and on a deadlock.
fn output(npu2: bool, operands: &[&Operand], node: Value, output: &str) -> Vec<f64> {
    let nodes: Vec<_> = operands.iter().map(|operand| operand.node.clone()).chain([node]).collect();
    let graph = json!({"device": if npu2 { "npu2" } else { "npu1" }, "nodes": nodes, "outputs": [output]});
    let inputs: Vec<_> = operands.iter().map(|operand| operand.parent.clone()).collect();
    in_both_engines(&graph.to_string(), &inputs).unwrap_or_else(|error| panic!("{error} in {graph}"))[0].values()
}

const ALL: &[Element] = &[Element::I8, Element::I16, Element::Bf16, Element::F32, Element::I32, Element::I64];
const INTEGERS: &[Element] = &[Element::I8, Element::I16, Element::I32];
const FLOATS: &[Element] = &[Element::Bf16, Element::F32];

proptest! {
    #[test]
    fn a_broadcast_sum_in_place_keeps_the_limits_and_the_bytes_beside_it(
        ne in shapes(), a in layouts(ALL), b in layouts(ALL), repeats in any::<[u8; 4]>(), npu2 in any::<bool>(),
    ) {
        let divisor = |axis: usize| [ne[axis], ne[axis], 1, (2..ne[axis]).find(|&size| ne[axis].is_multiple_of(size)).unwrap_or(1)][usize::from(repeats[axis] % 4)];
        let a = a.operand("a", ne);
        let b = b.operand("bb", std::array::from_fn(divisor));
        let mut expected = a.parent.values();
        let others = b.parent.values();
        indices(ne).for_each(|index| expected[a.at(index)] += others[b.at(index)]);
        let node = json!({"name": "sum", "op": "ADD", "src": ["bb", "a"], "inplace": "a"});
        prop_assert!(output(npu2, &[&a, &b], node, "a.parent") == expected);
    }

    #[test]
    fn a_copy_between_any_layouts_and_shapes_does_too(
        ne in shapes(), from in layouts(ALL), to in layouts(ALL), order in Just([0, 1, 2, 3]).prop_shuffle(), npu2 in any::<bool>(),
    ) {
        let from = from.operand("from", ne);
        let to = to.operand("to", order.map(|axis| ne[axis]));
        let values = from.parent.values();
        let mut expected = to.parent.values();
        indices(from.ne).zip(indices(to.ne)).for_each(|(source, target)| expected[to.at(target)] = values[from.at(source)]);
        let node = json!({"name": "copy", "op": "CPY", "src": ["from", "to"]});
        prop_assert!(output(npu2, &[&from, &to], node, "to.parent") == expected);
    }

    #[test]
    fn a_matrix_product_of_any_layouts_equals_the_plain_loops(
        (a, b, small_result) in prop_oneof![(layouts(INTEGERS), layouts(INTEGERS), any::<bool>()), (layouts(&[Element::F32]), layouts(FLOATS), Just(false))],
        [k, m, n] in prop_oneof![[1..40usize, 1..40, 1..40], [1..3000usize, 1..5, 1..5], [1..4usize, 1..3000, 1..9]],
        [planes, sharing] in [1..3usize, 1..3],
        npu2 in any::<bool>(),
    ) {
        let a = a.operand("a", [k, m, planes, 1]);
        let b = b.operand("bb", [k, n, planes * sharing, sharing]);
        let x = a.parent.values();
        let y = b.parent.values();
        let sum = |[row, column, plane, block]: [usize; 4]| (0..k).map(|inner| x[a.at([inner, row, plane / sharing, 0])] * y[b.at([inner, column, plane, block])]).sum::<f64>();
        let expected = indices([m, n, planes * sharing, sharing]).map(sum).map(|sum| if small_result { f64::from(sum as i64 as i8) } else { sum });
        let mut node = json!({"name": "product", "op": "MUL_MAT", "src": ["a", "bb"]});
        if small_result {
            node["type"] = Element::I8.name().into();
        }
        prop_assert!(output(npu2, &[&a, &b], node, "product") == expected.collect::<Vec<_>>());
    }

    #[test]
    fn row_operators_of_any_layout_equal_the_plain_loops(ne in shapes(), x in layouts(FLOATS), npu2 in any::<bool>()) {
        let x = x.operand("x", [ne[0], ne[1] * ne[2] * ne[3], 1, 1]);
        let parent = x.parent.values();
        let values: Vec<_> = indices(x.ne).map(|index| parent[x.at(index)]).collect();
        let last_largest = |row: &[f64]| (0..row.len()).max_by(|&a, &b| row[a].total_cmp(&row[b])).unwrap() as f64;
        let largest = output(npu2, &[&x], json!({"name": "y", "op": "ARGMAX", "src": ["x"]}), "y");
        prop_assert!(largest == values.chunks(ne[0]).map(last_largest).collect::<Vec<_>>());

        let shares = output(npu2, &[&x], json!({"name": "y", "op": "SOFT_MAX", "src": ["x"], "type": "f32"}), "y");
        for (row, shares) in values.chunks(ne[0]).zip(shares.chunks(ne[0])) {
            let sum: f64 = row.iter().map(|value| value.exp()).sum();
            prop_assert!(row.iter().zip(shares).all(|(value, share)| approx::abs_diff_eq!(share * sum / value.exp(), 1.0, epsilon = 1e-5)));
        }
    }
}

/// Lowers `x / row`, which is slow enough for many cores, over rows of `width`, lets `inspect` at the design, and runs it.
fn divide_rows(width: usize, rows: usize, inspect: impl FnOnce(&mut Lowered)) -> Execution {
    let dense = Layout { element: Element::F32, order: vec![0, 1, 2, 3], gaps: [0; 4], offset: 0 };
    let x = dense.operand("x", [width, rows, 1, 1]);
    let row = dense.operand("row", [width, 1, 1, 1]);
    let graph = json!({"device": "npu1", "nodes": [x.node, row.node, {"name": "y", "op": "DIV", "src": ["x", "row"]}], "outputs": ["y"]});
    let inputs = [x.parent, row.parent];
    let graph = Graph::new(&GraphFile::parse(&graph.to_string(), Path::new("")).unwrap(), &inputs, &[], &[]).unwrap();
    let options = Options::default();
    let mut lowered = lower_all(&graph, &options).unwrap();
    inspect(&mut lowered[2][0]);
    run_lowered(&graph, &lowered, options.mode, &mut ()).unwrap()
}

#[test]
fn a_corrupted_stride_changes_the_result() {
    let sound = divide_rows(5005, 40, |_| {});
    let corrupted = divide_rows(5005, 40, |lowered| {
        let mut patterns = lowered.design.sequence.iter_mut().filter_map(|step| {
            if let HostStep::Start(task) = step { Some(&mut task.transfers[0].pattern) } else { None }
        });
        let dimension = patterns.find_map(|pattern| {
            pattern.dimensions.iter_mut().find(|dimension| dimension.size > 1 && dimension.stride > 1)
        });
        dimension.unwrap().stride -= 1;
    });
    assert_eq!((corrupted.cycles, &corrupted.findings), (sound.cycles, &sound.findings));
    assert_ne!(corrupted.outputs, sound.outputs);
}

#[test]
fn a_broadcast_row_stays_in_the_cores_while_the_other_input_streams_past() {
    for (width, rows) in [(500, 500), (10, 5000), (20_000, 64)] {
        divide_rows(width, rows, |Lowered { design, .. }| {
            // The first two buffers are the inputs, and the others the output and filler.
            let sent = |name: &str| -> usize {
                let tasks =
                    design.tasks().map(|(_, task)| task).filter(|task| design.name_of(task.carrier).starts_with(name));
                tasks
                    .filter(|task| matches!(task.transfers[0].host_buffer(), Some(0 | 1)))
                    .map(|task| task.words())
                    .sum()
            };
            assert!(design.cores.len() > 4 && sent("in0") >= width * rows);
            // Each of the four columns gets the row once.
            assert!(sent("in1") <= 4 * width, "{} words of a row of {width}", sent("in1"));
        });
    }
}
