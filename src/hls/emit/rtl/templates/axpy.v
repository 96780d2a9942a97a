{% extends "stage.v" %}
{% block summary %}
// The fused ${form} kernel${" with " ~ folded if folded else ""}. Each pass adds one input to every sum, and a last one the biases.
{% endblock %}
{% block body %}
    localparam N_IN = ${n_in};
    localparam MULTIPLIERS = ${multipliers};
    localparam TRIPS = ${trips};
    localparam WAIT_CYCLES = ${wait};
    localparam X = ${product.x}, W = ${product.constants}, TERM = ${product.y}, SUM = ${add.y}, Y = ${finish.y};

    reg flushing;
    wire between_passes, stepping, last_trip, bias_pass;
    wire [${bits(n_in + 1) - 1}:0] pass;
    wire begin_pass = between_passes && !flushing && out_room && (bias_pass || in_valid);
    ${top}_timer #(.CYCLES(TRIPS)) trips (
        .clk(clk), .rst(rst), .start(begin_pass), .idle(between_passes), .busy(stepping), .last(last_trip)
    );
    ${top}_counter #(.COUNT(N_IN + 1)) passes (
        .clk(clk), .rst(rst), .advance(last_trip), .value(pass), .last(bias_pass)
    );
    always @(posedge clk) flushing <= !rst && (flushing ? !out_valid : last_trip && bias_pass);
    assign out_claim = out_valid;
    wire unused = out_drained;

{% if form == "plain" %}
    wire [X-1:0] operand;
    ${top}_select #(.WHOLE(${in_bits}), .PART(X)) select (
        .clk(clk), .rst(rst), .advance(last_trip && !bias_pass), .whole(in_data), .part(operand)
    );
    assign in_pop = begin_pass && bias_pass;
{% else %}
    reg [X-1:0] held;
    wire [X-1:0] operand = in_pop ? in_data : held;
    always @(posedge clk) held <= operand;
    assign in_pop = begin_pass && !bias_pass;
{% endif %}
    wire [MULTIPLIERS*W-1:0] weights;
    ${top}_rom #(.WIDTH(MULTIPLIERS * W), .WORDS(N_IN * TRIPS), .FILE("${weights}")) weight_rom (
        .clk(clk), .rst(rst), .advance(stepping && !bias_pass), .word(weights)
    );

    wire adding, first, finishing, unused_last;
    wire [${bits(trips) - 1}:0] slot;
    ${top}_delay #(.WIDTH(3), .CYCLES(${product.registers})) product_delay (
        .clk(clk), .rst(rst), .early({stepping && !bias_pass, ~|pass, stepping && bias_pass}), .late({adding, first, finishing})
    );
    ${top}_counter #(.COUNT(TRIPS)) slots (
        .clk(clk), .rst(rst), .advance(adding || finishing), .value(slot), .last(unused_last)
    );
    wire [MULTIPLIERS*SUM-1:0] biases;
    ${top}_rom #(.WIDTH(MULTIPLIERS * SUM), .WORDS(TRIPS), .FILE("${biases}")) bias_rom (
        .clk(clk), .rst(rst), .advance(finishing), .word(biases)
    );

    wire [MULTIPLIERS*Y-1:0] results;
    genvar lane;
    generate
        for (lane = 0; lane < MULTIPLIERS; lane = lane + 1) begin : lanes
            wire [TERM-1:0] term;
            ${product.name} multiplier (.clk(clk), .x(operand), .constants(weights[lane*W+:W]), .y(term));

            reg [SUM-1:0] sums[0:TRIPS-1];
            wire [SUM-1:0] grown;
            ${add.name} adder (.clk(clk), .x({term, first ? {SUM{1'b0}} : sums[slot]}), .y(grown));
            always @(posedge clk) if (adding) sums[slot] <= grown;
            ${finish.name} finish (.clk(clk), .x({biases[lane*SUM+:SUM], sums[slot]}), .y(results[lane*Y+:Y]));
        end
    endgenerate

    wire computed, complete;
    wire [${out_bits - 1}:0] outputs;
    ${top}_delay #(.CYCLES(${finish.registers})) result_delay (.clk(clk), .rst(rst), .early(finishing), .late(computed));
    ${top}_collect #(.WHOLE(${out_bits}), .PART(MULTIPLIERS * Y)) collect (
        .clk(clk), .rst(rst), .valid(computed), .part(results), .done(complete), .whole(outputs)
    );

    reg stored;
    reg [${out_bits - 1}:0] result;
    always @(posedge clk) begin
        stored <= !rst && complete;
        if (complete) result <= outputs;
    end
    wire unused_idle, unused_busy;
    ${top}_timer #(.CYCLES(WAIT_CYCLES + 1)) waits (
        .clk(clk), .rst(rst), .start(stored), .idle(unused_idle), .busy(unused_busy), .last(out_valid)
    );
    assign out_data = result;
{% endblock %}
