//! The ids of descriptors, their iterations, and what happens when one is written again.

use crate::common::Outcome;
use crate::common::mlir::{Bench, numbers};

const LOCKS: &str = "programmed/locks";
const INPUT: &str =
    "aiex.npu.dma_memcpy_nd(%a[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 0 : i64, metadata = @in} : memref<64xi32>";
const OUTPUT: &str = "(%b[0, 0, 0, 0][1, 1, 1, 64][0, 0, 0, 1]) {id = 1";
const FILL: &str = "aie.dma_bd(%x : memref<8xi32>, 0, 8)";
const DRAIN: &str = "aie.dma_bd(%y : memref<8xi32>, 0, 8)";

fn run(edits: &[(&str, &str)]) -> Outcome {
    bitbeat!("run", Bench::new().edited(LOCKS, edits))
}

/// Writes descriptor 0 of the shim, for the input from `byte` on.
fn write(fields: &str, byte: usize) -> String {
    format!(
        "aiex.npu.writebd {{column = 0 : i32, row = 0 : i32, bd_id = 0 : i32, valid_bd = 1 : i32, {fields}}}
        aiex.npu.address_patch {{addr = 0x1d004 : ui32, arg_idx = 0 : i32, arg_plus = {byte} : i32}}
        "
    )
}

fn push(runs: usize) -> String {
    format!(
        "aiex.npu.push_queue(0, 0, MM2S : 0) {{bd_id = 0 : i32, issue_token = false, repeat_count = {} : i32}}\n",
        runs - 1
    )
}

#[test]
fn an_iteration_goes_on_from_one_start_to_the_next() {
    let bench = Bench::new();
    let input = numbers(64, 0);
    let as_a_task = "%task = aiex.dma_configure_task_for @in {
            aie.dma_bd(%a : memref<64xi32>, 0, 8, [<size = 3, stride = 8>, <size = 1, stride = 0>, <size = 1, stride = 0>, <size = 8, stride = 1>])
            aie.end
        } {repeat_count = 3 : i32}
        aiex.dma_start_task(%task)
        aiex.dma_start_task(%task)";
    let fields = "buffer_length = 8 : i32, iteration_size = 2 : i32, iteration_stride = 7 : i32";
    let expected: Vec<_> = (0..64).map(|index| 2.0 * input[index % 24]).collect();
    for sequence in [as_a_task.into(), write(fields, 0) + &push(4) + &push(4)] {
        assert_eq!(bench.output(&bench.edited(LOCKS, &[(INPUT, &sequence)]), &[&input], "", "b"), expected);
    }
}

#[test]
fn registers_that_are_written_too_early_are_a_fault_however_late_their_push_comes() {
    let first_half = "aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 32][1, 1, 1, 32][0, 0, 0, 1]) {id = 1 : i64, metadata = @out} : memref<64xi32>
        aiex.npu.dma_wait {symbol = @out}
        ";
    let start = write("buffer_length = 8 : i32", 0) + &push(4);
    let rewrite = write("buffer_length = 32 : i32", 128);
    let with = |middle: [&str; 2]| {
        run(&[(INPUT, &format!("{start}{}{}", middle.concat(), push(1))), (OUTPUT, &OUTPUT.replace("64", "32"))])
    };
    with([first_half, &rewrite]).exits(0);
    with([&rewrite, first_half]).exits(1).says(&["descriptor 0 is written", "still needs it"]);
}

#[test]
fn no_two_transfers_of_a_tile_can_have_one_descriptor() {
    let with_id = |descriptor: &str, id: usize| format!("{descriptor} {{bd_id = {id} : i32}}");
    run(&[(FILL, &with_id(FILL, 3)), (DRAIN, &with_id(DRAIN, 3))]).exits(1).says(&["has descriptor 3 twice"]);
    run(&[(DRAIN, &with_id(DRAIN, 0))]).exits(0);
    let task = |id| {
        format!("%task = aiex.dma_configure_task(%worker, MM2S, 1) {{\n{}\naie.end }}\n{INPUT}", with_id(DRAIN, id))
    };
    run(&[(INPUT, &task(1))]).exits(1).says(&["writes descriptor 1 of core_0_2, which the DMA program"]);
    run(&[(INPUT, &task(2))]).exits(0);
}

#[test]
fn a_task_reserves_the_ids_that_it_states_before_it_takes_others() {
    let chain = "%task = aiex.dma_configure_task_for @in {
            aie.dma_bd(%a : memref<64xi32>, 0, 32)
            aie.next_bd ^second
        ^second:
            aie.dma_bd(%a : memref<64xi32>, 32, 32) {bd_id = 0 : i32}
            aie.end
        }
        aiex.dma_start_task(%task)";
    run(&[(INPUT, chain), (OUTPUT, &OUTPUT.replace("id = 1", "id = 5"))]).exits(0);
}

#[test]
fn words_that_stay_on_a_flow_are_left_over() {
    run(&[(OUTPUT, &OUTPUT.replace("64", "60"))]).exits(1).says(&["left over", "4 words", "shim_0_0 S2MM 0"]);
}

#[test]
fn what_names_no_block_or_no_word_is_refused() {
    run(&[("^drain, ^end)", "^drain, ^nowhere)")]).refuses(&["a block that is not there"]);
    run(&[(INPUT, &(write("buffer_length = 8 : i32", 6) + &push(8)))]).exits(1).says(&["byte 6"]);
}

#[test]
fn repeats_count_against_the_limit_of_operations() {
    let starts =
        (0..400).map(|start| format!("^start{start}: aie.dma_start(MM2S, 0, ^bd0, ^end, repeat_count = 255)\n"));
    let chain = (0..400).map(|block| format!("^bd{block}: {DRAIN}\naie.next_bd ^bd{}\n", block + 1));
    run(&[("  ^end:\n", &format!("{}^bd400: aie.end\n^end:\n", starts.chain(chain).collect::<String>()))])
        .refuses(&["operations"]);
}
