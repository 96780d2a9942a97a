{% extends "stage.v" %}
{% block summary %}
// ${kind} on whole arrays. Wires gather the patches, and ${cores} core${"s take" if cores > 1 else " takes"} them in ${partitions} turn${"s" if partitions > 1 else ""}.
{% endblock %}
{% block body %}
    localparam CORES = ${cores};
    localparam PARTITIONS = ${partitions};
    localparam TURN_CYCLES = ${turn_cycles};
    localparam X = ${patch_bits}, Y = ${out_bits // cores // partitions};

    wire [${bits(partitions) - 1}:0] partition;
    wire between_turns, unused_busy, turn_ends, last_partition;
    assign out_claim = between_turns && ~|partition && &in_valid && out_room;
    wire turn = out_claim || (between_turns && |partition);
    ${top}_timer #(.CYCLES(TURN_CYCLES)) turns (
        .clk(clk), .rst(rst), .start(turn), .idle(between_turns), .busy(unused_busy), .last(turn_ends)
    );
    ${top}_counter #(.COUNT(PARTITIONS)) partitions (
        .clk(clk), .rst(rst), .advance(turn_ends), .value(partition), .last(last_partition)
    );
    assign in_pop = {${inputs}{turn_ends && last_partition}};

    wire [PARTITIONS*CORES*X-1:0] patches = {
{% for parts in patches | batch(6) %}
        ${parts | join(", ")}${"" if loop.last else ","}
{% endfor %}
    };
    wire [CORES*X-1:0] operands;
    ${top}_select #(.WHOLE(PARTITIONS * CORES * X), .PART(CORES * X)) select (
        .clk(clk), .rst(rst), .advance(turn_ends), .whole(patches), .part(operands)
    );

    wire [CORES-1:0] computed, unused_pop, unused_claim;
    wire [CORES*Y-1:0] results;
    genvar lane;
    generate
        for (lane = 0; lane < CORES; lane = lane + 1) begin : lanes
            ${core} core (
                .clk(clk), .rst(rst), .in_valid(turn), .in_data(operands[lane*X+:X]), .in_pop(unused_pop[lane]),
                .out_room(1'b1), .out_drained(out_drained), .out_claim(unused_claim[lane]),
                .out_valid(computed[lane]), .out_data(results[lane*Y+:Y])
            );
        end
    endgenerate
    ${top}_collect #(.WHOLE(${out_bits}), .PART(CORES * Y)) collect (
        .clk(clk), .rst(rst), .valid(&computed), .part(results), .done(out_valid), .whole(out_data)
    );
    wire unused = &{1'b0, in_data};
{% endblock %}
