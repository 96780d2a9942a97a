//! Designs with locks, flows and DMA programs of their own.

use crate::common::mlir::{Bench, example, numbers};
use crate::common::{Outcome, found};

const LOCKS: &str = "programmed/locks";
const INPUT: &str =
    "aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<64xi32>";
const WAIT: &str = "aiex.npu.dma_wait {symbol = @out}";

fn doubled(input: &[f64]) -> Vec<f64> {
    input.iter().map(|value| 2.0 * value).collect()
}

fn run(edits: &[(&str, &str)]) -> Outcome {
    bitbeat!("run", Bench::new().edited(LOCKS, edits))
}

/// The example with its declarations and DMA programs replaced.
fn with_declarations(declarations: &str) -> String {
    let text = std::fs::read_to_string(example(LOCKS)).unwrap();
    format!("{}{declarations}\n{}", &text[..text.find("  %x = ").unwrap()], &text[text.find("  aie.core").unwrap()..])
}

/// Verilator vouches for the cycles of FIFOs, and so for these.
#[test]
fn a_design_has_the_values_and_the_cycles_of_the_fifos_that_it_spells_out() {
    let bench = Bench::new();
    let input = numbers(64, 0);
    assert_eq!(bench.output(&example(LOCKS), &[&input], "", "b"), doubled(&input));

    let fifos = "aie.objectfifo @in(%shim, {%worker}, 1 : i32) : !aie.objectfifo<memref<8xi32>>
        aie.objectfifo @out(%worker, {%shim}, 1 : i32) : !aie.objectfifo<memref<8xi32>>";
    let uses = [
        (
            "aie.use_lock(%x_full, AcquireGreaterEqual, 1)",
            "%x = aie.objectfifo.acquire @in(Consume, 1) : memref<8xi32>",
        ),
        (
            "aie.use_lock(%y_free, AcquireGreaterEqual, 1)",
            "%y = aie.objectfifo.acquire @out(Produce, 1) : memref<8xi32>",
        ),
        ("aie.use_lock(%x_free, Release, 1)", "aie.objectfifo.release @in(Consume, 1)"),
        ("aie.use_lock(%y_full, Release, 1)", "aie.objectfifo.release @out(Produce, 1)"),
    ];
    let with_fifos = uses.iter().fold(with_declarations(fifos), |text, (old, new)| text.replace(old, new));
    let figures = |design| {
        let report = bitbeat!("plan", design, "--json").exits(0).json();
        ["cycles", "latency", "interval", "tiles"].map(|key| report[key].clone())
    };
    assert_eq!(figures(example(LOCKS)), figures(bench.design(&with_fifos)));
}

#[test]
fn a_function_can_take_a_lock_and_a_core_can_read_a_global() {
    let bench = Bench::new();
    let declarations = "memref.global constant @offsets : memref<8xi32> = dense<[1, 2, 3, 4, 5, 6, 7, 8]>
        func.func @free(%lock: index) { aie.use_lock(%lock, Release, 1)\nreturn }
        aie.mem(";
    let sum = "%table = memref.get_global @offsets : memref<8xi32>
        %offset = memref.load %table[%i] : memref<8xi32>
        %twice = arith.addi %value, %offset";
    let edits = [
        ("aie.mem(", declarations),
        ("aie.use_lock(%x_free, Release, 1)", "func.call @free(%x_free) : (index) -> ()"),
        ("%twice = arith.addi %value, %value", sum),
    ];
    let input = numbers(64, 9);
    let expected: Vec<_> = (0..64).map(|index| input[index] + (index % 8 + 1) as f64).collect();
    assert_eq!(bench.output(&bench.edited(LOCKS, &edits), &[&input], "", "b"), expected);
}

#[test]
fn any_line_ends_give_the_same_values() {
    let bench = Bench::new();
    let input = numbers(64, 0);
    let text = std::fs::read_to_string(example(LOCKS)).unwrap();
    for line_end in ["\r\n", "\r"] {
        assert_eq!(bench.output(&bench.design(&text.replace('\n', line_end)), &[&input], "", "b"), doubled(&input));
    }
}

#[test]
fn a_hang_is_traced_through_locks_and_channels_to_its_cause() {
    run(&[("aie.use_lock(%x_free, Release, 1)", "")]).exits(1).says(&[
        "core_0_2 (line 42) waits for `x_full` to reach 1, but it is 0",
        "core_0_2 S2MM 0 (line 19) waits for `x_free`",
        "nothing releases it",
    ]);
    run(&[("aie.next_bd ^drain", "aie.next_bd ^end")])
        .exits(1)
        .says(&["8 of the 64 words expected on `out`", "MM2S 0 has moved 8 words, and has no descriptor left"]);
    run(&[("aie.flow(%worker, DMA : 0, %shim, DMA : 0)", "")]).exits(1).says(&["no flow joins shim_0_0 S2MM 0"]);
    run(&[("(%worker, 2) {init = 1", "(%worker, 2) {init = 0")])
        .exits(1)
        .says(&["so they wait for each other", "the initial value of a lock"]);
    run(&[("(%x_free, Release, 1)", "(%x_free, Release, 40)")]).exits(1).says(&["a lock counts from 0 to 63"]);
}

#[test]
fn a_buffer_that_no_lock_guards_is_a_race() {
    let early = "aie.use_lock(%x_free, Release, 1)\naie.use_lock(%y_free, AcquireGreaterEqual, 1)";
    let edits =
        [("      aie.use_lock(%x_free, Release, 1)\n", ""), ("aie.use_lock(%y_free, AcquireGreaterEqual, 1)", early)];
    run(&edits).exits(1).says(&["core_0_2 reads byte 0 of `x` while the DMA `core_0_2 S2MM 0` writes it"]);
}

#[test]
fn a_finite_chain_runs_as_often_as_it_is_repeated_and_then_the_next() {
    let bench = Bench::new();
    let input = numbers(64, 1);
    let reversed_halves = "aie.dma_start(MM2S, 0, ^drain, ^then, repeat_count = 2)
        ^then: aie.dma_start(MM2S, 0, ^turn, ^end, repeat_count = 4)
        ^turn: aie.use_lock(%y_full, AcquireGreaterEqual, 1)
        aie.dma_bd(%y : memref<8xi32>, 0, 8, [<size = 4, stride = 1>, <size = 2, stride = 4>])
        aie.use_lock(%y_free, Release, 1)
        aie.next_bd ^end";
    let design = bench.edited(
        LOCKS,
        &[("aie.dma_start(MM2S, 0, ^drain, ^end)", reversed_halves), ("aie.next_bd ^drain", "aie.next_bd ^end")],
    );
    let source = |index: usize| if index < 24 { index } else { index / 8 * 8 + index % 8 / 2 + index % 2 * 4 };
    let expected: Vec<_> = (0..64).map(|index| 2.0 * input[source(index)]).collect();
    assert_eq!(bench.output(&design, &[&input], "", "b"), expected);
    assert_eq!(found(&bitbeat!("plan", design, "--json").exits(0).json(), "second_run").len(), 1);
}

#[test]
fn what_mlir_aie_would_refuse_is_a_limit() {
    let fill = "aie.dma_bd(%x : memref<8xi32>, 0, 8)";
    let cases = [
        ("aie.lock(%worker, 3)", "aie.lock(%worker, 16)", "is not among its 16"),
        ("aie.lock(%worker, 3)", "aie.lock(%worker, 2)", "lock 2 of core_0_2 is taken"),
        ("aie.lock(%worker, 3)", "aie.lock(%shim, 3)", "cannot reach `y_full` on shim_0_0"),
        (
            "%x = aie.buffer(%worker)",
            "%near = aie.tile(0, 3)\n%x = aie.buffer(%near)",
            "core_0_2 S2MM 0 cannot reach `x` on core_0_3",
        ),
        ("aie.dma_start(S2MM, 0,", "aie.dma_start(S2MM, 2,", "there is no core_0_2 S2MM 2"),
        ("aie.mem(", "aie.memtile_dma(", "cannot stand on core_0_2"),
        (fill, &format!("{fill}\n{fill}"), "more than one `aie.dma_bd`"),
        (fill, &format!("{fill}\naie.use_lock(%y_full, Release, 1)"), "release only one"),
        (fill, &format!("{fill} {{bd_id = 16 : i32}}"), "names descriptor 16"),
        (fill, &format!("{fill} {{burst_length = 64 : i32}}"), "only a shim has a burst length"),
        (fill, "aie.dma_bd(%x : memref<8xi32>, 0, 8, [<size = 8, stride = 2>])", "reach element 14"),
        (
            fill,
            "aie.dma_bd(%x : memref<8xi32>, 0, 8, [<size = 6, stride = 1>], [<const_pad_before = 1, const_pad_after = 1>])",
            "can pad",
        ),
        ("@in(%shim,", "@in(%worker,", "which is no shim"),
        (
            "aie.shim_dma_allocation @in",
            "aie.flow(%shim, DMA : 1, %worker, DMA : 0)\naie.shim_dma_allocation @in",
            "shares a port with a circuit",
        ),
    ];
    for (old, new, message) in cases {
        bitbeat!("plan", Bench::new().edited(LOCKS, &[(old, new)]), "--json").exits(1).says(&["device_limit", message]);
    }
    run(&[(fill, "aie.dma_bd(%x : memref<8xi32>, 4, 8)")]).exits(1).says(&["reaches word 11 of a buffer of 8"]);
}

#[test]
fn the_host_can_give_a_tile_its_tasks_as_text_or_as_registers() {
    let bench = Bench::new();
    let input = numbers(64, 2);
    let text = std::fs::read_to_string(example(LOCKS)).unwrap();
    let program = &text[text.find("  aie.mem").unwrap()..text.find("  aie.core").unwrap()];
    let with_sequence = |declarations: &str, sequence: &str| {
        let addresses = [("%x = aie.buffer(%worker)", 1024), ("%y = aie.buffer(%worker)", 2048)];
        let text = addresses.iter().fold(text.clone(), |text, (buffer, at)| {
            text.replace(buffer, &format!("{buffer} {{address = {at} : i32}}"))
        });
        bench.design(&text.replace(program, declarations).replace(INPUT, sequence))
    };

    let chain = "aie.bd_chain @block(%buffer: memref<8xi32>, %before: index, %after: index) {
        aie.use_lock(%before, AcquireGreaterEqual, 1)
        aie.dma_bd(%buffer : memref<8xi32>, 0, 8)
        aie.use_lock(%after, Release, 1)
        aie.end }\n";
    let tasks = format!(
        "%fill = aiex.dma_configure_task(%worker, S2MM, 0) {{
            aie.use_lock(%x_free, AcquireGreaterEqual, 1)
            aie.dma_bd(%x : memref<8xi32>, 0, 8)
            aie.use_lock(%x_full, Release, 1)
            aie.end }} {{repeat_count = 7 : i32}}
        aiex.dma_start_task(%fill)
        %drain = aiex.dma_start_bd_chain @block(%y, %y_full, %y_free) : (memref<8xi32>, index, index) on (%worker, MM2S, 0) {{repeat_count = 7 : i32}}
        {INPUT}"
    );
    assert_eq!(bench.output(&with_sequence(chain, &tasks), &[&input], "", "b"), doubled(&input));

    // The words follow AMD's register reference. The second descriptor has 8 words from word 512, acquires lock 3 with -1,
    // releases lock 2 with 1, and is its own next.
    let words =
        "memref.global \"private\" constant @drain : memref<6xi32> = dense<[0x800008, 0, 0, 0, 0, 0x0E045FE3]>\n";
    let registers = "aiex.npu.writebd {column = 0 : i32, row = 2 : i32, bd_id = 0 : i32, buffer_length = 8 : i32, buffer_offset = 1024 : i32,
            lock_acq_enable = 1 : i32, lock_acq_id = 0 : i32, lock_acq_val = -1 : i32, lock_rel_id = 1 : i32, lock_rel_val = 1 : i32, valid_bd = 1 : i32}
        aiex.npu.push_queue(0, 2, S2MM : 0) {bd_id = 0 : i32, repeat_count = 7 : i32, issue_token = false}
        %words = memref.get_global @drain : memref<6xi32>
        aiex.npu.blockwrite(%words) {address = 0x21d020 : ui32} : memref<6xi32>
        aiex.npu.write32 {address = 0x1de14 : ui32, column = 0 : i32, row = 2 : i32, value = 1 : ui32}
        aiex.npu.writebd {column = 0 : i32, row = 0 : i32, bd_id = 5 : i32, buffer_length = 32 : i32, d0_size = 4 : i32, d0_stride = 7 : i32,
            iteration_size = 1 : i32, iteration_stride = 31 : i32, valid_bd = 1 : i32}
        aiex.npu.address_patch {addr = 0x1d0a4 : ui32, arg_idx = 0 : i32, arg_plus = 0 : i32}
        aiex.npu.write32 {address = 0x1d214 : ui32, value = 0x10005 : ui32}";
    let expected: Vec<_> = (0..64).map(|index| 2.0 * input[index / 32 * 32 + index % 4 * 8 + index % 32 / 4]).collect();
    assert_eq!(bench.output(&with_sequence(words, registers), &[&input], "", "b"), expected);
    // Since 1.4.3 the numbers are operands.
    let operands = [
        (
            "aiex.npu.push_queue(0, 2, S2MM : 0) {bd_id = 0 : i32, repeat_count = 7 : i32, issue_token = false}",
            "aiex.npu.push_queue(0, 2, S2MM : 0) bd_id %zero repeat %seven {issue_token = false} : i32, i32",
        ),
        (
            " {addr = 0x1d0a4 : ui32, arg_idx = 0 : i32, arg_plus = 0 : i32}",
            "(%zero : i32) {addr = 0x1d0a4 : ui32, arg_idx = 0 : i32}",
        ),
        (" {address = 0x1d214 : ui32, value = 0x10005 : ui32}", "(%queue, %task) : i32, i32"),
    ];
    let constants = [("zero", 0), ("seven", 7), ("queue", 0x1d214), ("task", 0x10005)];
    let constants = constants.map(|(name, value)| format!("%{name} = arith.constant {value} : i32\n")).concat();
    let newer = operands.iter().fold(constants + registers, |text, (old, new)| text.replace(old, new));
    assert!(operands.iter().all(|(_, new)| newer.contains(new)));
    assert_eq!(bench.output(&with_sequence(words, &newer), &[&input], "", "b"), expected);
    let unpatched = registers.replace("arg_idx = 0", "arg_idx = 2");
    bitbeat!("run", with_sequence(words, &unpatched)).exits(1).says(&["the address of no argument"]);
    let unknown = "aiex.npu.write32 {address = 0x232000 : ui32, value = 1 : ui32}";
    bitbeat!("run", with_sequence("", unknown)).refuses(&["not supported on the register 0x32000 of core_0_2"]);
}

/// As IRON's `WorkerRuntimeBarrier` does it.
#[test]
fn the_host_can_write_a_parameter_between_two_transfers_behind_a_lock() {
    let bench = Bench::new();
    let half = |offset: usize| {
        let copy = INPUT.replace("[0, 0, 0, 0][1, 1, 1, 64]", &format!("[0, 0, 0, {offset}][1, 1, 1, 32]"));
        format!("{copy}\n{}\n{WAIT}", copy.replace("%a", "%b").replace("id = 0", "id = 1").replace("@in", "@out"))
    };
    let sequence = format!(
        "aiex.set_lock(%barrier, 0)\naiex.npu.rtp_write(@factor, 0, 3)\naiex.set_lock(%barrier, 1)\n{}
        aiex.npu.maskwrite32 {{buffer = @factor, address = 0 : ui32, value = 0xff : ui32, mask = 4 : ui32}}\n{}",
        half(0),
        half(32)
    );
    let text = std::fs::read_to_string(example(LOCKS)).unwrap();
    let edits = [
        (&text[text.find(INPUT).unwrap()..text.find(WAIT).unwrap() + WAIT.len()], &*sequence),
        ("%x = ", "%barrier = aie.lock(%worker)\n%factor = aie.buffer(%worker) : memref<1xi32>\n%x = "),
        ("scf.for %block", "aie.use_lock(%barrier, Acquire, 1)\nscf.for %block"),
        (
            "%twice = arith.addi %value, %value",
            "%by = memref.load %factor[%c0] : memref<1xi32>\n%twice = arith.muli %value, %by",
        ),
    ];
    let input = numbers(64, 3);
    let expected: Vec<_> = (0..64).map(|index| input[index] * if index < 32 { 3.0 } else { 7.0 }).collect();
    assert_eq!(bench.output(&bench.edited(LOCKS, &edits), &[&input], "", "b"), expected);
}

#[test]
fn two_cores_can_share_a_buffer_beside_fifos() {
    let bench = Bench::new();
    let design = |guard: &str| {
        format!(
            "aie.device(npu2) {{
            %shim = aie.tile(0, 0)
            %first = aie.tile(0, 2)
            %second = aie.tile(0, 3)
            %between = aie.buffer(%first) : memref<8xi32>
            %ready = aie.lock(%first)
            aie.objectfifo @in(%shim, {{%first}}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
            aie.objectfifo @out(%second, {{%shim}}, 2 : i32) : !aie.objectfifo<memref<8xi32>>
            aie.core(%first) {{
                %x = aie.objectfifo.acquire @in(Consume, 1) : memref<8xi32>
                {guard}
                memref.copy %x, %between : memref<8xi32> to memref<8xi32>
                aie.use_lock(%ready, Release, 1)
                aie.objectfifo.release @in(Consume, 1)
                aie.end }}
            aie.core(%second) {{
                %y = aie.objectfifo.acquire @out(Produce, 1) : memref<8xi32>
                aie.use_lock(%ready, AcquireGreaterEqual, 1)
                memref.copy %between, %y : memref<8xi32> to memref<8xi32>
                aie.objectfifo.release @out(Produce, 1)
                aie.end }}
            aie.runtime_sequence(%a: memref<8xi32>, %b: memref<8xi32>) {{
                {}
                {}
                {WAIT} }} }}",
            INPUT.replace("64]", "8]").replace("64xi32", "8xi32"),
            INPUT
                .replace("64]", "8]")
                .replace("64xi32", "8xi32")
                .replace("%a", "%b")
                .replace("id = 0", "id = 1")
                .replace("@in", "@out"),
        )
    };
    let input = numbers(8, 4);
    assert_eq!(bench.output(&bench.design(&design("")), &[&input], "", "b"), input);
    bitbeat!("run", bench.design(&design("aie.use_lock(%ready, Release, 1)")))
        .exits(1)
        .says(&["core_0_3 reads byte 0 of `between` while core_0_2 writes it"]);
    bitbeat!("emit", bench.design(&design("")), "--to", "rtl", "--out", bench.path("rtl"))
        .refuses(&["locks of its own", "not supported in Verilog"]);
}

#[test]
fn tracing_changes_neither_values_nor_cycles() {
    let bench = Bench::new();
    let declarations = "aie.packet_flow(1) { aie.packet_source<%worker, Trace : 0> aie.packet_dest<%shim, DMA : 1> } {keep_pkt_header = true}
        aie.trace @events(%worker) {
            aie.trace.packet id=1 type=core
            aie.trace.event<\"LOCK_STALL\">
            aie.trace.start broadcast=15
        }
        aie.mem(";
    let sequence = format!(
        "aie.trace.start_config @events
        aiex.npu.write32 {{address = 0x340d0 : ui32, column = 0 : i32, row = 2 : i32, value = 65536 : ui32}}
        aiex.npu.writebd {{column = 0 : i32, row = 0 : i32, bd_id = 15 : i32, buffer_length = 2048 : i32, valid_bd = 1 : i32}}
        aiex.npu.address_patch {{addr = 0x1d1e4 : ui32, arg_idx = 4 : i32, arg_plus = 0 : i32}}
        aiex.npu.write32 {{address = 0x1d20c : ui32, value = 15 : ui32}}
        {INPUT}"
    );
    let traced = bench.edited(LOCKS, &[("aie.mem(", declarations), (INPUT, &sequence)]);
    let input = numbers(64, 5);
    assert_eq!(bench.output(&traced, &[&input], "", "b"), doubled(&input));
    let [plain, traced] = [example(LOCKS), traced].map(|design| bitbeat!("plan", design, "--json").exits(0).json());
    assert_eq!(traced["cycles"], plain["cycles"]);
    assert_eq!(found(&traced, "trace").len(), 1);
    let event = "aie.trace.event<\"LOCK_STALL\">";
    let cases = [
        ("id=1", "id=32", "from 1 to 31"),
        ("LOCK_STALL", "LOCK_STALLS", "no event `LOCK_STALLS`; the nearest name is `LOCK_STALL`"),
        (event, "aie.trace.event<ShimTileEventAIE2::TRUE>", "no event of this tile"),
        (event, "aie.trace.port<0> port=DMA channel=6 direction=MM2S", "no such channel"),
        (event, "aie.trace.combo_event<2> <\"LOCK_STALL\"> AND <\"COMBO_EVENT_1\">", "slots 0 and 1"),
        (event, "aie.trace.edge_event<0> event=<\"EDGE_DETECTION_EVENT_1\"> trigger=RISING", "another edge"),
    ];
    for (old, new, rule) in cases {
        bitbeat!("plan", bench.edited(LOCKS, &[("aie.mem(", &declarations.replace(old, new))])).exits(1).says(&[rule]);
    }
}

#[test]
fn a_sequence_can_load_several_devices_in_turn() {
    let bench = Bench::new();
    let doubler = std::fs::read_to_string(example(LOCKS)).unwrap().replace("(npu1_1col)", "(npu1_1col) @doubler");
    let squarer = doubler.replace("@doubler", "@squarer").replace("arith.addi", "arith.muli");
    let half = "memref<64xi32, strided<[1], offset: 64>>";
    let main = format!(
        "aie.device(npu1_1col) {{
        aie.runtime_sequence(%a: memref<64xi32>, %b: memref<128xi32>) {{
            %low = memref.subview %b[0] [64] [1] : memref<128xi32> to memref<64xi32, strided<[1]>>
            %view = memref.subview %b[64] [64] [1] : memref<128xi32> to {half}
            %high = memref.reinterpret_cast %view to offset: [0], sizes: [64], strides: [1] : {half} to memref<64xi32>
            aiex.configure @doubler {{ aiex.run @sequence(%a, %low) : (memref<64xi32>, memref<64xi32>) }}
            aiex.configure @squarer {{ aiex.run @sequence(%low, %high) : (memref<64xi32>, memref<64xi32>) }}
        }} }}"
    );
    let design = bench.design(&[&*main, &doubler, &squarer].join("\n"));
    let input = numbers(64, 6);
    let expected: Vec<_> = doubled(&input).into_iter().chain(input.iter().map(|value| 4.0 * value * value)).collect();
    assert_eq!(bench.output(&design, &[&input], "", "b"), expected);
    let cycles = |flags: &str| {
        bench.call("plan", &design, &[], &format!("--json {flags}")).exits(0).json()["cycles"].as_u64().unwrap()
    };
    assert_eq!(cycles(""), cycles("--device doubler") + cycles("--device squarer:sequence"));
    bitbeat!("sweep", design).refuses(&["loads several devices"]);

    let endless = doubler
        .replace(WAIT, "aiex.configure @doubler { aiex.run @sequence(%a, %b) : (memref<64xi32>, memref<64xi32>) }");
    bitbeat!("plan", bench.design(&endless)).refuses(&["nested more than 32 deep"]);
}

#[test]
fn a_circuit_can_be_routed_from_switch_to_switch() {
    let bench = Bench::new();
    let routed = "%memory = aie.tile(0, 1)
        aie.shim_mux(%shim) { aie.connect<DMA : 0, North : 3> }
        aie.switchbox(%shim) { aie.connect<South : 3, North : 1> }
        aie.switchbox(%memory) { aie.connect<South : 1, North : 1> }
        aie.switchbox(%worker) { aie.connect<South : 1, DMA : 0> }";
    let flow = "aie.flow(%shim, DMA : 0, %worker, DMA : 0)";
    let input = numbers(64, 7);
    assert_eq!(bench.output(&bench.edited(LOCKS, &[(flow, routed)]), &[&input], "", "b"), doubled(&input));
    run(&[(flow, &routed.replace("South : 1, DMA", "South : 2, DMA"))])
        .exits(1)
        .says(&["no flow joins core_0_2 S2MM 0"]);
}

#[test]
fn the_host_can_pass_blocks_of_bfp16_and_buffers_of_an_open_length() {
    let bench = Bench::new();
    let design = |device: &str, element: &str, of: &str| {
        let task = |name: &str, pattern: &str| {
            format!(
                "%{name}_task = aiex.dma_configure_task_for @{name} {{ aie.dma_bd(%{name} : memref<{of}x{element}>, 0, 8{pattern}) aie.end }} {{issue_token = true}}
                aiex.dma_start_task(%{name}_task)\n"
            )
        };
        bench.design(&format!(
            "aie.device({device}) {{
            %shim = aie.tile(0, 0)
            %memory = aie.tile(0, 1)
            aie.objectfifo @a(%shim, {{%memory}}, 2 : i32) : !aie.objectfifo<memref<4x{element}>>
            aie.objectfifo @b(%memory, {{%shim}}, 2 : i32) : !aie.objectfifo<memref<4x{element}>>
            aie.objectfifo.link [@a] -> [@b] ([] [])
            aie.runtime_sequence(%a: memref<{of}x{element}>, %b: memref<{of}x{element}>) {{ {}{} aiex.dma_await_task(%b_task) }} }}",
            task("a", ", [<size = 2, stride = 8>, <size = 4, stride = 1>]"),
            task("b", "")
        ))
    };
    let input = numbers(12, 8);
    assert_eq!(bench.output(&design("npu1", "i32", "?"), &[&input], "", "b"), [&input[..4], &input[8..]].concat());
    // A block has 9 bytes.
    let block = "!aiex.bfp<\"v8bfp16ebs8\">";
    let bytes: Vec<_> = (0..108).map(f64::from).collect();
    assert_eq!(
        bench.output(&design("npu2", block, "12"), &[&bytes], "", "b"),
        [&bytes[..36], &bytes[72..], &[0.0; 36]].concat()
    );
    bitbeat!("plan", design("npu1", block, "12")).exits(1).says(&["npu1 has no BFP16"]);
}
