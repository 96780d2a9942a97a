//! Random designs before every witness. `scripts/compare-rtl` runs many more.

mod designs;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use designs::{Design, FOLDED};

use super::{Rig, Traffic, Verilog, csim};
use crate::hls::Timing;
use crate::hls::emit::cpp;
use crate::hls::emit::rtl::Names;
use crate::hls::plan::Plan;
use crate::io::tools::printed;
use crate::num::Rounding;
use crate::verify::sizing::Sizing;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn designs(draw: fn(u64, usize) -> Design, share: u64) -> impl Iterator<Item = (usize, Design)> {
    let numbers = setting("BITBEAT_FIRST", 0)..setting("BITBEAT_DESIGNS", 4).div_ceil(share);
    numbers.map(move |number| (number as usize, draw(setting("BITBEAT_SEED", 1), number as usize)))
}

fn tool(verilog: &Verilog, program: &str, arguments: &[&str]) -> String {
    let output =
        Command::new(program).args(arguments).args(verilog.modules()).current_dir(&verilog.folder).output().unwrap();
    assert!(output.status.success(), "{}", printed(&output));
    printed(&output)
}

/// What a design has that the whole set must.
fn features(plan: &Plan) -> BTreeSet<String> {
    let mut features = BTreeSet::new();
    for stage in &plan.stages {
        let sums = if stage.build.form().is_some() { stage.kernel.contraction() } else { None };
        let flags = [
            ("waits", stage.build.wait() > 0),
            ("rounding", sums.is_some_and(|sums| sums.accumulator.rounding() != Rounding::Trn)),
            ("saturation", sums.is_some_and(|sums| sums.accumulator.clamps())),
        ];
        let kind = format!(
            "{} {:?} {}",
            stage.kind(),
            stage.build.strategy(),
            if stage.build.reuse() > 1 { "shared" } else { "parallel" }
        );
        let words = flags
            .into_iter()
            .filter_map(|(name, has)| has.then_some(name))
            .chain(stage.folded)
            .chain(stage.build.form().map(|form| form.name()));
        features.extend(words.chain([stage.kind(), &kind]).map(str::to_owned));
    }
    features
}

#[test]
fn fifty_designs_have_every_kernel_and_folded_activation() {
    let seed = setting("BITBEAT_SEED", 1);
    let found: BTreeSet<_> = (0..50).flat_map(|number| features(&Design::draw(seed, number).plan)).collect();
    let dense = ["dense Latency parallel", "dense Latency shared", "dense Resource shared", "dot", "axpy", "plain"];
    for feature in FOLDED.iter().chain(&dense).chain(&["waits", "rounding", "saturation", "normalize", "softmax"]) {
        assert!(found.contains(*feature), "no {feature} in {found:?}");
    }
}

#[test]
fn any_random_design_can_be_written_as_verilog() {
    for number in 0..40 {
        for Design { plan, .. } in [Design::draw_any(1, number), Design::draw_streaming(1, number)] {
            crate::hls::emit::rtl::files(&plan).unwrap();
        }
    }
}

/// Holds the Verilog to the simulation, with and without trouble at the ports.
fn compare_in_verilator(number: usize, Design { plan, samples }: &Design) {
    let timing = Timing::of(plan).unwrap();
    let verilog = Verilog::emit(plan).unwrap();
    let rig = Rig::build(plan, &timing, &verilog, Traffic { stall: 1, ..Traffic::default() }, None, || {}).unwrap();
    let long = 3 * timing.interval as u32 + 2;
    for (gap, stall, input_interval) in
        [(0, 0, 0), (long, 0, 0), (0, long, 0), (long, long, long / 2), (2, 5 * long, 0)]
    {
        let session = rig.run(samples, Traffic { gap, stall, input_interval, seed: number as u64 }).unwrap();
        let tally = session.compare(|_| {}).unwrap();
        assert!(
            tally.first.is_none() && tally.hang.is_none() && tally.samples == 200,
            "design {number}, gaps {gap}, stalls {stall}: {tally:#?}"
        );
    }
    let counted = rig.count().unwrap().unwrap();
    assert_eq!((counted.latency, counted.interval), (timing.latency, timing.interval), "design {number}");
    println!("design {number}: {} layers equal in Verilator", plan.stages.len());
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn rtl_equals_the_simulation_in_every_bit_and_cycle() {
    for (number, design) in designs(Design::draw, 1).chain(designs(Design::draw_any, 2)) {
        compare_in_verilator(number, &design);
    }
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn rtl_delays_a_skip_from_the_input_and_keeps_the_order_of_one_depthwise_channel() {
    compare_in_verilator(0, &Design::draw_any(777, 6));
    compare_in_verilator(1, &Design::draw_streaming(777, 0));
}

#[test]
#[ignore = "needs Verilator; scripts/test installs it"]
fn streaming_rtl_finishes_with_the_least_depths_and_hangs_with_one_word_less() {
    for (number, mut design) in designs(Design::draw_streaming, 2) {
        let streams = design.plan.fifos();
        let sizing = Sizing::of(&design.plan, &Timing::of(&design.plan).unwrap()).unwrap();
        let mut depths: Vec<_> = sizing.streams.iter().map(|stream| stream.deadlock_free).collect();
        design.plan.set_depths(&streams, &depths);
        compare_in_verilator(number, &design);

        let Design { mut plan, samples } = design;
        let timing = Timing::of(&plan).unwrap();
        let Some(skip) = depths.iter_mut().find(|depth| **depth > 1) else { continue };
        *skip -= 1;
        plan.set_depths(&streams, &depths);
        let verilog = Verilog::emit(&plan).unwrap();
        let rig = Rig::build(&plan, &timing, &verilog, Traffic::default(), None, || {}).unwrap();
        let tally = rig.run(&samples, Traffic::default()).unwrap().compare(|_| {}).unwrap();
        // Both sides stop after the same words, on the same cycles.
        assert!(tally.first.is_none() && matches!(tally.hang, Some((0, _))), "design {number}: {tally:#?}");
        println!("design {number}: hangs as predicted");
    }
}

#[test]
#[ignore = "needs Verilator and Yosys; scripts/test installs them"]
fn rtl_is_clean_has_no_latch_and_has_the_planned_multipliers() {
    for (number, Design { plan, .. }) in
        designs(Design::draw, 1).chain(designs(Design::draw_any, 4)).chain(designs(Design::draw_streaming, 4))
    {
        let verilog = Verilog::emit(&plan).unwrap();
        let names = Names::of(&plan);
        for define in ["-DAP_CTRL_CHAIN", "-DNOTHING"] {
            assert_eq!(tool(&verilog, "verilator", &["--lint-only", "-Wall", define]), "", "design {number}");
        }
        let mut script = format!("hierarchy -check -top {}; proc -noopt; select -assert-none t:$*latch*", names.top);
        // A folded activation can have multipliers of its own, so its module stays apart.
        script += "; setattr -mod -set keep_hierarchy 1 *_layer *_layer_finish; flatten; check -assert";
        for (stage, name) in
            plan.stages.iter().zip(&names.stages).filter(|(stage, _)| stage.is_dense() && stage.script.is_none())
        {
            script += &format!("; select -assert-count {} {}_{name}_layer/t:$mul", stage.multipliers, names.top);
        }
        tool(&verilog, "yosys", &["-q", "-p", &script]);
        println!("design {number}: clean, with {} multipliers", plan.multipliers());
    }
}

#[test]
#[ignore = "needs g++ and hls4ml's headers; scripts/test installs them"]
fn emitted_cpp_equals_the_simulation_in_every_bit() {
    let headers = csim::headers(None, Path::new("")).unwrap();
    for (number, Design { plan, samples }) in
        designs(Design::draw, 1).chain(designs(Design::draw_any, 2)).chain(designs(Design::draw_streaming, 2))
    {
        let built = csim::build(&plan, &headers, || {}).unwrap();
        let (tally, _) = csim::run(&plan, &built, &cpp::test_data(&plan, &samples).unwrap()).unwrap();
        assert!(tally.first.is_none() && tally.samples == 200, "design {number}: {tally:#?}");
        println!("design {number}: {} values equal in C++", tally.values);
    }
}
