//! Packet flows.

use crate::common::mlir::{Bench, numbers};

/// The host sends packets of 4 words to the memory tiles of two columns, and each sends them back as packets.
fn design(kept: &str, sends: &[(usize, usize)], returned_words: usize) -> String {
    let tile = |column: usize| {
        format!(
            "%m{column} = aie.tile({column}, 1)
            aie.packet_flow({column}) {{ aie.packet_source<%shim, DMA : 0> aie.packet_dest<%m{column}, DMA : 0> }}
            aie.packet_flow(7) {{ aie.packet_source<%shim, DMA : 0> aie.packet_dest<%m{column}, DMA : 0> }}
            aie.packet_flow({back}) {{ aie.packet_source<%m{column}, DMA : 0> aie.packet_dest<%shim, DMA : 0> }} {kept}
            aie.memtile_dma(%m{column}) {{
                %buffer = aie.buffer(%m{column}) : memref<4xi32>
                %free = aie.lock(%m{column}) {{init = 1 : i32}}
                %full = aie.lock(%m{column})
                %0 = aie.dma(S2MM, 0) [{{
                    aie.use_lock(%free, AcquireGreaterEqual) aie.dma_bd(%buffer : memref<4xi32>) aie.use_lock(%full, Release) }}]
                %1 = aie.dma(MM2S, 0) [{{
                    aie.use_lock(%full, AcquireGreaterEqual)
                    aie.dma_bd(%buffer : memref<4xi32>) {{packet = #aie.packet_info<pkt_type = 2, pkt_id = {back}>}}
                    aie.use_lock(%free, Release) }}]
                aie.end
            }}",
            back = column + 4
        )
    };
    let send = |(bd, &(offset, id)): (usize, &(usize, usize))| {
        format!(
            "aiex.npu.dma_memcpy_nd(%a[0, 0, 0, {offset}][1, 1, 1, 4][0, 0, 0, 1], packet = <pkt_type = 0, pkt_id = {id}>)
                {{id = {bd} : i64, metadata = @in}} : memref<8xi32>\n"
        )
    };
    format!(
        "aie.device(npu1) {{
        %shim = aie.tile(0, 0)
        {}
        {}
        aie.shim_dma_allocation @in(%shim, MM2S, 0)
        aie.shim_dma_allocation @out(%shim, S2MM, 0)
        aie.runtime_sequence(%a: memref<8xi32>, %b: memref<{returned_words}xi32>) {{
            aiex.npu.dma_memcpy_nd(%b[0, 0, 0, 0][1, 1, 1, {returned_words}][0, 0, 0, 1]) {{id = 15 : i64, metadata = @out}} : memref<{returned_words}xi32>
            {}
            aiex.npu.dma_wait {{symbol = @out}}
        }} }}",
        tile(0),
        tile(3),
        sends.iter().enumerate().map(send).collect::<String>()
    )
}

#[test]
fn packets_go_by_their_ids_and_merge_whole_in_the_order_of_time() {
    let bench = Bench::new();
    let input = numbers(8, 0);
    let (low, high) = input.split_at(4);
    let output = |sends: &[_], words| bench.output(&bench.design(&design("", sends, words)), &[&input], "", "b");
    assert_eq!(output(&[(4, 3), (0, 0)], 8), [high, low].concat());
    assert_eq!(output(&[(0, 0), (4, 7), (0, 3)], 16), [low, high, high, low].concat());
}

#[test]
fn a_kept_header_has_the_id_the_type_the_sender_and_odd_parity() {
    let bench = Bench::new();
    let input = numbers(8, 1);
    let design = bench.design(&design("{keep_pkt_header = true}", &[(0, 3), (4, 0)], 10));
    // Column 3, row 1, type 2 and id 7 have seven ones. Row 1, type 2 and id 4 have three.
    let expected = [&[f64::from(0x0061_2007)], &input[..4], &[f64::from(0x0001_2004)], &input[4..]].concat();
    assert_eq!(bench.output(&design, &[&input], "", "b"), expected);
}

#[test]
fn without_a_packet_of_its_own_a_descriptor_is_routed_by_its_first_word() {
    let bench = Bench::new();
    let text = design("{keep_pkt_header = true}", &[(0, 0)], 5)
        .replace("[1, 1, 1, 4][0, 0, 0, 1], packet = <pkt_type = 0, pkt_id = 0>", "[1, 1, 1, 5][0, 0, 0, 1]");
    let design = bench.design(&text);
    let input = |header: f64| [header, 11.0, 12.0, 13.0, 14.0, 0.0, 0.0, 0.0];
    assert_eq!(bench.output(&design, &[&input(3.0)], "", "b"), [f64::from(0x0061_2007), 11.0, 12.0, 13.0, 14.0]);
    bench
        .call("run", &design, &[&input(9.0)], "")
        .exits(1)
        .says(&["by its first word, the id 9, and no flow takes that"]);
}

#[test]
fn a_packet_that_no_flow_takes_is_a_fault_and_control_packets_are_refused() {
    let bench = Bench::new();
    bitbeat!("run", bench.design(&design("", &[(0, 1)], 4))).exits(1).says(&["`in` sends a packet that has the id 1"]);
    bitbeat!("run", bench.design(&design("", &[(0, 32)], 4))).exits(1).says(&["only 5 bits"]);
    let control = design("", &[(0, 0)], 4).replacen("aie.packet_dest<%m0, DMA", "aie.packet_dest<%m0, TileControl", 1);
    bitbeat!("run", bench.design(&control)).refuses(&["not supported for control packets"]);
}
