//! What mlir-aie's verifiers refuse in each release, and what goes wrong outside a single run.

use serde_json::json;

use crate::common::column;
use crate::common::mlir::{Bench, numbers, one_core};

const OLD: &str = "--mlir-aie 1.3.1";
const NEW: &str = "--mlir-aie 1.4.3";

/// 2400 words pass through a memory tile, after these edits of the text.
fn forward(edits: &[(&str, &str)]) -> String {
    let text = "aie.device(npu1) {
      %shim = aie.tile(0, 0)
      %memory = aie.tile(0, 1)
      aie.objectfifo @in(%shim, {%memory}, 1 : i32) : !aie.objectfifo<memref<2400xi32>>
      aie.objectfifo @out(%memory, {%shim}, 1 : i32) {} : !aie.objectfifo<memref<2400xi32>>
      aie.objectfifo.link [@in] -> [@out] ([] [])
      aie.runtime_sequence(%a: memref<9600xi32>, %b: memref<96000xi32>) {
        aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 2400][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<9600xi32>
        aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, 2400][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<96000xi32>
        aiex.npu.dma_wait {symbol = @out}
      }
    }";
    edits.iter().fold(text.into(), |text: String, (old, new)| {
        assert!(text.contains(old), "no `{old}`");
        text.replace(old, new)
    })
}

/// The severity, the code and the message of each error and warning of a plan.
fn plan(text: &str, flags: &str) -> Vec<String> {
    let bench = Bench::new();
    let report = bench.call("plan", &bench.design(text), &[], &format!("{flags} --json")).json();
    let line = |finding: &serde_json::Value| {
        ["severity", "code", "message"].map(|key| finding[key].as_str().unwrap()).join(" ")
    };
    report["findings"].as_array().unwrap().iter().filter(|finding| finding["severity"] != "note").map(line).collect()
}

#[track_caller]
fn assert_finds(text: &str, flags: &str, start: &str) {
    let found = plan(text, flags);
    let is_as_expected = if start.is_empty() { found.is_empty() } else { found.iter().any(|it| it.starts_with(start)) };
    assert!(is_as_expected, "{flags}: wanted `{start}`, found {found:#?}");
}

#[test]
fn each_release_refuses_what_its_verifiers_do() {
    let turned =
        |dimensions: &str| forward(&[("@out(%memory,", &format!("@out(%memory dimensionsToStream [{dimensions}],"))]);
    let burst =
        |length, device| forward(&[("@in}", &format!("@in, burst_length = {length} : i64}}")), ("npu1", device)]);
    let repeated = forward(&[
        ("{} :", "{repeat_count = 32 : i32} :"),
        ("(%b[0, 0, 0, 0][1, 1, 1, 2400]", "(%b[0, 0, 0, 0][1, 1, 1, 76800]"),
    ]);
    let between_cores = "aie.device(npu2) {\n%a = aie.tile(0, 2)\n%b = aie.tile(2, 2)
        aie.objectfifo @f(%a, {%b}, 2 : i32) {iter_count = 3 : i32} : !aie.objectfifo<memref<16xi32>>\n}";
    let no_stride = "error device_limit `out` has a dimension with a stride of 0";
    let too_wide = "error device_limit `dma_memcpy_nd` takes elements of up to 32 bits";
    let odd_burst = "error device_limit the burst length is";
    let cases = [
        (turned("<size = 5, stride = 1>, <size = 480, stride = 5>"), "", ""),
        (
            turned("<size = 4, stride = 1>, <size = 600, stride = 4>"),
            "error device_limit `out` has a dimension of 600",
            "",
        ),
        (turned("<size = 2400, stride = 1>"), "error device_limit `out` has a dimension of 2400", ""),
        (turned("<size = 1, stride = 0>, <size = 5, stride = 1>, <size = 480, stride = 5>"), no_stride, no_stride),
        (forward(&[("xi32", "xi64")]), too_wide, too_wide),
        (burst(100, "npu2"), odd_burst, odd_burst),
        (burst(512, "npu1"), odd_burst, odd_burst),
        (burst(512, "npu2"), "", ""),
        (repeated, "error device_limit memory_0_1 needs 33 descriptors", ""),
        (between_cores.into(), "error device_limit `f` has an iter_count", ""),
    ];
    for (text, when_old, when_new) in cases {
        assert_finds(&text, OLD, when_old);
        assert_finds(&text, NEW, when_new);
    }
}

#[test]
fn a_rule_of_one_release_fails_a_design_only_if_that_release_is_named() {
    let core = |declarations, body| one_core(["2048xi8"; 2], declarations, body);
    let turned = "@out(%worker dimensionsToStream [<size = 4, stride = 512>, <size = 512, stride = 1>],";
    let task = "%n = arith.constant 1 : index\nscf.for %i = 0 to %n step %n {
        %t = aiex.dma_configure_task_for @in { aie.dma_bd(%a : memref<9600xi32>, 0, 2400) aie.end } }
        aiex.npu.dma_wait";
    let two_sources = "aie.packet_flow(1) { aie.packet_source<%shim, DMA : 1> aie.packet_source<%memory, DMA : 1>
        aie.packet_dest<%memory, DMA : 1> }
        aie.objectfifo.link";
    let cases = [
        (core("", "").replace("@out(%worker,", turned), NEW, "a size is 512 elements, and mlir-aie 1.4.3 allows 255"),
        (
            core("", "%0 = aie.objectfifo.acquire @in(Consume, 2) : memref<2048xi8>, memref<2048xi8>")
                .replace("%0 = ", "")
                .replace("{%worker}, 2", "{%worker}, 1"),
            NEW,
            "mlir-aie 1.4.3 lets no core acquire 2",
        ),
        (forward(&[("[0, 0, 0, 1]", "[0, 0, 2400, 1]")]), OLD, "mlir-aie 1.3.1 allows a run of over 1023 words only"),
        (forward(&[("aiex.npu.dma_wait", task)]), OLD, "mlir-aie 1.3.1 allows no task inside a loop"),
        (forward(&[("aie.objectfifo.link", two_sources)]), OLD, "mlir-aie 1.3.1 allows a packet flow only one source"),
    ];
    for (text, release, rule) in cases {
        assert_finds(&text, release, &format!("error device_limit {rule}"));
        assert_finds(&text, "", &format!("warning device_limit {rule}"));
        let other = if release == OLD { NEW } else { OLD };
        assert!(plan(&text, other).iter().all(|finding| !finding.contains(rule)), "{rule}");
    }
}

#[test]
fn both_releases_refuse_what_is_malformed() {
    let core = |declarations, body| one_core(["16xi32"; 2], declarations, body);
    let releasing = "func.func @give() { aie.objectfifo.release @in(Consume, 1)\nreturn }";
    let cases = [
        (core(releasing, "func.call @give() : () -> ()"), "`aie.objectfifo.release` cannot stand in a `func.func`"),
        (core("", "aie.objectfifo.release @in(Consume, 0)"), "`aie.objectfifo.release` needs a count of at least 1"),
        (core("aie.buffer(%worker) {sym_name = \"in\"} : memref<4xi32>", ""), "`in` is declared twice"),
        (forward(&[("([] [])", "([0] [0])")]), "a join has offsets only in its first list"),
        (forward(&[("{} :", "{padValue = 7 : i32} :")]), "`out` has a `padValue`, but no `padDimensions`"),
        (forward(&[("[0, 0, 0, 1]", "[0, 0, 0]")]), "`dma_memcpy_nd` needs four strides"),
    ];
    for (text, rule) in cases {
        [OLD, NEW].iter().for_each(|release| assert_finds(&text, release, &format!("error device_limit {rule}")));
    }
}

#[test]
fn the_fifos_of_a_link_must_repeat_alike() {
    let link = |ends: [&str; 3], link: &str| {
        let [left, right, whole] = ends;
        format!(
            "aie.device(npu2) {{\n%s = aie.tile(0, 0)\n%m = aie.tile(0, 1)\n%a = aie.tile(0, 2)\n%b = aie.tile(0, 3)
            aie.objectfifo @l({left}, 1 : i32) {{repeat_count = 2 : i32}} : !aie.objectfifo<memref<16xi32>>
            aie.objectfifo @r({right}, 1 : i32) {{repeat_count = 3 : i32}} : !aie.objectfifo<memref<16xi32>>
            aie.objectfifo @w({whole}, 1 : i32) : !aie.objectfifo<memref<32xi32>>
            aie.objectfifo.link {link}\n}}"
        )
    };
    let join = link(["%a, {%m}", "%b, {%m}", "%m, {%s}"], "[@l, @r] -> [@w] ([0, 16] [])");
    let split = link(["%m, {%a}", "%m, {%b}", "%s, {%m}"], "[@w] -> [@l, @r] ([] [0, 16])");
    assert_finds(&join, "", "warning lowering the joined FIFOs repeat 2 and 3 times");
    assert_finds(&split, "", "error device_limit the split FIFOs repeat 2 and 3 times");
    [join, split].iter().for_each(|text| assert_finds(&text.replace("count = 3", "count = 2"), "", ""));
}

#[test]
fn a_window_that_the_old_dynamic_lowering_would_overdraw_is_warned_of() {
    let text = std::fs::read_to_string("models/aie/sliding_window.mlir").unwrap();
    let dynamic = text.replacen("aie.end\n    }", "aie.end } {dynamic_objfifo_lowering = true}", 1);
    assert_finds(&dynamic, OLD, "warning lowering core_0_2 keeps objects of `rows` from trip to trip");
    let primed = dynamic.replacen(
        "scf.for",
        "%early = aie.objectfifo.acquire @rows(Consume, 2) : !aie.objectfifosubview<memref<16xi32>>\nscf.for",
        1,
    );
    for (text, flags) in [(&text, OLD), (&dynamic, NEW), (&primed, OLD)] {
        assert!(plan(text, flags).iter().all(|finding| !finding.contains("lowering")), "{text}");
    }
}

#[test]
fn a_buffer_that_is_typed_as_one_object_is_as_long_as_its_transfers() {
    let bench = Bench::new();
    let edits = [("9600x", "2400x"), ("96000x", "2400x"), ("1, 2400]", "1, 4800]")];
    let values = numbers(4800, 0);
    assert_eq!(bench.output(&bench.design(&forward(&edits)), &[&values], "", "b"), values);
    assert_finds(&forward(&edits), "", "warning host_buffer `a` is typed as one object");
    assert_finds(&forward(&[("9600x", "2404x"), ("1, 2400]", "1, 4800]")]), "", "error bounds");
}

#[test]
fn a_write_that_may_overtake_a_read_is_warned_of_and_working_in_place_is_not() {
    let shifted = |read_from: &str, written_from: &str| {
        let (read, write) = (format!("%a[0, 0, 0, {read_from}][1"), format!("%a[0, 0, 0, {written_from}][1"));
        forward(&[
            ("96000x", "9600x"),
            ("1, 2400]", "1, 4800]"),
            ("%a[0, 0, 0, 0][1", &read),
            ("%b[0, 0, 0, 0][1", &write),
        ])
    };
    assert_finds(
        &shifted("0", "2400"),
        "",
        "warning race it writes words that the transfer of line 8 may not have read",
    );
    assert_finds(&shifted("0", "0"), "", "");
    assert_finds(&shifted("2400", "0"), "", "");
    assert_finds(&shifted("0", "4800"), "", "");
}

#[test]
fn a_second_run_that_hangs_or_differs_is_warned_of() {
    let body = "%total = aie.buffer(%worker) : memref<1xi32> = dense<0>
        %old = memref.load %total[%c0] : memref<1xi32>
        %new = memref.load %x[%c0] : memref<1xi32>
        %sum = arith.addi %old, %new : i32
        memref.store %sum, %y[%c0] : memref<1xi32>
        memref.store %sum, %total[%c0] : memref<1xi32>";
    let once = one_core(["1xi32"; 2], "", body);
    let for_ever = once
        .replace("%x = ", "%ever = arith.constant 0xFFFFFFFF : index\nscf.for %round = %c0 to %ever step %c1 {\n%x = ")
        .replace("aie.end", "}\naie.end");
    assert_finds(&once, "", "warning second_run a second run would hang");
    assert_finds(&for_ever, "", "warning second_run a second run on the same inputs would give other values in `b`");
    assert_finds(&for_ever.replace("%sum, %total", "%old, %total"), "", "");
    assert_finds(
        &once.replacen("aiex.npu.dma_mem", "aiex.npu.load_pdi {device_ref = @main}\naiex.npu.dma_mem", 1),
        "",
        "",
    );
}

#[test]
fn a_run_past_the_drivers_limit_is_warned_of() {
    let bench = Bench::new();
    let call = "func.call @slow() : () -> ()\n%v = memref.load %x[%c0] : memref<1xi32>\nmemref.store %v, %y[%c0] : memref<1xi32>";
    let design = bench.design(&one_core(["1xi32"; 2], "func.func private @slow()", call));
    let codes = |cycles: u64| {
        let outcome = bench.call("run", &design, &[&[1.0]], &format!("--kernel-cycles slow={cycles} --json"));
        column(&outcome.exits(0).json()["findings"], "code")
    };
    assert_eq!([codes(2_000_000_000), codes(2_100_000_000)], [json!([]), json!(["timeout"])]);
}
