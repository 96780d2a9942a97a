// Shows the words of a file one after another, and then starts again.
module ${top}_rom #(
    parameter WIDTH = 1,
    parameter WORDS = 2,
    parameter FILE  = ""
) (
    input  wire             clk,
    input  wire             rst,
    input  wire             advance,
    output wire [WIDTH-1:0] word
);
    localparam BITS = WORDS > 1 ? $clog2(WORDS) : 1;

    reg [WIDTH-1:0] words[0:WORDS-1];
    initial if (FILE != "") $readmemh(FILE, words, 0, WORDS - 1);

    wire [BITS-1:0] address;
    wire unused_last;
    ${top}_counter #(.COUNT(WORDS)) addresses (
        .clk(clk), .rst(rst), .advance(advance), .value(address), .last(unused_last)
    );
    assign word = words[address];
endmodule
