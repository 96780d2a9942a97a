// Counts COUNT steps of STRIDE from zero, and then starts again.
module ${top}_counter #(
    parameter COUNT  = 2,
    parameter STRIDE = 1,
    parameter BITS   = COUNT * STRIDE > 1 ? $clog2(COUNT * STRIDE) : 1
) (
    input  wire            clk,
    input  wire            rst,
    input  wire            advance,
    output reg  [BITS-1:0] value,
    output wire            last
);
    localparam integer STEP = STRIDE;
    localparam integer LAST = (COUNT - 1) * STRIDE;

    assign last = value == LAST[BITS-1:0];

    always @(posedge clk) begin
        if (rst || (advance && last)) value <= {BITS{1'b0}};
        else if (advance) value <= value + STEP[BITS-1:0];
    end
endmodule
