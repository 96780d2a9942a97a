{% extends "pipelined.v" %}
{% block summary %}
// Dense under Latency. The multipliers are shared over ${steps} cycle${"s" if steps > 1 else ""}, and then all terms are summed at once.
{% endblock %}
{% block kernel %}
    localparam MULTIPLIERS = ${multipliers};
    localparam STEPS = ${steps};
    localparam X = ${product.x}, W = ${product.constants}, TERM = ${product.y};

    wire stepping, unused_idle, unused_last;
    ${top}_timer #(.CYCLES(STEPS)) steps (
        .clk(clk), .rst(rst), .start(start), .idle(unused_idle), .busy(stepping), .last(unused_last)
    );
    wire [MULTIPLIERS*W-1:0] weights;
    ${top}_rom #(.WIDTH(MULTIPLIERS * W), .WORDS(STEPS), .FILE("${weights}")) rom (
        .clk(clk), .rst(rst), .advance(stepping), .word(weights)
    );

    // The input that each multiplier reads on each step.
    wire [X-1:0] inputs[0:${n_in - 1}];
    wire [MULTIPLIERS*X-1:0] operands;
{% for schedule in schedules %}
    ${top}_select #(.WHOLE(STEPS * X), .PART(X)) select_${loop.index0} (
        .clk(clk), .rst(rst), .advance(stepping), .part(operands[${loop.index0}*X+:X]),
        .whole({ {%- for input in schedule | reverse %}inputs[${input}]${"" if loop.last else ", "}{% endfor %}})
    );
{% endfor %}

    wire [MULTIPLIERS*TERM-1:0] products;
    genvar index;
    generate
        for (index = 0; index < ${n_in}; index = index + 1) begin : unpack
            assign inputs[index] = x[index*X+:X];
        end
        for (index = 0; index < MULTIPLIERS; index = index + 1) begin : lanes
            ${product.name} multiplier (
                .clk(clk), .x(operands[index*X+:X]), .constants(weights[index*W+:W]), .y(products[index*TERM+:TERM])
            );
        end
    endgenerate

    wire multiplied, complete;
    wire [STEPS*MULTIPLIERS*TERM-1:0] terms;
    ${top}_delay #(.CYCLES(${product.registers})) product_delay (.clk(clk), .rst(rst), .early(stepping), .late(multiplied));
    ${top}_collect #(.WHOLE(STEPS * MULTIPLIERS * TERM), .PART(MULTIPLIERS * TERM)) collect (
        .clk(clk), .rst(rst), .valid(multiplied), .part(products), .done(complete), .whole(terms)
    );
    wire [${in_bits - 1}:0] late_x;
    ${top}_delay #(.WIDTH(${in_bits}), .CYCLES(${product.registers})) input_delay (.clk(clk), .rst(1'b0), .early(x), .late(late_x));
    ${sums.name} sums (.clk(clk), .x({late_x, terms}), .y(out_data));
    ${top}_delay #(.CYCLES(${sums.registers})) sum_delay (.clk(clk), .rst(rst), .early(complete), .late(out_valid));
{% endblock %}
