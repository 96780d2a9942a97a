// A slot is free again on the cycle after its pop. An entry is visible on the cycle after its
// write, or with FALL_THROUGH on that very cycle.
module ${top}_fifo #(
    parameter WIDTH        = 1,
    parameter DEPTH        = 2,
    parameter FALL_THROUGH = 0
) (
    input  wire             clk,
    input  wire             rst,
    output wire             room,
    input  wire             write,
    input  wire [WIDTH-1:0] write_data,
    output wire             valid,
    output wire [WIDTH-1:0] data,
    input  wire             pop
);
    localparam BITS = DEPTH > 1 ? $clog2(DEPTH) : 1;

    reg [WIDTH-1:0] slots[0:DEPTH-1];
    wire [BITS-1:0] head, tail;
    wire [1:0] unused_last;
    ${top}_counter #(.COUNT(DEPTH)) heads (.clk(clk), .rst(rst), .advance(pop), .value(head), .last(unused_last[0]));
    ${top}_counter #(.COUNT(DEPTH)) tails (.clk(clk), .rst(rst), .advance(write), .value(tail), .last(unused_last[1]));

    // Where head and tail meet, the last change tells a full FIFO from an empty one.
    reg grew;
    wire empty = head == tail && !grew;
    assign room = !(head == tail && grew);
    assign valid = !empty || (FALL_THROUGH != 0 && write);
    assign data = FALL_THROUGH != 0 && empty ? write_data : slots[head];

    always @(posedge clk) begin
        if (write) slots[tail] <= write_data;
        if (rst) grew <= 1'b0;
        else if (write != pop) grew <= write;
    end
endmodule
