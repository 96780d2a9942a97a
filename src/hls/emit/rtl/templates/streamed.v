{% extends "stage.v" %}
{% block summary %}
// ${kind}, word by word. A ROM has the beats of a sample: each may read, start the core on a patch, and write.
{% endblock %}
{% block body %}
    localparam CYCLE_BITS = ${cycle_bits};
    localparam PATCH_BITS = ${patch_bits};

    wire step, fires, writes;
    wire [${inputs - 1}:0] reads;
    wire [CYCLE_BITS-1:0] further_cycles;
    wire [${bits(patches | length) - 1}:0] pattern;
    ${top}_rom #(.WIDTH(${inputs + 2 + cycle_bits + bits(patches | length)}), .WORDS(${beats}), .FILE("${script}")) beats (
        .clk(clk), .rst(rst), .advance(step), .word({pattern, further_cycles, writes, fires, reads})
    );

    reg [CYCLE_BITS-1:0] cycles_left;
    assign step = !rst && ~|cycles_left && &(in_valid | ~reads) && (out_room || !writes);
    always @(posedge clk) begin
        if (rst) cycles_left <= 0;
        else if (step) cycles_left <= further_cycles;
        else if (|cycles_left) cycles_left <= cycles_left - 1'b1;
    end
    assign in_pop = step ? reads : ${inputs}'d0;
    assign out_claim = step && writes;

    // Each line buffer has its newest word in the low bits.
{% for line in lines %}
{% set number = loop.index0 %}
    reg [${line.depth * line.bits - 1}:0] kept${number};
    wire [${(line.depth + 1) * line.bits - 1}:0] shifted${number} = {kept${number}, in_data[${line.offset}+:${line.bits}]};
    wire [${line.depth * line.bits - 1}:0] line${number} = reads[${number}] ? shifted${number}[${line.depth * line.bits - 1}:0] : kept${number};
    always @(posedge clk) if (step) kept${number} <= line${number};
    wire unused_line${number} = &{1'b0, shifted${number}};
{% endfor %}

    // The ways in which a patch lies in the line buffers.
    wire [PATCH_BITS-1:0] patches[0:${2 ** bits(patches | length) - 1}];
{% for patch in patches %}
    assign patches[${loop.index0}] = {
{% for parts in patch | batch(6) %}
        ${parts | join(", ")}${"" if loop.last else ","}
{% endfor %}
    };
{% endfor %}
{% for spare in range(patches | length, 2 ** bits(patches | length)) %}
    assign patches[${spare}] = 0;
{% endfor %}

    wire computed, unused_pop, unused_claim;
    wire [${out_bits - 1}:0] result;
    ${core} core (
        .clk(clk), .rst(rst), .in_valid(step && fires), .in_data(patches[pattern]), .in_pop(unused_pop),
        .out_room(1'b1), .out_drained(out_drained), .out_claim(unused_claim), .out_valid(computed), .out_data(result)
    );

    // The core never stalls, so its results wait here while the loop does.
    wire unused_room, unused_valid;
    ${top}_delay #(.CYCLES(${latency})) delay (.clk(clk), .rst(rst), .early(out_claim), .late(out_valid));
    ${top}_fifo #(.WIDTH(${out_bits}), .DEPTH(${lag + 2}), .FALL_THROUGH(1)) results (
        .clk(clk), .rst(rst), .room(unused_room), .write(computed), .write_data(result),
        .valid(unused_valid), .data(out_data), .pop(out_valid)
    );
{% endblock %}
