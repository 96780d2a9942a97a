// Carries control bits beside a datapath of CYCLES registers.
module ${top}_delay #(
    parameter WIDTH  = 1,
    parameter CYCLES = 1
) (
    input  wire             clk,
    input  wire             rst,
    input  wire [WIDTH-1:0] early,
    output wire [WIDTH-1:0] late
);
    generate
        if (CYCLES == 0) begin : direct
            assign late = early;
            wire unused = &{1'b0, clk, rst};
        end else begin : delayed
            reg [WIDTH*CYCLES-1:0] line;
            wire [WIDTH*(CYCLES+1)-1:0] moved = {line, early};
            assign late = moved[WIDTH*CYCLES+:WIDTH];
            always @(posedge clk) line <= rst ? 0 : moved[WIDTH*CYCLES-1:0];
        end
    endgenerate
endmodule
