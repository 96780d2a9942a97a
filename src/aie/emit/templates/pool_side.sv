// One user's view of a ring of buffers: the lock that it takes from, and what it holds.
module pool_side
  import types::*;
(
    input logic clk,
    input cycle_t now,
    input side_t side,
    input count_t depth, lock_at_start,
    input logic takes, gives, other_gives,
    output logic is_available,
    output count_t held,
    // The place of the oldest buffer that is held, or else of the next.
    output count_t oldest
);
  /*verilator no_inline_module*/
  count_t lock;

  assign is_available = lock != 0;

  always_ff @(posedge clk) begin
    if (now == 0) begin
      {lock, held, oldest} <= {lock_at_start, 16'd0};
    end else begin
      lock <= lock + 8'(other_gives) - 8'(takes);
      held <= held + 8'(takes) - 8'(gives);
      if (gives) oldest <= oldest + 1 == depth ? 0 : oldest + 1;
      if (takes || gives) note_lock(32'(side), gives);
    end
  end
endmodule
