{% for port in outputs %}
    assign ${port.name}_TVALID = ${port.edges[0]}_valid;
    assign ${port.edges[0]}_pop = ${port.name}_TVALID && ${port.name}_TREADY;
{% for element in range(port.len) %}
    assign ${port.name}_TDATA[${element * port.stride}+:${port.stride}] = { {%- if port.stride > port.width %}${port.stride - port.width}'d0, {% endif %}${port.edges[0]}_data[${element * port.width}+:${port.width}]};
{% endfor %}
{% endfor %}

    wire ap_last_output;
    wire [${bits(outputs[0].words) - 1}:0] ap_unused_output_word;
    ${top}_counter #(.COUNT(${outputs[0].words})) ap_output_words (
        .clk(ap_clk), .rst(ap_reset), .advance(${outputs[0].edges[0]}_pop), .value(ap_unused_output_word), .last(ap_last_output)
    );
    assign ap_done = ${outputs[0].edges[0]}_pop && ap_last_output;
    assign ap_idle = !ap_start;

