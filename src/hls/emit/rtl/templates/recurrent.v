{% extends "pipelined.v" %}
{% block summary %}
// ${kind}. Each direction has one cell, which takes the ${time_steps} time steps in turns of ${turn_cycles} cycles.
{% endblock %}
{% block kernel %}
    localparam TIME_STEPS = ${time_steps};
    localparam X = ${item_bits};
    localparam ROWS = ${time_steps if returns_sequences else 1}, ROW = ${row_bits};

    wire [${bits(time_steps) - 1}:0] turn;
    wire between_turns, unused_turning, turn_ends, last_turn;
    wire turn_starts = start || (between_turns && |turn);
    ${top}_timer #(.CYCLES(${turn_cycles})) turn_timer (
        .clk(clk), .rst(rst), .start(turn_starts), .idle(between_turns), .busy(unused_turning), .last(turn_ends)
    );
    ${top}_counter #(.COUNT(TIME_STEPS)) turns (.clk(clk), .rst(rst), .advance(turn_ends), .value(turn), .last(last_turn));

    wire [ROWS*ROW-1:0] result;
    wire [${directions | length - 1}:0] done;
    genvar index;
{% for direction in directions %}
{% set name = direction.name %}

    wire [TIME_STEPS*X-1:0] ${name}_sequence;
    wire [X-1:0] ${name}_x;
    ${top}_select #(.WHOLE(TIME_STEPS * X), .PART(X)) ${name}_select (
        .clk(clk), .rst(rst), .advance(turn_ends), .whole(${name}_sequence), .part(${name}_x)
    );
    reg [${direction.state_bits - 1}:0] ${name}_kept;
    wire [${direction.state_bits - 1}:0] ${name}_next;
    wire [${direction.state_bits - 1}:0] ${name}_state = |turn ? ${name}_kept : ${"x[TIME_STEPS*X+:" ~ direction.state_bits ~ "]" if has_initial_state else direction.state_bits ~ "'d0"};
    wire ${name}_valid;
    ${direction.cell} ${name}_cell (
        .clk(clk), .rst(rst), .start(turn_starts), .x(${name}_x), .state(${name}_state), .valid(${name}_valid), .next(${name}_next)
    );
    always @(posedge clk) if (${name}_valid) ${name}_kept <= ${name}_next;

    wire [ROWS*${direction.output_bits}-1:0] ${name}_outputs;
    ${top}_collect #(.WHOLE(ROWS * ${direction.output_bits}), .PART(${direction.output_bits})) ${name}_collect (
        .clk(clk), .rst(rst), .valid(${name}_valid && (ROWS > 1 || last_turn)), .part(${name}_next[${direction.output_bits - 1}:0]),
        .done(done[${loop.index0}]), .whole(${name}_outputs)
    );
    generate
        for (index = 0; index < TIME_STEPS; index = index + 1) begin : ${name}_order
            assign ${name}_sequence[index*X+:X] = x[${"index" if loop.first else "(TIME_STEPS-1-index)"}*X+:X];
        end
        for (index = 0; index < ROWS; index = index + 1) begin : ${name}_rows
            assign result[${"index" if loop.first else "(ROWS-1-index)"}*ROW+${direction.offset}+:${direction.output_bits}] = ${name}_outputs[index*${direction.output_bits}+:${direction.output_bits}];
        end
    endgenerate
{% endfor %}

    ${top}_delay #(.CYCLES(${spare_cycles})) valid_delay (.clk(clk), .rst(rst), .early(&done && forward_valid), .late(out_valid));
    ${top}_delay #(.WIDTH(ROWS * ROW), .CYCLES(${spare_cycles})) result_delay (.clk(clk), .rst(1'b0), .early(result), .late(out_data));
{% endblock %}
