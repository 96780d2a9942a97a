// A core's control: its locks, loops and branches. What lies between them is C++, in cores.cpp.
module core
  import types::*;
(
    input logic clk,
    input cycle_t now,
    input word_t number, first,
    output word_t index,
    input instruction_t instruction,
    // Of the instruction's pool.
    input logic is_available,
    input count_t held, oldest,
    output logic takes, gives
);
  /*verilator no_inline_module*/
  function automatic longint value_of(operand_t operand);
    if (operand.is_register != 0) return get_register(number, operand.value[31:0]);
    return operand.value;
  endfunction

  cycle_t due = 1;
  word_t step = 0;
  count_t given = 0;
  // The index of each open loop.
  longint counters[256];

  wire is_due = now >= due;
  wire lacks = instruction.operation == ACQUIRE && held < instruction.count;

  assign index = first + step;
  assign takes = is_due && lacks && is_available;
  assign gives = is_due && instruction.operation == RELEASE && given < instruction.count;

  always_ff @(posedge clk) begin
    if (is_due && instruction.operation != HALT && (!lacks || is_available)) begin
      automatic cycle_t cycles = 1;
      automatic word_t next = step + 1;
      given <= gives ? given + 1 : 0;
      case (instruction.operation)
        ACQUIRE, RELEASE:
        if (takes || gives) begin
          next = step;
        end else begin
          cycles = ${lock_cycles};
          for (word_t i = 0; instruction.operation == ACQUIRE && i < 32'(instruction.count); i++)
            set_register(number, instruction.result + i, instruction.a.value + (64'(oldest) + 64'(i)) % instruction.b.value);
        end
        RUN: cycles = run_code(number, step);
        ENTER, AGAIN: begin
          automatic longint counter = value_of(instruction.operation == ENTER ? instruction.a : instruction.c);
          if (instruction.operation == AGAIN) counter += counters[instruction.count];
          counters[instruction.count] <= counter;
          set_register(number, instruction.result, counter);
          if ((counter < value_of(instruction.b)) == (instruction.operation == AGAIN)) next = instruction.target;
        end
        UNLESS: if (value_of(instruction.a) == 0) next = instruction.target;
        default: next = instruction.target;
      endcase
      {step, due} <= {next, now + cycles};
      wake(now + cycles);
    end
  end
endmodule
