// Is busy for CYCLES cycles, the first of which is that of `start`.
module ${top}_timer #(
    parameter CYCLES = 2
) (
    input  wire clk,
    input  wire rst,
    input  wire start,
    output wire idle,  // no earlier start is still running
    output wire busy,
    output wire last
);
    localparam BITS = CYCLES > 1 ? $clog2(CYCLES) : 1;

    wire [BITS-1:0] cycle;
    wire at_end;
    ${top}_counter #(.COUNT(CYCLES)) cycles (.clk(clk), .rst(rst), .advance(busy), .value(cycle), .last(at_end));

    assign idle = ~|cycle;
    assign busy = start || !idle;
    assign last = busy && at_end;
endmodule
