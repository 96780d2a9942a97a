// A FIFO whose entries can be taken `latency` cycles after their push. An entry keeps its slot
// until it is freed.
module timed_fifo
  import types::*;
(
    input logic clk,
    input cycle_t now,
    input count_t depth,
    input word_t latency,
    input logic pushes, takes, frees,
    input count_t pushed,
    output logic has_room, has_entry,
    output count_t head
);
  cycle_t visible[16];
  count_t entries[16];
  logic [3:0] next_in = 0, next_out = 0;
  count_t used = 0;

  assign has_room = used < depth;
  assign has_entry = next_in != next_out && now >= visible[next_out];
  assign head = entries[next_out];

  always_ff @(posedge clk) begin
    if (pushes) begin
      visible[next_in] <= now + 64'(latency);
      entries[next_in] <= pushed;
      next_in <= next_in + 1;
      wake(now + 64'(latency));
    end
    if (takes) next_out <= next_out + 1;
    used <= used + 8'(pushes) - 8'(frees);
  end
endmodule
