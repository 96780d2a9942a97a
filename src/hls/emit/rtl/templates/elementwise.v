{% extends "pipelined.v" %}
{% block summary %}
// ${kind} in ${lanes} parallel datapath${"s" if lanes > 1 else ""}.
{% endblock %}
{% block kernel %}
    localparam LANES = ${lanes};
    localparam STEPS = ${steps};
    localparam X = ${path.x}, Y = ${path.y};

    wire stepping, unused_idle, unused_last;
    ${top}_timer #(.CYCLES(STEPS)) steps (
        .clk(clk), .rst(rst), .start(start), .idle(unused_idle), .busy(stepping), .last(unused_last)
    );
    wire [LANES*X-1:0] operands;
    ${top}_select #(.WHOLE(${in_bits}), .PART(LANES * X)) select (
        .clk(clk), .rst(rst), .advance(stepping), .whole(x), .part(operands)
    );
{% if path.constants %}
    localparam C = ${path.constants};
    wire [LANES*C-1:0] constants;
    ${top}_rom #(.WIDTH(LANES * C), .WORDS(${words}), .FILE("${constants}")) rom (
        .clk(clk), .rst(rst), .advance(stepping), .word(constants)
    );
{% endif %}

    wire [LANES*Y-1:0] results;
    genvar lane;
    generate
        for (lane = 0; lane < LANES; lane = lane + 1) begin : lanes
            ${path.name} datapath (
                .clk(clk), .x(operands[lane*X+:X]), {% if path.constants %}.constants(constants[lane*C+:C]), {% endif %}.y(results[lane*Y+:Y])
            );
        end
    endgenerate

    wire computed;
    ${top}_delay #(.CYCLES(${path.registers})) delay (.clk(clk), .rst(rst), .early(stepping), .late(computed));
    ${top}_collect #(.WHOLE(${out_bits}), .PART(LANES * Y)) collect (
        .clk(clk), .rst(rst), .valid(computed), .part(results), .done(out_valid), .whole(out_data)
    );
{% endblock %}
