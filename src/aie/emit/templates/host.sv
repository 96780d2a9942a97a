// The host's sequence. A step queues a task after so many cycles, or waits for a token.
module host
  import types::*;
(
    input logic clk,
    input cycle_t now,
    output word_t index = 0,
    input step_t step,
    // Of the step's queue.
    input logic has_room, has_token,
    output logic pushes, takes_token
);
  cycle_t since = 1;

  wire cycle_t due = since + 64'(step.cycles) - 1;
  wire is_due = now >= due;

  assign pushes = is_due && step.deed == START && has_room;
  assign takes_token = is_due && step.deed == AWAIT && has_token;

  always_ff @(posedge clk) begin
    if (now == since) begin
      if (step.deed != FINISH) wake(due);
      else note_completion();
    end
    if (pushes || takes_token) begin
      {index, since} <= {index + 32'd1, now + 64'd1};
      note_step(pushes);
      wake(now + 1);
    end
  end
endmodule
