{% extends "pipelined.v" %}
{% block summary %}
// Dense under Resource. With the weights in a row, output by output, multiplier m takes weight
// m * STEPS + s on step s.
{% endblock %}
{% block kernel %}
    localparam N_OUT = ${n_out};
    localparam MULTIPLIERS = ${lanes};
    localparam STEPS = ${steps};
    localparam X = ${in_bits // n_in}, W = ${product.constants // group}, TERMS = ${product.y}, SUM = ${add.y}, Y = ${finish.y};

    wire stepping, unused_idle, last_step;
    ${top}_timer #(.CYCLES(STEPS)) steps (
        .clk(clk), .rst(rst), .start(start), .idle(unused_idle), .busy(stepping), .last(last_step)
    );
    wire [MULTIPLIERS*W-1:0] weights;
    ${top}_rom #(.WIDTH(MULTIPLIERS * W), .WORDS(STEPS), .FILE("${weights}")) rom (
        .clk(clk), .rst(rst), .advance(stepping), .word(weights)
    );
    reg [SUM-1:0] biases[0:N_OUT-1];
    initial $readmemh("${biases}", biases, 0, N_OUT - 1);

    wire adding, first, summed;
    ${top}_delay #(.WIDTH(2), .CYCLES(${product.registers})) product_delay (
        .clk(clk), .rst(rst), .early({stepping, start}), .late({adding, first})
    );
    ${top}_delay #(.CYCLES(${product.registers + 1})) sum_delay (.clk(clk), .rst(rst), .early(last_step), .late(summed));
    ${top}_delay #(.CYCLES(${finish.registers})) result_delay (.clk(clk), .rst(rst), .early(summed), .late(out_valid));

    genvar lane, out;
{% if n_in % steps == 0 %}
    localparam GROUP = ${group};  // multipliers that serve the same output
    wire [GROUP*X-1:0] operands;
    generate
        for (lane = 0; lane < GROUP; lane = lane + 1) begin : lanes
            ${top}_select #(.WHOLE(STEPS * X), .PART(X)) select (
                .clk(clk), .rst(rst), .advance(stepping), .whole(x[lane*STEPS*X+:STEPS*X]), .part(operands[lane*X+:X])
            );
        end
        for (out = 0; out < N_OUT; out = out + 1) begin : outputs
            wire [TERMS-1:0] terms;
            ${product.name} multipliers (.clk(clk), .x(operands), .constants(weights[out*GROUP*W+:GROUP*W]), .y(terms));
{% else %}
    // A multiplier serves several outputs in turn, and an output can lie between two multipliers.
    localparam N_IN = ${n_in};
    localparam BITS = $clog2(STEPS) + 1;
    localparam integer LENGTH = N_IN, ROUND = STEPS;
    wire [BITS-1:0] step;
    wire unused_last;
    ${top}_counter #(.COUNT(STEPS), .BITS(BITS)) added (
        .clk(clk), .rst(rst), .advance(adding), .value(step), .last(unused_last)
    );

    wire [2*N_IN*X-1:0] twice = {x, x};
    wire unused_twice = &{1'b0, twice};
    wire [TERMS-1:0] products[0:MULTIPLIERS];
    assign products[MULTIPLIERS] = {TERMS{1'b0}};
    generate
        for (lane = 0; lane < MULTIPLIERS; lane = lane + 1) begin : lanes
            wire [X-1:0] operand;
            ${top}_select #(.WHOLE(N_IN * X), .PART(X)) select (
                .clk(clk), .rst(rst || last_step), .advance(stepping), .whole(twice[lane*STEPS%N_IN*X+:N_IN*X]), .part(operand)
            );
            ${product.name} multiplier (.clk(clk), .x(operand), .constants(weights[lane*W+:W]), .y(products[lane]));
        end
        for (out = 0; out < N_OUT; out = out + 1) begin : outputs
            localparam integer LANE = out * N_IN / STEPS, FIRST_STEP = out * N_IN % STEPS;
            wire [BITS-1:0] own = step - FIRST_STEP[BITS-1:0];
            wire [BITS-1:0] next = own + ROUND[BITS-1:0];
            wire [TERMS-1:0] terms =
                own < LENGTH[BITS-1:0] ? products[LANE] : next < LENGTH[BITS-1:0] ? products[LANE+1] : {TERMS{1'b0}};
{% endif %}

            reg [SUM-1:0] sum;
            wire [SUM-1:0] grown;
            ${add.name} adder (.clk(clk), .x({terms, first ? biases[out] : sum}), .y(grown));
            always @(posedge clk) if (adding) sum <= grown;
            ${finish.name} finish (.clk(clk), .x(sum), .y(out_data[out*Y+:Y]));
        end
    endgenerate
{% endblock %}
