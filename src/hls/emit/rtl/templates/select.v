// Shows the parts of a vector one after another, from the low end. Past its end there are zeros.
module ${top}_select #(
    parameter WHOLE = 2,
    parameter PART  = 1
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             advance,
    input  wire [WHOLE-1:0] whole,
    output wire [PART-1:0]  part
);
    localparam PARTS = (WHOLE + PART - 1) / PART;
    localparam PADDED = PARTS * PART;

    generate
        if (PARTS == 1 && WHOLE == PART) begin : single
            assign part = whole;
            wire unused = &{1'b0, clk, rst, advance};
        end else begin : several
            wire [PADDED-1:0] padded;
            assign padded[WHOLE-1:0] = whole;
            if (PADDED > WHOLE) begin : padding
                assign padded[PADDED-1:WHOLE] = 0;
            end

            wire [$clog2(PADDED)-1:0] offset;
            wire unused_last;
            ${top}_counter #(.COUNT(PARTS), .STRIDE(PART)) parts (
                .clk(clk), .rst(rst), .advance(advance), .value(offset), .last(unused_last)
            );
            assign part = padded[offset+:PART];
        end
    endgenerate
endmodule
