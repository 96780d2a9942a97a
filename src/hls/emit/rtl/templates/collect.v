// Puts a vector together from its parts, from the low end. It is whole on the cycle of the last part.
module ${top}_collect #(
    parameter WHOLE = 2,
    parameter PART  = 1
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             valid,
    input  wire [PART-1:0]  part,
    output wire             done,
    output wire [WHOLE-1:0] whole
);
    localparam PARTS = (WHOLE + PART - 1) / PART;
    localparam PADDED = PARTS * PART;

    wire [PADDED-1:0] padded;
    assign whole = padded[WHOLE-1:0];

    generate
        if (PARTS == 1) begin : single
            assign padded = part;
            assign done = valid;
            wire unused = &{1'b0, clk, rst};
        end else begin : several
            reg [PADDED-PART-1:0] earlier;
            assign padded = {part, earlier};
            always @(posedge clk) if (valid) earlier <= padded[PADDED-1:PART];

            wire [$clog2(PARTS)-1:0] unused_count;
            ${top}_counter #(.COUNT(PARTS)) parts (
                .clk(clk), .rst(rst), .advance(valid), .value(unused_count), .last(done)
            );
        end
    endgenerate
endmodule
