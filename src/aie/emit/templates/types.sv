// What the modules share, and the calls that go out to the bench.
//
// Time is the input `now`. A module that is to act on a later cycle says so with `wake`, and the
// bench gives no clock edge to the cycles for which nobody asked.
package types;
  typedef logic [63:0] cycle_t;
  typedef logic [31:0] word_t;
  // Of a lock, or a place in a ring of buffers.
  typedef logic [7:0] count_t;
  // A task queue, or after those the consumer and the producer of each pool.
  typedef logic [15:0] side_t;

  // The most words that a stream moves in a cycle.
  localparam int LANES = 2;
  typedef word_t [LANES-1:0] lanes_t;

  typedef struct packed {
    // It goes round `count` descriptors from `first` on, and stops after `total`.
    word_t first, count;
    logic [63:0] total;
    // The words that it moves in a cycle, and what a word takes in 256ths of a cycle.
    count_t lanes;
    word_t word_parts;
    // Of one that receives: its sender, and the bursts that its stream holds.
    logic [15:0] source;
    count_t stream_depth;
    word_t stream_latency;
  } channel_setup_t;

  typedef struct packed {
    logic [15:0] user;
    count_t depth, lock_at_start;
    // Of a task queue.
    word_t start_cycles;
  } side_setup_t;

  typedef struct packed {
    logic [7:0] pad_before, pad_after;
    word_t size, stride;
  } dimension_t;

  typedef struct packed {
    side_t side;
    logic [3:0] acquires, releases, issues_token;
    // The address is `base`, plus `buffer_words` for each place in the ring.
    word_t base, buffer_words, words, filler;
    // How long a word keeps the DRAM busy, in 256ths of a cycle.
    word_t dram_parts;
    // The fastest is 0.
    dimension_t [3:0] dimensions;
  } descriptor_t;

  // The address generator. A position has an index for each dimension, padding included.
  typedef word_t [3:0] position_t;

  function automatic void advance(input descriptor_t descriptor, inout position_t position);
    /*verilator no_inline_task*/
    for (int d = 0; d < 4; d++) begin
      dimension_t it = descriptor.dimensions[d];
      position[d]++;
      if (position[d] < 32'(it.pad_before) + it.size + 32'(it.pad_after)) break;
      position[d] = 0;
    end
  endfunction

  // The top bit is set for padding.
  function automatic logic [32:0] address_of(descriptor_t descriptor, count_t place, position_t position);
    /*verilator no_inline_task*/
    logic [32:0] address = {1'b0, descriptor.base + 32'(place) * descriptor.buffer_words};
    for (int d = 0; d < 4; d++) begin
      word_t index = position[d] - 32'(descriptor.dimensions[d].pad_before);
      address[31:0] += index * descriptor.dimensions[d].stride;
      address[32] |= index >= descriptor.dimensions[d].size;
    end
    return address;
  endfunction

  typedef enum logic [3:0] { HALT, ACQUIRE, RELEASE, RUN, ENTER, AGAIN, UNLESS, JUMP } operation_t;

  typedef struct packed {
    logic [3:0] is_register;
    logic [63:0] value;
  } operand_t;

  typedef struct packed {
    operation_t operation;
    side_t side;
    // The objects of an ACQUIRE or a RELEASE, or the loops around an ENTER or an AGAIN.
    count_t count;
    word_t result, target;
    // A loop's start, end and step; a condition; or a pool's first memref and its depth.
    operand_t a, b, c;
  } instruction_t;

  typedef enum logic [3:0] { FINISH, START, AWAIT } deed_t;

  typedef struct packed {
    deed_t deed;
    logic [11:0] shim;
    word_t cycles;
  } step_t;

  import "DPI-C" function void wake(longint unsigned cycle);
  import "DPI-C" function int unsigned read_word(int unsigned address);
  import "DPI-C" function void write_word(int unsigned address, int unsigned word);
  import "DPI-C" function longint get_register(int unsigned core, int unsigned number);
  import "DPI-C" function void set_register(int unsigned core, int unsigned number, longint value);
  // Returns the cycles that it takes.
  import "DPI-C" function longint unsigned run_code(int unsigned core, int unsigned step);
  import "DPI-C" function void note_lock(int unsigned side, bit is_release);
  import "DPI-C" function void note_step(bit starts_a_task);
  // A task or the whole sequence is complete.
  import "DPI-C" function void note_completion();
endpackage
