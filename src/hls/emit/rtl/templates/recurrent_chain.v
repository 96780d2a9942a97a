{% extends "pipelined.v" %}
{% block summary %}
// ${kind}, unrolled in time. Each of the ${time_steps} time steps has a cell, ${turn_cycles} cycles after the one before.
{% endblock %}
{% block kernel %}
    localparam TIME_STEPS = ${time_steps};
    localparam TURN_CYCLES = ${turn_cycles}, SPARE_CYCLES = ${spare_cycles};
    localparam X = ${item_bits}, ROW = ${row_bits};

    wire [${directions | length - 1}:0] done;
    genvar turn;
{% for direction in directions %}
{% set name = direction.name %}
{% set time_step = "turn" if loop.first else "(TIME_STEPS-1-turn)" %}

    generate
        for (turn = 0; turn < TIME_STEPS; turn = turn + 1) begin : ${name}
            wire starts, valid;
            wire [X-1:0] item;
            wire [${direction.state_bits - 1}:0] state, next;
            ${top}_delay #(.WIDTH(X), .CYCLES(turn * TURN_CYCLES)) item_delay (
                .clk(clk), .rst(1'b0), .early(x[${time_step}*X+:X]), .late(item)
            );
            if (turn == 0) begin : first
                assign starts = start;
                assign state = ${"x[TIME_STEPS*X+:" ~ direction.state_bits ~ "]" if has_initial_state else direction.state_bits ~ "'d0"};
            end else begin : later
                ${top}_delay start_delay (.clk(clk), .rst(rst), .early(${name}[turn-1].valid), .late(starts));
                ${top}_delay #(.WIDTH(${direction.state_bits})) state_delay (.clk(clk), .rst(1'b0), .early(${name}[turn-1].next), .late(state));
            end
            ${direction.cell} one_cell (.clk(clk), .rst(rst), .start(starts), .x(item), .state(state), .valid(valid), .next(next));
            if (${"1" if returns_sequences else "turn == TIME_STEPS - 1"}) begin : kept
                ${top}_delay #(.WIDTH(${direction.output_bits}), .CYCLES((TIME_STEPS - 1 - turn) * TURN_CYCLES + SPARE_CYCLES)) result_delay (
                    .clk(clk), .rst(1'b0), .early(next[${direction.output_bits - 1}:0]),
                    .late(out_data[${time_step if returns_sequences else 0}*ROW+${direction.offset}+:${direction.output_bits}])
                );
            end
            wire unused_next = &{1'b0, next};
        end
    endgenerate
    assign done[${loop.index0}] = ${name}[TIME_STEPS-1].valid;
{% endfor %}

    ${top}_delay #(.CYCLES(SPARE_CYCLES)) valid_delay (.clk(clk), .rst(rst), .early(&done), .late(out_valid));
{% endblock %}
