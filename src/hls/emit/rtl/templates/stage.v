{% block summary %}{% endblock %}
module ${module} (
    input  wire clk,
    input  wire rst,
    input  wire ${"[" ~ (inputs - 1) ~ ":0] " if inputs is defined else ""}in_valid,
    input  wire [${in_bits - 1}:0] in_data,
    output wire ${"[" ~ (inputs - 1) ~ ":0] " if inputs is defined else ""}in_pop,
    input  wire out_room,
    input  wire out_drained,
    output wire out_claim,
    output wire out_valid,
    output wire [${out_bits - 1}:0] out_data
);
{% block body %}{% endblock %}
endmodule
