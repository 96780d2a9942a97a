{% extends "stage.v" %}
{% block summary %}
// The fused dot kernel${" with " ~ folded if folded else ""}. Each pass over the input array finishes one output, and streams it.
{% endblock %}
{% block body %}
    localparam PASSES = ${n_out};
    localparam MULTIPLIERS = ${multipliers};
    localparam TRIPS = ${trips};
    localparam WAIT_CYCLES = ${wait};
    localparam X = ${product.x}, W = ${product.constants}, TERM = ${product.y}, SUM = ${add.y};

    reg resting, finished;
    wire between_passes, stepping, last_trip, last_pass;
    wire [${bits(n_out) - 1}:0] unused_pass;
    assign out_claim = between_passes && !resting && in_valid && out_room;
    ${top}_timer #(.CYCLES(TRIPS)) trips (
        .clk(clk), .rst(rst), .start(out_claim), .idle(between_passes), .busy(stepping), .last(last_trip)
    );
    ${top}_counter #(.COUNT(PASSES)) passes (
        .clk(clk), .rst(rst), .advance(last_trip), .value(unused_pass), .last(last_pass)
    );

    // After the last pass it lets the pipeline drain, and then waits.
    wire rested, unused_idle, unused_busy;
    ${top}_timer #(.CYCLES(WAIT_CYCLES + 1)) waits (
        .clk(clk), .rst(rst), .start(resting && out_drained), .idle(unused_idle), .busy(unused_busy), .last(rested)
    );
    always @(posedge clk) begin
        finished <= !rst && last_trip && last_pass;
        resting <= !rst && (resting ? !rested : last_trip && last_pass);
    end
    assign in_pop = finished;

    wire [MULTIPLIERS*X-1:0] operands;
    ${top}_select #(.WHOLE(${in_bits}), .PART(MULTIPLIERS * X)) select (
        .clk(clk), .rst(rst), .advance(stepping), .whole(in_data), .part(operands)
    );
    wire [MULTIPLIERS*W-1:0] weights;
    ${top}_rom #(.WIDTH(MULTIPLIERS * W), .WORDS(PASSES * TRIPS), .FILE("${weights}")) weight_rom (
        .clk(clk), .rst(rst), .advance(stepping), .word(weights)
    );

    wire first, summed;
    ${top}_delay #(.CYCLES(${product.registers})) product_delay (.clk(clk), .rst(rst), .early(out_claim), .late(first));
    ${top}_delay #(.CYCLES(${product.registers + 1})) sum_delay (.clk(clk), .rst(rst), .early(last_trip), .late(summed));

    wire [MULTIPLIERS*SUM-1:0] sums;
    genvar lane;
    generate
        for (lane = 0; lane < MULTIPLIERS; lane = lane + 1) begin : lanes
            wire [TERM-1:0] term;
            ${product.name} multiplier (.clk(clk), .x(operands[lane*X+:X]), .constants(weights[lane*W+:W]), .y(term));

            reg [SUM-1:0] sum;
            wire [SUM-1:0] grown;
            ${add.name} adder (.clk(clk), .x({term, first ? {SUM{1'b0}} : sum}), .y(grown));
            always @(posedge clk) sum <= grown;
            assign sums[lane*SUM+:SUM] = sum;
        end
    endgenerate

    wire [SUM-1:0] bias;
    ${top}_rom #(.WIDTH(SUM), .WORDS(PASSES), .FILE("${biases}")) bias_rom (
        .clk(clk), .rst(rst), .advance(summed), .word(bias)
    );
    ${finish.name} finish (.clk(clk), .x({sums, bias}), .y(out_data));
    ${top}_delay #(.CYCLES(${finish.registers})) result_delay (.clk(clk), .rst(rst), .early(summed), .late(out_valid));
{% endblock %}
