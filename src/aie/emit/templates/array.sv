// An array of cores, DMA channels, streams and pools. Written by bitbeat.
//
// As on the device, a design is a configuration: the .hex files, which load from the working directory.
// Memory lies in the bench, first that of the tiles and then that of the host.
module array
  import types::*;
#(
    // Of each direction. Each that receives has a stream of its own.
    parameter int CHANNELS = ${channels},
    parameter int CORES = ${cores},
    parameter int QUEUES = ${queues},
    parameter int SIDES = ${sides},
    parameter int ROM_DEPTH = ${rom_depth}
) (
    input logic clk,
    input cycle_t now
);
  // Those that take from locks and queues: senders, receivers, cores, and last one that does nothing.
  localparam int USERS = 2 * CHANNELS + CORES + 1;

  channel_setup_t channel_setups[2*CHANNELS];
  word_t first_instructions[CORES];
  side_setup_t side_setups[QUEUES+SIDES];
  descriptor_t descriptors[ROM_DEPTH];
  instruction_t instructions[ROM_DEPTH];
  step_t steps[ROM_DEPTH];

  initial begin
    $readmemh("channels.hex", channel_setups);
    $readmemh("cores.hex", first_instructions);
    $readmemh("sides.hex", side_setups);
    $readmemh("descriptors.hex", descriptors);
    $readmemh("programs.hex", instructions);
    $readmemh("sequence.hex", steps);
  end

  // For each user: the side that it is at, and what it does there.
  side_t user_side[USERS];
  logic user_takes[USERS], user_gives[USERS], issues_token[USERS];
  assign {user_side[USERS-1], user_takes[USERS-1], user_gives[USERS-1]} = 0;

  // For each side. The first are the task queues of the shims.
  logic is_available[QUEUES+SIDES], takes[QUEUES+SIDES], gives[QUEUES+SIDES];
  count_t held[QUEUES+SIDES], oldest[QUEUES+SIDES];
  logic has_room[QUEUES], has_token[QUEUES];

  word_t host_index;
  logic host_pushes, host_takes_token;
  wire step_t step = steps[host_index];
  host host (
      .clk, .now, .index(host_index), .step, .has_room(has_room[step.shim]), .has_token(has_token[step.shim]),
      .pushes(host_pushes), .takes_token(host_takes_token)
  );

  for (genvar s = 0; s < QUEUES + SIDES; s++) begin : side
    wire side_setup_t setup = side_setups[s];
    assign takes[s] = user_takes[setup.user] && user_side[setup.user] == s;
    assign gives[s] = user_gives[setup.user] && user_side[setup.user] == s;
    if (s < QUEUES) begin : shim
      assign {held[s], oldest[s]} = 0;
      task_queue queue (
          .clk, .now, .start_cycles(setup.start_cycles),
          .pushes(host_pushes && step.shim == s), .has_room(has_room[s]), .takes(takes[s]), .has_task(is_available[s]),
          .completes(gives[s]), .issues_token(issues_token[setup.user]),
          .takes_token(host_takes_token && step.shim == s), .has_token(has_token[s])
      );
    end else begin : pool
      pool_side ring (
          .clk, .now, .side(side_t'(s - QUEUES)), .depth(setup.depth), .lock_at_start(setup.lock_at_start),
          .takes(takes[s]), .gives(gives[s]), .other_gives(gives[s^1]),
          .is_available(is_available[s]), .held(held[s]), .oldest(oldest[s])
      );
    end
  end

  for (genvar c = 0; c < CORES; c++) begin : tile
    localparam int USER = 2 * CHANNELS + c;
    word_t index;
    wire side_t at = instructions[index].side;
    assign user_side[USER] = at;
    core core (
        .clk, .now, .number(c), .first(first_instructions[c]), .index, .instruction(instructions[index]),
        .is_available(is_available[at]), .held(held[at]), .oldest(oldest[at]), .takes(user_takes[USER]), .gives(user_gives[USER])
    );
  end

  // For each sender, and last for none. A broadcast waits for every stream.
  logic announces[CHANNELS+1], is_held_up[CHANNELS+1], stream_has_room[CHANNELS];
  count_t announced[CHANNELS+1], words_sent[CHANNELS+1];
  lanes_t data_sent[CHANNELS+1];
  assign {announces[CHANNELS], words_sent[CHANNELS]} = 0;

  always_comb begin
    for (int s = 0; s <= CHANNELS; s++) is_held_up[s] = 0;
    for (int r = 0; r < CHANNELS; r++) if (!stream_has_room[r]) is_held_up[channel_setups[CHANNELS+r].source] = 1;
  end

  // The DRAM serves one burst at a time. Its clock counts 256ths of a cycle.
  word_t asks[2*CHANNELS];
  cycle_t served[2*CHANNELS], dram_was_free = 0, dram_is_free;
  always_comb begin
    dram_is_free = dram_was_free > now * 256 ? dram_was_free : now * 256;
    for (int d = 0; d < 2 * CHANNELS; d++) begin
      dram_is_free += 64'(asks[d]);
      served[d] = dram_is_free / 256;
    end
  end
  always_ff @(posedge clk) dram_was_free <= dram_is_free;

  for (genvar d = 0; d < 2 * CHANNELS; d++) begin : channel
    wire channel_setup_t setup = channel_setups[d];
    word_t index;
    logic stream_is_ready, uses_stream;
    count_t burst_in, burst_out, words_moved;
    lanes_t data_in, data_out;
    wire side_t at = descriptors[index].side;
    assign {user_side[d], issues_token[d]} = {at, descriptors[index].issues_token != 0};
    dma #(.SENDS(d < CHANNELS)) dma (
        .clk, .now, .setup, .index, .descriptor(descriptors[index]),
        .is_available(is_available[at]), .place(oldest[at]), .takes(user_takes[d]), .gives(user_gives[d]),
        .asks(asks[d]), .served(served[d]), .stream_is_ready, .uses_stream, .burst_in, .burst_out, .words_moved, .data_in, .data_out
    );
    if (d < CHANNELS) begin : sender
      assign {stream_is_ready, burst_in, data_in} = {!is_held_up[d], 72'd0};
      assign {announces[d], announced[d], words_sent[d], data_sent[d]} = {uses_stream, burst_out, words_moved, data_out};
    end else begin : receiver
      stream stream (
          .clk, .now, .depth(setup.stream_depth), .latency(setup.stream_latency),
          .announces(announces[setup.source]), .announced(announced[setup.source]), .has_room(stream_has_room[d-CHANNELS]),
          .words_in(words_sent[setup.source]), .data_in(data_sent[setup.source]),
          .accepts(uses_stream), .burst(burst_in), .has_burst(stream_is_ready), .words_out(words_moved), .data_out(data_in)
      );
    end
  end
endmodule
