// Between the host and a shim's DMA channel: tasks one way, and tokens the other.
module task_queue
  import types::*;
(
    input logic clk,
    input cycle_t now,
    input word_t start_cycles,
    input logic pushes, takes, completes, issues_token, takes_token,
    output logic has_room, has_task, has_token
);
  word_t tokens = 0;

  timed_fifo tasks (
      .clk, .now, .depth(${task_queue}), .latency(start_cycles),
      .pushes, .pushed(0), .has_room,
      .takes, .frees(completes), .has_entry(has_task), .head()
  );

  assign has_token = tokens != 0;

  always_ff @(posedge clk) begin
    tokens <= tokens + 32'(completes && issues_token) - 32'(takes_token);
    if (completes) note_completion();
  end
endmodule
