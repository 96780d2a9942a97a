// From one DMA channel to another. A burst is announced with its length, and its words follow.
module stream
  import types::*;
(
    input logic clk,
    input cycle_t now,
    input count_t depth,
    input word_t latency,

    input logic announces,
    input count_t announced, words_in,
    input lanes_t data_in,
    output logic has_room,

    input logic accepts,
    input count_t words_out,
    output logic has_burst,
    output count_t burst,
    output lanes_t data_out
);
  /*verilator no_inline_module*/
  word_t words[512];
  logic [8:0] next_in = 0, next_out = 0;

  timed_fifo bursts (
      .clk, .now, .depth, .latency,
      .pushes(announces), .pushed(announced), .has_room,
      .takes(accepts), .frees(accepts), .has_entry(has_burst), .head(burst)
  );

  always_comb for (int lane = 0; lane < LANES; lane++) data_out[lane] = words[next_out+9'(lane)];

  always_ff @(posedge clk) begin
    for (int lane = 0; lane < LANES; lane++) if (lane < words_in) words[next_in+9'(lane)] <= data_in[lane];
    next_in  <= next_in + 9'(words_in);
    next_out <= next_out + 9'(words_out);
  end
endmodule
