//! Designs whose values depend on what the host's descriptors, its memory or an unknown kernel hold.

use crate::common::column;
use crate::common::mlir::{Bench, numbers, one_core};
use serde_json::json;

const FORWARD: &str = "aie.objectfifo @in(%shim, {%memory}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
    aie.objectfifo @out(%memory, {%shim}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
    aie.objectfifo.link [@in] -> [@out] ([] [])";
const WAIT: &str = "aiex.npu.dma_wait {symbol = @out}";

fn design(declarations: &str, sequence: &[&str]) -> String {
    format!(
        "aie.device(npu1) {{
        %shim = aie.tile(0, 0)
        %memory = aie.tile(0, 1)
        {declarations}
        aie.runtime_sequence(%a: memref<8xi32>, %b: memref<8xi32>, %c: memref<8xi32>) {{ {} }}
        }}",
        sequence.join("\n")
    )
}

fn copy(buffer: &str, fifo: &str, id: usize) -> String {
    format!(
        "aiex.npu.dma_memcpy_nd(%{buffer}[0, 0, 0, 0][1, 1, 1, 8][0, 0, 0, 1]) {{id = {id} : i64, metadata = @{fifo}}} : memref<8xi32>"
    )
}

fn task(name: &str, buffer: &str) -> String {
    format!(
        "%{name} = aiex.dma_configure_task_for @in {{ aie.dma_bd(%{buffer} : memref<8xi32>, 0, 8) {{bd_id = 0 : i32}} aie.end }}"
    )
}

#[test]
fn a_descriptor_belongs_to_whoever_wrote_it_last() {
    let bench = Bench::new();
    let [t, u] = [task("t", "a"), task("u", "c")];
    let output = copy("b", "out", 1);
    let run = |sequence: &[&str]| bitbeat!("run", bench.design(&design(FORWARD, sequence)));
    let start_t = "aiex.dma_start_task(%t)";
    let free_t = "aiex.dma_free_task(%t)";
    let start_u = "aiex.dma_start_task(%u)";
    run(&[&t, start_t, &output, WAIT, free_t, &u, start_u, &output, WAIT]).exits(0);
    run(&[&t, &copy("c", "in", 0), start_t]).exits(1).says(&["has written over descriptor 0"]);
    run(&[&t, start_t, &output, WAIT, free_t, &u, start_t]).exits(1).says(&["has written over descriptor 0"]);
    run(&[&t, &u]).exits(1).says(&["not yet awaited or freed"]);
    // `u` is written while the channel has yet to read `t`, though it starts only afterwards.
    let long = copy("a", "in", 2).replace("[1, 1, 1, 8]", "[64, 1, 1, 8]");
    let slow = [&*long, &t, start_t, free_t, &u, &output, WAIT, start_u];
    run(&slow).exits(1).says(&["descriptor 0 is written on cycle"]);
}

#[test]
fn a_read_of_what_is_still_being_written_is_a_race_but_working_in_place_is_none() {
    let bench = Bench::new();
    let input = numbers(8, 0);
    let [a_in, b_out, b_in, c_out] =
        [("a", "in", 0), ("b", "out", 1), ("b", "in", 2), ("c", "out", 3)].map(|(a, b, id)| copy(a, b, id));
    let codes = |sequence: &[&str]| {
        let report = bench.call("run", &bench.design(&design(FORWARD, sequence)), &[&input], "--json").exits(0).json();
        column(&report["findings"], "code")
    };
    assert_eq!(codes(&[&a_in, &b_out, &b_in, &c_out, WAIT, WAIT])[0], "race");
    assert_eq!(codes(&[&copy("a", "out", 1), &a_in, WAIT]), json!([]));
    // `b` needs no input, since it is written first.
    assert_eq!(codes(&[&a_in, &b_out, WAIT, &b_in, &c_out, WAIT]), json!([]));
    assert_eq!(bench.output(&bench.path("design.mlir"), &[&input], "", "c"), input);
}

#[test]
fn a_join_sends_its_initial_values_first() {
    let join = "aie.objectfifo @in(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<4xi32>>
        aie.objectfifo @other(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<4xi32>>
        aie.objectfifo @out(%memory, {%shim}, 1 : i32) : !aie.objectfifo<memref<8xi32>> = [dense<[1, 2, 3, 4, 5, 6, 7, 8]> : memref<8xi32>]
        aie.objectfifo.link [@in, @other] -> [@out] ([0, 4] [])";
    let bench = Bench::new();
    let path = bench.design(&design(join, &[&copy("b", "out", 0), WAIT]));
    assert_eq!(bench.output(&path, &[], "", "b"), [1., 2., 3., 4., 5., 6., 7., 8.]);
}

#[test]
fn cores_that_run_for_ever_elsewhere_hide_no_leftover() {
    let endless = |tile, port| {
        format!(
            "aie.core(%{tile}) {{
            %c0 = arith.constant 0 : index
            %c1 = arith.constant 1 : index
            %ever = arith.constant 0xFFFFFFFF : index
            scf.for %i = %c0 to %ever step %c1 {{
              %x = aie.objectfifo.acquire @apart({port}, 1) : memref<8xi32>
              aie.objectfifo.release @apart({port}, 1)
            }}
            aie.end }}"
        )
    };
    let pair = "%p = aie.tile(0, 2)\n%q = aie.tile(0, 3)\naie.objectfifo @apart(%p, {%q}, 2 : i32) : !aie.objectfifo<memref<8xi32>>";
    let declarations = [FORWARD, pair, &endless("p", "Produce"), &endless("q", "Consume")].join("\n");
    let bench = Bench::new();
    let sequence = [&*copy("a", "in", 0), &copy("c", "in", 1), &copy("b", "out", 2), WAIT];
    bitbeat!("run", bench.design(&design(&declarations, &sequence)); "--max-steps 2000000")
        .exits(1)
        .says(&["left over"]);
}

#[test]
fn what_a_memory_tile_cannot_hold_goes_to_its_neighbour() {
    let bench = Bench::new();
    let large = design(&FORWARD.replace("8xi32", "96000xi32"), &[]);
    let report = bitbeat!("plan", bench.design(&large); "--json").exits(0).json();
    assert_eq!(column(&report["tiles"], "bytes"), json!([0, 384_000, 384_000]));
    bitbeat!("plan", bench.design(&large.replace("npu1", "npu1_1col"))).exits(1).says(&["needs 768000 bytes"]);
}

#[test]
fn what_only_the_text_shows_is_caught() {
    let bench = Bench::new();
    let plan = |text: &str| bitbeat!("plan", bench.design(text));
    let buffer = |address| format!("aie.buffer(%worker) {{address = {address} : i32}} : memref<4xi32>\n");
    plan(&one_core(["4xi32"; 2], &(buffer(2048) + &buffer(2064)), "")).exits(0);
    for buffers in [buffer(65530), buffer(2048) + &buffer(2060)] {
        plan(&one_core(["4xi32"; 2], &buffers, "")).exits(1).says(&["or overlaps another buffer"]);
    }
    plan(&one_core(["4xi32"; 2], "", "aie.objectfifo.release @in(Consume, 2)")).exits(1).says(&["but holds 1"]);
    let steps = ["aiex.npu.load_pdi {device_ref = @empty}", "aiex.npu.dma_wait {symbol = @out}"];
    plan(&(design(FORWARD, &steps) + "aie.device(npu1) @empty {}"))
        .exits(1)
        .says(&["the last device that the sequence loads is empty"]);
    plan("aie.device(npu1) { func.func @sequence() { aiex.ipu.sync\nreturn } }").exits(2).says(&["aiex.ipu.sync"]);
    bitbeat!("check", bench.design(&design(FORWARD, &[])); "--max-latency 100").says(&["the host starts no transfer"]);

    let rows = one_core(["4096xi8"; 2], "", "").replace("4096xi8", "8192xi8");
    let rows = bench.design(&rows.replace("[1, 1, 1, 4096][0, 0, 0, 1]", "[1, 1, 2, 4096][0, 0, 4096, 1]"));
    bitbeat!("plan", rows; "--mlir-aie 1.4.3").exits(0);
    bitbeat!("plan", rows; "--mlir-aie 1.3.1").exits(1).says(&["a size is 1024, and the limit is 1023"]);
}

#[test]
fn a_kernel_is_not_trusted_for_more_than_its_name_tells() {
    let bench = Bench::new();
    let input = numbers(16, 0);
    let signature = "(memref<16xi32>, memref<16xi32>, i32)";
    let with = |more: &str| {
        let call = format!("%n = arith.constant 64 : i32\nfunc.call @passThroughLine(%x, %y, %n) : {signature} -> ()");
        bench.design(&one_core(
            ["16xi32"; 2],
            &format!("func.func private @passThroughLine{signature}"),
            &(call + more),
        ))
    };
    assert_eq!(bench.output(&with(""), &[&input], "", "b"), input);
    assert!(bench.output(&with(""), &[&input], "--opaque passThroughLine", "b").iter().all(|value| value.is_nan()));
    bitbeat!("run", with(""); "--opaque passThrough").exits(2).says(&["--opaque", "passThroughLine"]);
    let branch = "\n%v = memref.load %y[%c0] : memref<16xi32>\n%t = arith.cmpi eq, %v, %n : i32\nscf.if %t { }";
    bitbeat!("run", with(branch); "--opaque passThroughLine").exits(2).says(&["cannot be simulated"]);
}

#[test]
fn a_length_in_bytes_is_warned_of() {
    let bench = Bench::new();
    let types = "(memref<256xi32>, memref<256xi32>, i32)";
    let run = |len: usize| {
        let body = format!("%n = arith.constant {len} : i32\nfunc.call @passThroughLine(%x, %y, %n) : {types} -> ()");
        bitbeat!(
            "run",
            bench.design(&one_core(["256xi32"; 2], &format!("func.func private @passThroughLine{types}"), &body))
        )
    };
    assert_eq!(run(256).exits(0).stderr, "");
    run(1024).exits(0).says(&["warning", "a BIT_WIDTH of 8", "overruns"]);
    run(272).exits(1);
}
