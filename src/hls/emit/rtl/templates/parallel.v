{% extends "pipelined.v" %}
{% block summary %}
// Sums with a multiplier for each weight.
{% endblock %}
{% block kernel %}
    ${path.name} datapath (.clk(clk), .x(x), .y(out_data));
    ${top}_delay #(.CYCLES(${path.registers})) delay (.clk(clk), .rst(rst), .early(start), .late(out_valid));
{% endblock %}
