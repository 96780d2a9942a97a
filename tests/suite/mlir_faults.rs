//! Designs that would fail on the device.

use crate::common::mlir::{Bench, example, one_core};
use crate::common::{column, folders};
use serde_json::{Value, json};

/// The first error of a report.
fn fault(report: &Value) -> &Value {
    report["findings"].as_array().unwrap().iter().find(|finding| finding["severity"] == "error").unwrap()
}

/// A twin has the lines that start with `//+`, and lacks those that end in `// broken`.
fn mended(text: &str) -> String {
    text.lines().filter(|line| !line.ends_with("// broken")).map(|line| line.replacen("//+ ", "", 1) + "\n").collect()
}

#[test]
fn each_stored_fault_is_named_with_its_line_and_a_cure_and_its_twin_passes() {
    // The code, a word on the line, and a part of the message.
    let cases = [
        ("broadcast_too_shallow", "deadlock", "dma_wait", "deepen `shared` on core_0_4"),
        ("data_left_over", "leftover", "@out(", "16 words of `out`"),
        ("descriptor_reused", "descriptor_reuse", "broken", "descriptor 0 is written"),
        ("descriptor_too_long", "device_limit", "broken", "131072, and the limit is 131071"),
        ("floor_rounding", "rounding", "call @eltwise_add", "set_rounding(12)"),
        ("half_a_word", "device_limit", "broken", "10010 bytes"),
        ("inner_stride_zero", "device_limit", "broken", "a stride outside the iteration dimension is 0"),
        ("memory_tile_descriptors", "device_limit", "aie.objectfifo", "26 descriptors on even channels but has 24"),
        ("no_room_for_the_stack", "device_limit", "broken", "in 32768, out 32768, the stack 1024"),
        ("nothing_fills", "deadlock", "dma_wait", "no transfer fills `factor`"),
        ("partial_object", "partial_object", "broken", "56 words of `in`, which are not whole objects of 16"),
        ("queue_overflow", "queue_overflow", "broken", "already has 4 tasks"),
        ("shim_descriptors", "device_limit", "%fill = ", "needs descriptor 16"),
        ("six_buffers", "device_limit", "broken", "passes 6 buffers, but can pass 5"),
        (
            "starved_reader",
            "deadlock",
            "dma_wait",
            "3 of the 4 objects expected on `out` were sent; core_0_2 (line 14) expects object 4 of `in`, but 3 were sent",
        ),
    ];
    let bench = Bench::new();
    let paths = folders("models/aie/faults");
    assert_eq!(paths.len(), cases.len());
    for (path, (name, code, on_the_line, part)) in paths.iter().zip(cases) {
        let text = std::fs::read_to_string(path).unwrap();
        let report = bitbeat!("run", path; "--json").exits(1).json();
        let place = fault(&report)["where"].as_str().unwrap();
        let message = fault(&report)["message"].as_str().unwrap();
        let line: usize = place.strip_prefix(&format!("models/aie/faults/{name}.mlir:")).unwrap().parse().unwrap();
        assert!(fault(&report)["code"] == code && message.contains(part) && message.contains("Cure: "), "{report:#}");
        assert!(text.lines().nth(line - 1).unwrap().contains(on_the_line), "{report:#}");
        let twin = bitbeat!("run", bench.design(&mended(&text)); "--json").exits(0).json();
        assert_eq!(
            (column(&twin["findings"], "code"), &twin["outputs"][0]["unknown"]),
            (json!(["stimulus"]), &json!(0)),
            "{name}"
        );
    }
    bitbeat!("run", example("faults/six_buffers"); "--mlir-aie 1.4.3").exits(0);
    let [floor, even] = ["floor", "even"]
        .map(|mode| bench.output(&example("faults/floor_rounding"), &[], &format!("--rounding {mode}"), "y"));
    assert!(floor != even && floor.iter().zip(&even).all(|(floor, even)| floor <= even));
}

#[test]
fn faults_of_a_cores_program_and_of_the_sequence_are_caught() {
    let bench = Bench::new();
    let cases = [
        ("%c16 = arith.constant 16", "%c16 = arith.constant 17", "bounds", "index 16 of `rows`, in a dimension of 16"),
        ("@rows(Consume, 2)", "@rows(Consume, 3)", "not_held", "releases 3 of `rows`, but holds 2"),
        ("scf.for %i =", "aie.objectfifo.release @rows(Consume, 1)\nscf.for %i =", "not_held", "after releasing it"),
        ("aie.objectfifo.release @sums(Produce, 1)", "", "deadlock", "1 acquired but not released"),
        ("aie.objectfifo.release @rows(Consume, 2)", "", "leftover", "2 objects of `rows` on core_0_2"),
        ("{symbol = @sums}", "{symbol = @rows}", "deadlock", "issue_token = true"),
        ("[1, 1, 10, 16]", "[1, 1, 11, 16]", "bounds", "reaches word 175 of a buffer of 160"),
        ("{%worker}, 2 : i32", "{%worker}, [2, 2]", "device_limit", "uses 3 objects of `rows` at once, but has 2"),
        ("{%worker}, 2 : i32", "{%worker}, [2, 4, 4]", "device_limit", "3 depths for 2 ends"),
        ("aie.tile(0, 2)", "aie.tile(1, 2)", "device_limit", "core_1_2 is not on the device"),
        ("      aie.end\n    }", "aie.end } {stack_size = 65300 : i32}", "device_limit", "the stack 65300"),
    ];
    for (old, new, code, part) in cases {
        let report = bitbeat!("run", bench.edited("sliding_window", &[(old, new)]); "--json").exits(1).json();
        assert!(
            fault(&report)["code"] == code && fault(&report)["message"].as_str().unwrap().contains(part),
            "{report:#}"
        );
    }
    let unawaited = bench.edited("sliding_window", &[("aiex.npu.dma_wait {symbol = @sums}", "")]);
    bitbeat!("run", unawaited).exits(0).says(&["the sequence ends before this transfer of `sums` does"]);
}

#[test]
fn a_loop_that_makes_no_progress_ends_at_the_limit() {
    let bench = Bench::new();
    let run = |body: &str| bitbeat!("run", bench.design(&one_core(["4xi32"; 2], "", body)); "--max-steps 50000");
    let endless = "%ever = arith.constant 0x7FFFFFFFFFFFFFFF : index\nscf.for %i = %c0 to %ever step %c1 {";
    for body in ["", "%again = aie.objectfifo.acquire @in(Consume, 1) : memref<4xi32>"] {
        run(&format!("{endless} {body} }}"))
            .exits(1)
            .says(&["design.mlir:13: core_0_2 has taken 50000 steps while no word moved"]);
    }
    run("scf.for %i = %c0 to %c1 step %c0 { }").exits(1).says(&["a loop whose step is 0"]);
    let unwritten = "%v = memref.load %y[%c0] : memref<4xi32>\n%t = arith.cmpi eq, %v, %v : i32\nscf.if %t { }";
    run(unwritten)
        .exits(1)
        .says(&["design.mlir:14: core_0_2 branches, counts or addresses by a value that is unknown"]);
    // Once the host has all that it waits for, a core may spin.
    let afterwards = one_core(["4xi32"; 2], "", "")
        .replace("aie.end", &format!("%c9 = arith.constant 9 : index\n{endless} }}\naie.end"));
    bitbeat!("run", bench.design(&afterwards); "--max-steps 5000000").exits(0);
}

/// Each row has a tile, and its buffers, locks, channels and descriptors, as the file's CHECK lines count them.
#[test]
#[ignore = "needs tests of mlir-aie, which are not ours to store; docs/mlir.md lists them"]
fn outside_tests_have_their_outcomes_and_counts() {
    let paths = folders(std::env::var("BITBEAT_MLIR_AIE_TESTS").unwrap());
    type Counts<'a> = &'a [(&'a str, [u64; 4])];
    let cases: [(i32, &str, Counts); 11] = [
        (0, "", &[]),
        (0, "", &[("memory_2_1", [4, 2, 2, 8]), ("core_2_2", [2, 2, 1, 2]), ("core_8_3", [5, 2, 1, 4])]),
        (0, "", &[("core_1_2", [2, 2, 1, 2]), ("core_4_3", [4, 2, 1, 3])]),
        (
            0,
            "",
            &[
                ("memory_2_1", [2, 6, 4, 12]),
                ("core_2_2", [2, 2, 1, 2]),
                ("core_2_3", [2, 2, 1, 2]),
                ("core_3_3", [2, 2, 1, 2]),
            ],
        ),
        (
            0,
            "",
            &[
                ("memory_2_1", [2, 6, 4, 12]),
                ("core_2_2", [2, 2, 1, 2]),
                ("core_2_3", [2, 2, 1, 2]),
                ("core_3_3", [2, 2, 1, 2]),
            ],
        ),
        (0, "", &[("core_1_2", [6, 4, 2, 6]), ("core_1_3", [4, 2, 1, 4]), ("core_3_3", [2, 2, 1, 2])]),
        (1, "not whole objects", &[("memory_0_1", [4, 4, 4, 8]), ("core_0_2", [4, 4, 2, 4])]),
        (0, "", &[("core_1_2", [1, 2, 1, 3]), ("core_1_3", [1, 2, 1, 1])]),
        (1, "3 depths for 5 ends", &[]),
        (1, "in more than one link", &[]),
        (1, "needs 7 input channels", &[]),
    ];
    for (path, (status, part, counts)) in paths.iter().zip(cases) {
        let report = bitbeat!("plan", path; "--json").exits(status).says(&[part]).json();
        for (name, expected) in counts {
            let tile = report["tiles"].as_array().unwrap().iter().find(|tile| tile["name"] == *name).unwrap();
            let [buffers, locks, inputs, outputs, descriptors] =
                ["buffers", "locks", "input_channels", "output_channels", "descriptors"]
                    .map(|field| tile[field].as_u64().unwrap());
            assert_eq!([buffers, locks, inputs + outputs, descriptors], *expected, "{name} of {path:?}");
        }
    }
    let bench = Bench::new();
    let x = crate::common::mlir::numbers(64, 1);
    assert_eq!(bench.output(&paths[0], &[&x], "", "out"), x.iter().map(|x| x + 1.0).collect::<Vec<_>>());

    // These have no objectFIFO, so one whose pattern is legal is then refused for that. The first is contiguous.
    let text = std::fs::read_to_string(&paths[11]).unwrap();
    let modules: Vec<_> = text.split("// -----").filter(|part| part.contains("aie.device")).collect();
    let statuses: Vec<_> = modules.iter().map(|module| bitbeat!("plan", bench.design(module)).status).collect();
    assert_eq!(statuses, [2, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1]);
}
