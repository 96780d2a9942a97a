{% extends "pipelined.v" %}
{% block summary %}
// ${kind} in a stream. Each word is a time step, and the state is zero before the first of ${time_steps}.
{% endblock %}
{% block kernel %}
{% set direction = directions[0] %}
    wire [${bits(time_steps) - 1}:0] turn;
    wire valid, last_turn;
    ${top}_counter #(.COUNT(${time_steps})) turns (.clk(clk), .rst(rst), .advance(valid), .value(turn), .last(last_turn));

    reg [${direction.state_bits - 1}:0] kept;
    wire [${direction.state_bits - 1}:0] next;
    ${direction.cell} forward_cell (
        .clk(clk), .rst(rst), .start(start), .x(x), .state(|turn ? kept : ${direction.state_bits}'d0), .valid(valid), .next(next)
    );
    always @(posedge clk) if (valid) kept <= next;

    assign out_valid = valid && (1'b${1 if returns_sequences else 0} || last_turn);
    assign out_data = next[${direction.output_bits - 1}:0];
{% endblock %}
