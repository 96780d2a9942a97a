//! The `vector` dialect, views of memrefs, and cascades.

use crate::common::mlir::{Bench, numbers, one_core};

const I32: &str = "memref<16xi32>";

fn output(body: &str, input: &[f64]) -> Vec<f64> {
    let bench = Bench::new();
    bench.output(&bench.design(&one_core(["16xi32"; 2], "", body)), &[input], "", "b")
}

#[test]
fn vectors_compute_lane_by_lane() {
    let x = numbers(16, 0);
    let body = format!(
        "%c4 = arith.constant 4 : index
        %c16 = arith.constant 16 : index
        %pad = arith.constant 7 : i32
        %weights = arith.constant dense<[1, -2, 3, -4]> : vector<4xi32>
        %zeros = arith.constant dense<0> : vector<4xi32>
        %sums = scf.for %i = %c0 to %c16 step %c4 iter_args(%so_far = %zeros) -> (vector<4xi32>) {{
            %v = vector.load %x[%i] : {I32}, vector<4xi32>
            %products = arith.muli %v, %weights : vector<4xi32>
            %next = arith.addi %so_far, %products : vector<4xi32>
            scf.yield %next : vector<4xi32>
        }}
        vector.store %sums, %y[%c0] : {I32}, vector<4xi32>
        %c14 = arith.constant 14 : index
        %tail = vector.transfer_read %x[%c14], %pad : {I32}, vector<4xi32>
        %is_low = arith.cmpi slt, %tail, %zeros : vector<4xi32>
        %relu = arith.select %is_low, %zeros, %tail : vector<4xi1>, vector<4xi32>
        vector.transfer_write %relu, %y[%c4] {{in_bounds = [true]}} : vector<4xi32>, {I32}
        %all = vector.load %x[%c0] : {I32}, vector<16xi32>
        %total = vector.reduction <add>, %all, %pad : vector<16xi32> into i32
        %largest = vector.reduction <maxsi>, %all : vector<16xi32> into i32
        %square = vector.shape_cast %all : vector<16xi32> to vector<4x4xi32>
        %picked = vector.extract %square[2, 1] : i32 from vector<4x4xi32>
        %filled = vector.broadcast %total : i32 to vector<12xi32>
        %one = vector.insert %largest, %filled[1] : i32 into vector<12xi32>
        %two = vector.insert %picked, %one[7] : i32 into vector<12xi32>
        %c8 = arith.constant 8 : index
        vector.transfer_write %two, %y[%c8] : vector<12xi32>, {I32}"
    );
    let sums = [1.0, -2.0, 3.0, -4.0]
        .into_iter()
        .enumerate()
        .map(|(lane, weight)| weight * x[lane..].iter().step_by(4).sum::<f64>());
    let total = x.iter().sum::<f64>() + 7.0;
    let largest = x.iter().copied().fold(f64::MIN, f64::max);
    let rest = [x[14].max(0.0), x[15].max(0.0), 7.0, 7.0, total, largest, total, total, total, total, total, x[9]];
    assert_eq!(output(&body, &x), Vec::from_iter(sums.chain(rest)));
}

#[test]
fn a_view_has_its_own_offset_and_strides() {
    let x = numbers(16, 1);
    let column = "memref<4xi32, strided<[4], offset: ?>>";
    let row = "memref<4xi32, strided<[1], offset: ?>>";
    let body = format!(
        "%from = memref.reinterpret_cast %x to offset: [0], sizes: [4, 4], strides: [4, 1] : {I32} to memref<4x4xi32>
        %to = memref.expand_shape %y [[0, 1]] output_shape [4, 4] : {I32} into memref<4x4xi32>
        affine.for %i = 0 to 4 {{
            %column = memref.subview %from[0, %i] [4, 1] [1, 1] : memref<4x4xi32> to {column}
            %row = memref.subview %to[%i, 0] [1, 4] [1, 1] : memref<4x4xi32> to {row}
            memref.copy %column, %row : {column} to {row}
        }}"
    );
    assert_eq!(output(&body, &x), Vec::from_iter((0..16).map(|index| x[index % 4 * 4 + index / 4])));
    let bench = Bench::new();
    bitbeat!("run", bench.design(&one_core(["16xi32"; 2], "", &body.replace("0 to 4", "0 to 5"))))
        .exits(1)
        .says(&["uses index 16"]);
}

/// Peano narrows to bf16 with the vector unit, for a single number too.
#[test]
fn a_core_rounds_its_own_bf16_in_its_mode() {
    let bench = Bench::new();
    let lanes = "%v = vector.load %x[%c0] : memref<2xf32>, vector<2xf32>
        %narrow = arith.truncf %v : vector<2xf32> to vector<2xbf16>
        vector.store %narrow, %y[%c0] : memref<2xbf16>, vector<2xbf16>";
    let numbers = "affine.for %i = 0 to 2 {
        %v = memref.load %x[%i] : memref<2xf32>
        %narrow = arith.truncf %v : f32 to bf16
        memref.store %narrow, %y[%i] : memref<2xbf16> }";
    // Between 256 and 512, bf16 has only the even numbers.
    let input: &[f64] = &[259.5, -258.5];
    for body in [lanes, numbers] {
        let design = bench.design(&one_core(["2xf32", "2xbf16"], "", body));
        assert_eq!(bench.output(&design, &[input], "--rounding even", "b"), [260.0, -258.0]);
        assert_eq!(bench.output(&design, &[input], "--rounding floor", "b"), [258.0, -260.0]);
        bench.call("run", &design, &[input], "").exits(1).says(&["rounds down to bf16"]);
    }
}

#[test]
fn the_tiles_of_a_cascade_are_placed_side_by_side() {
    let bench = Bench::new();
    let open = "aie.logical_tile<CoreTile>(?, ?)";
    for [first, second, third] in [[open; 3], ["aie.tile(0, 2)", open, open], [open, open, "aie.tile(1, 4)"]] {
        let flows = "aie.cascade_flow(%a, %b)\naie.cascade_flow(%b, %c)";
        let text = format!("aie.device(npu2) {{\n%a = {first}\n%b = {second}\n%c = {third}\n{flows} }}");
        bitbeat!("plan", bench.design(&text)).exits(0);
    }
    let text = format!("aie.device(npu2) {{\n%a = {open}\naie.configure_cascade(%a, West, East) }}");
    bitbeat!("plan", bench.design(&text)).exits(1).says(&["needs an `aie.tile`"]);
}

/// Three cores on a cascade. The first gets the input, and the last gives the output.
fn cascade(declarations: &str, [first, middle, last]: [&str; 3]) -> String {
    let core = |tile: &str, body: &str| {
        format!("aie.core(%{tile}) {{ %c0 = arith.constant 0 : index\ncf.br ^again\n^again:\n{body}\ncf.br ^again }}\n")
    };
    let copy = |buffer: &str, id: usize, fifo: &str| {
        format!(
            "aiex.npu.dma_memcpy_nd(%{buffer}[0, 0, 0, 0][1, 1, 1, 128][0, 0, 0, 1]) {{id = {id} : i64, metadata = @{fifo}}} : memref<128xi32>"
        )
    };
    format!(
        "aie.device(npu1) {{
        %shim = aie.tile(0, 0)
        %first = aie.tile(0, 3)
        %middle = aie.tile(1, 3)
        %last = aie.tile(1, 2)
        aie.cascade_flow(%first, %middle)
        aie.cascade_flow(%middle, %last)
        aie.objectfifo @in(%shim, {{%first}}, 2 : i32) : !aie.objectfifo<{I32}>
        aie.objectfifo @out(%last, {{%shim}}, 2 : i32) : !aie.objectfifo<{I32}>
        {declarations}
        {}{}{}
        aie.runtime_sequence(%a: memref<128xi32>, %b: memref<128xi32>) {{
            {}
            {}
            aiex.npu.dma_wait {{symbol = @out}}
        }} }}",
        core(
            "first",
            &format!(
                "%x = aie.objectfifo.acquire @in(Consume, 1) : {I32}\n{first}\naie.objectfifo.release @in(Consume, 1)"
            )
        ),
        core("middle", middle),
        core(
            "last",
            &format!(
                "%y = aie.objectfifo.acquire @out(Produce, 1) : {I32}\n{last}\naie.objectfifo.release @out(Produce, 1)"
            )
        ),
        copy("a", 0, "in"),
        copy("b", 1, "out"),
    )
}

const PUT: &str = "%v = vector.load %x[%c0] : memref<16xi32>, vector<16xi32>\naie.put_cascade(%v : vector<16xi32>)";
const SQUARE: &str = "%v = aie.get_cascade() : vector<16xi32>\n%w = arith.muli %v, %v : vector<16xi32>\naie.put_cascade(%w : vector<16xi32>)";
const GET: &str = "%v = aie.get_cascade() : vector<16xi32>\nvector.store %v, %y[%c0] : memref<16xi32>, vector<16xi32>";

#[test]
fn a_cascade_hands_vectors_south_and_east() {
    let bench = Bench::new();
    let input = numbers(128, 2);
    let text = cascade("", [PUT, SQUARE, GET]);
    let squares: Vec<_> = input.iter().map(|value| value * value).collect();
    assert_eq!(bench.output(&bench.design(&text), &[&input], "", "b"), squares);
    let settings = "aie.configure_cascade(%middle, West, South)\naie.configure_cascade(%last, North, East)";
    assert_eq!(
        bench.output(&bench.design(&text.replace("aie.cascade_flow(%middle, %last)", settings)), &[&input], "", "b"),
        squares
    );

    let run = |old, new| bitbeat!("run", bench.design(&text.replace(old, new)));
    run("aie.cascade_flow(%middle, %last)", "")
        .exits(1)
        .says(&["core_1_2", "waits for a word on the cascade, which joins it to no core"]);
    run("(%middle, %last)", "(%last, %middle)").exits(1).says(&["to the neighbour in the south or in the east"]);
    let narrow = "%v = aie.get_cascade() : vector<8xi32>";
    bitbeat!("run", bench.design(&cascade("", [PUT, narrow, GET]))).exits(1).says(&["a cascade carries 512 bits"]);
    let opaque = cascade("func.func private @pass()", [PUT, "func.call @pass() : () -> ()", GET])
        .replace("cf.br ^again }\naie.core(%last)", "aie.end }\naie.core(%last)");
    bitbeat!("run", bench.design(&opaque)).refuses(&["cannot be simulated"]);
}

#[test]
#[ignore = "needs g++; scripts/test installs it"]
fn a_kernel_can_wait_on_the_cascade_in_the_middle_of_a_call() {
    let bench = Bench::new();
    let source = "#include <aie_api/aie.hpp>
        extern \"C\" void running_sums() {
            aie::vector<int32, 16> sums = aie::zeros<int32, 16>();
            for (int word = 0; word < 8; word++) {
                sums = aie::add(sums, get_scd_v16int32());
                put_mcd(v16int32(sums));
            }
        }";
    std::fs::write(bench.path("sums.cc"), source).unwrap();
    let flags = format!("--kernel {}", bench.path("sums.cc").display());
    let text = cascade("func.func private @running_sums()", [PUT, "func.call @running_sums() : () -> ()", GET]);
    let input = numbers(128, 3);
    let expected: Vec<f64> = (0..128).map(|index| input[index % 16..=index].iter().step_by(16).sum()).collect();
    assert_eq!(bench.output(&bench.design(&text), &[&input], &flags, "b"), expected);
    let apart = text.replace("aie.cascade_flow(%first, %middle)", "").replace("aie.cascade_flow(%middle, %last)", "");
    bench.call("run", &bench.design(&apart), &[], &flags).exits(1).says(&["`running_sums`, which uses the cascade"]);
}
