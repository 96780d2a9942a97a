// A DMA channel: it goes through its descriptors, and moves up to LANES words a cycle.
module dma
  import types::*;
#(
    parameter bit SENDS = 0
) (
    input logic clk,
    input cycle_t now,
    input channel_setup_t setup,

    output word_t index,
    input descriptor_t descriptor,
    // Of the descriptor's pool, or on a shim of the task queue.
    input logic is_available,
    input count_t place,
    output logic takes, gives,

    // What a burst asks of the DRAM, and the cycle on which that has served it.
    output word_t asks,
    input cycle_t served,

    // There is room for a burst, or a burst has come.
    input logic stream_is_ready,
    output logic uses_stream,
    input count_t burst_in,
    output count_t burst_out, words_moved,
    input lanes_t data_in,
    output lanes_t data_out
);
  /*verilator no_inline_module*/
  wire word_t width = 32'(setup.lanes);

  cycle_t due = 1;
  logic [63:0] completed = 0;
  word_t offset = 0;
  logic is_open = 0;
  position_t position;
  // Of the descriptor; of the burst that came; and of the piece that is being moved.
  word_t left = 0, unused = 0, pending = 0;
  logic [7:0] carry = 0;
  count_t words_sent = 0;

  wire is_due = now >= due;
  wire opens = is_due && !is_open && completed < setup.total && (descriptor.acquires == 0 || is_available);
  wire begins = is_due && is_open && left != 0 && (unused != 0 || stream_is_ready);
  wire closes = is_due && is_open && left == 0;
  wire word_t offered = SENDS ? ${burst_cycles} * width : unused != 0 ? unused : 32'(burst_in);
  wire word_t piece = offered < left ? offered : left;
  wire word_t to_move = begins ? piece : pending;
  wire word_t lanes = to_move < width ? to_move : width;

  assign index = setup.first + offset;
  assign takes = opens && descriptor.acquires != 0;
  assign gives = closes && descriptor.releases != 0;
  assign uses_stream = begins && unused == 0;
  assign asks = begins ? piece * descriptor.dram_parts : 0;
  assign burst_out = 8'(piece);
  // What is read from memory reaches the stream a cycle later.
  assign words_moved = SENDS ? words_sent : 8'(lanes);

  always_ff @(posedge clk) begin
    if (opens) begin
      {is_open, left, position} <= {1'b1, descriptor.words, 128'd0};
      due <= now + ${descriptor_cycles};
      wake(now + ${descriptor_cycles});
    end
    if (begins) begin
      automatic word_t parts = 32'(carry) + piece * setup.word_parts, least = (piece + width - 1) / width;
      automatic cycle_t next = now + 64'(parts / 256 > least ? parts / 256 : least);
      if (asks != 0 && served > next) next = served;
      {left, carry, due} <= {left - piece, parts[7:0], next};
      if (!SENDS) unused <= offered - piece;
      wake(next);
    end
    if (lanes != 0) begin
      automatic position_t here = position;
      for (int lane = 0; lane < LANES; lane++) begin
        if (lane < lanes) begin
          automatic logic [32:0] address = address_of(descriptor, place, here);
          advance(descriptor, here);
          if (!SENDS) write_word(address[31:0], data_in[lane]);
          else if (address[32]) data_out[lane] <= descriptor.filler;
          else data_out[lane] <= read_word(address[31:0]);
        end
      end
      position <= here;
      wake(now + 1);
    end
    pending <= to_move - lanes;
    words_sent <= 8'(lanes);
    if (closes) begin
      {is_open, completed, due} <= {1'b0, completed + 64'd1, now + 64'd1};
      offset <= offset + 1 == setup.count ? 0 : offset + 1;
      wake(now + 1);
    end
  end
endmodule
