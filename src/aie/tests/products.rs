//! How good the designs for matrix products are.

use std::path::Path;

use serde_json::json;

use super::engines::in_both_engines;
use crate::aie::Tensor;
use crate::aie::array::Mode;
use crate::aie::execute::{DesignRun, Options, Outcome, lower_all};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::lower::Lowered;
use crate::choice::Choice;
use crate::num::Element;
use crate::num::modes::Formats;

fn text(device: &str) -> String {
    json!({"device": device, "nodes": [{"name": "y", "op": "MUL_MAT", "src": ["w", "x"]}], "outputs": ["y"]})
        .to_string()
}

struct Planned {
    lowered: Lowered,
    design: DesignRun,
    /// What the search expected.
    estimate: f64,
}

fn plan(device: &str, weights: Element, [k, m, n]: [usize; 3], bfp16: bool) -> Planned {
    let tensors = [Tensor::without_values("w", weights, &[k, m]), Tensor::without_values("x", Element::F32, &[k, n])]
        .map(Result::unwrap);
    let file = GraphFile {
        formats: Formats { bfp16, ..Formats::default() },
        ..GraphFile::parse(&text(device), Path::new("")).unwrap()
    };
    let graph = Graph::new(&file, &tensors, &[], &[]).unwrap();
    let options = Options::default();
    let lowered = lower_all(&graph, &options).unwrap().remove(0).remove(0);
    let design = Outcome::time(&lowered, Mode::RUN).unwrap().sound().unwrap();
    Planned { estimate: options.search(graph.device).estimate(&lowered.kernel.pass).unwrap(), lowered, design }
}

#[test]
fn blocks_take_fewer_cycles_than_bf16_for_a_token_and_at_most_twice_as_many_for_a_batch() {
    for device in ["npu1", "npu2"] {
        for (sizes, most) in
            [([2048, 2048, 1], 1.0), ([576, 1536, 1], 1.0), ([1024, 1024, 128], 2.0), ([256, 256, 64], 2.0)]
        {
            let types = [Element::Bf16, Element::Q8_0, Element::Q4_0];
            let [bf16, q8, q4] = types.map(|weights| plan(device, weights, sizes, false).design.run.cycles as f64);
            assert!(q8 < most * bf16 && q4 < most * bf16, "{sizes:?} on {device}: {bf16}, {q8} and {q4}");
        }
    }
}

#[test]
fn the_search_expects_about_what_is_simulated_and_no_design_beats_its_roofline() {
    for device in ["npu1", "npu2"] {
        for weights in [Element::F32, Element::Bf16, Element::Q4_0, Element::Q6K] {
            for sizes in [[256, 100, 1], [1024, 1024, 1], [512, 300, 7], [512, 512, 96], [1024, 768, 256]] {
                let Planned { design, estimate, .. } = plan(device, weights, sizes, false);
                let ratio = estimate / design.run.cycles as f64;
                println!("{device} {} {sizes:?}: {ratio:.2} of {} cycles", weights.name(), design.run.cycles);
                assert!((0.7..1.4).contains(&ratio) && design.roofline_cycles < design.run.cycles);
            }
        }
    }
}

#[test]
fn a_large_batch_stays_in_the_memory_tiles_and_bfp16_makes_it_faster() {
    let [k, m, n] = [1024, 2048, 512];
    let [plain, bfp16] = [false, true].map(|bfp16| plan("npu2", Element::Bf16, [k, m, n], bfp16));
    assert!(10 * plain.design.roofline_cycles > 7 * plain.design.run.cycles);
    assert!(3 * bfp16.design.run.cycles < 2 * plain.design.run.cycles);
    let design = &bfp16.lowered.design;
    assert!(design.fifos.iter().any(|fifo| fifo.repeats > 1));
    let moved: usize = design.tasks().map(|(_, task)| task.words()).sum();
    assert!(moved < 5 * (k * m / 2 + k * n + m * n), "{moved} words");
}

#[test]
fn weights_with_offsets_stay_accurate_where_all_factors_are_positive() {
    let [k, m] = [1024, 64];
    let noise = |at: usize| ((at * 2_654_435_761) >> 7 & 0xfff) as f32 / 4096.0;
    let weights: Vec<_> = (0..k * m).map(|at| noise(at * at) - 0.5).collect();
    let x: Vec<_> = (0..k).map(|at| 1.0 + noise(at)).collect();
    for element in Element::ALL.iter().map(|&(_, element)| element).filter(|element| element.is_quantised()) {
        let blocks = Tensor::new("w", element, &[k, m], element.block_type().unwrap().quantize_all(&weights)).unwrap();
        let truth = blocks.values();
        let factors = Tensor::new("x", Element::F32, &[k], bytemuck::cast_slice(&x).into()).unwrap();
        let sums = in_both_engines(&text("npu2"), &[blocks, factors]).unwrap()[0].values();
        let truth: Vec<f64> =
            truth.chunks(k).map(|row| row.iter().zip(&x).map(|(w, &x)| w * f64::from(x)).sum()).collect();
        let errors: f64 = sums.iter().zip(&truth).map(|(sum, truth)| (sum - truth).powi(2)).sum();
        let nmse = errors / truth.iter().map(|truth| truth * truth).sum::<f64>();
        assert!(nmse < 1e-4, "{}: {nmse}", element.name());
    }
}

#[test]
fn the_roofline_counts_every_plane() {
    let roofline = |planes: usize| {
        let tensors = ["w", "x"].map(|name| Tensor::without_values(name, Element::F32, &[64, 64, planes]).unwrap());
        let graph = Graph::new(&GraphFile::parse(&text("npu2"), Path::new("")).unwrap(), &tensors, &[], &[]).unwrap();
        graph.nodes[0].passes[0].roofline_cycles(graph.device)
    };
    // 2^18 multiply-adds of 132.24 cycles each, on 32 cores.
    assert_eq!([1, 3].map(roofline), [1_083_302, 3_249_906]);
}
