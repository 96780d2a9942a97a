// The way from a kernel to one reader: a FIFO, which for arrays is the double buffer.
//
// Datapaths never stall. A kernel claims one of IN_FLIGHT credits before it starts on a value, and
// a value that finds the FIFO full waits in a skid buffer. With no credits, `room` is the FIFO's own.
module ${top}_channel #(
    parameter WIDTH        = 1,
    parameter DEPTH        = 2,
    parameter IN_FLIGHT    = 0,
    parameter FALL_THROUGH = 0
) (
    input  wire             clk,
    input  wire             rst,
    output wire             room,
    output wire             drained,  // every claimed value is in the FIFO by the end of this cycle
    input  wire             claim,
    input  wire             result_valid,
    input  wire [WIDTH-1:0] result,
    output wire             valid,
    output wire [WIDTH-1:0] data,
    input  wire             pop
);
    wire has_slot, write;
    wire [WIDTH-1:0] write_data;
    ${top}_fifo #(.WIDTH(WIDTH), .DEPTH(DEPTH), .FALL_THROUGH(FALL_THROUGH)) fifo (
        .clk(clk), .rst(rst), .room(has_slot), .write(write), .write_data(write_data),
        .valid(valid), .data(data), .pop(pop)
    );

    generate
        if (IN_FLIGHT == 0) begin : direct
            assign room = has_slot;
            assign drained = 1'b1;
            assign write = result_valid;
            assign write_data = result;
            wire unused = claim;
        end else begin : credited
            localparam BITS = $clog2(IN_FLIGHT + 1);
            localparam integer CREDITS = IN_FLIGHT;

            wire waiting, unused_room;
            ${top}_fifo #(.WIDTH(WIDTH), .DEPTH(IN_FLIGHT), .FALL_THROUGH(1)) skid (
                .clk(clk), .rst(rst), .room(unused_room), .write(result_valid), .write_data(result),
                .valid(waiting), .data(write_data), .pop(write)
            );
            assign write = waiting && has_slot;

            reg [BITS-1:0] claimed;
            wire [BITS-1:0] left = write ? claimed - 1'b1 : claimed;
            assign room = left != CREDITS[BITS-1:0];
            assign drained = ~|left;
            always @(posedge clk) claimed <= rst ? {BITS{1'b0}} : claim ? left + 1'b1 : left;
        end
    endgenerate
endmodule
