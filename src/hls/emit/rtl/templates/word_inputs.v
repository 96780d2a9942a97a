{% for port in inputs %}
    wire [${port.len * port.width - 1}:0] ${port.name}_values;
{% for element in range(port.len) %}
    assign ${port.name}_values[${element * port.width}+:${port.width}] = ${port.name}_TDATA[${element * port.stride}+:${port.width}];
{% endfor %}
    wire ${port.name}_unused = &{1'b0, ${port.name}_TDATA, ${port.name}_values};
{% for edge in port.edges %}
    assign ${edge}_valid = ap_start && ${port.name}_TVALID;
    assign ${edge}_data = ${port.name}_values;
    assign ${port.name}_TREADY = ${edge}_pop;
{% else %}
    assign ${port.name}_TREADY = ap_start && ${port.name}_TVALID;
{% endfor %}
{% endfor %}

    wire ap_last_input;
    wire [${bits(inputs[0].words) - 1}:0] ap_unused_input_word;
    ${top}_counter #(.COUNT(${inputs[0].words})) ap_input_words (
        .clk(ap_clk), .rst(ap_reset), .advance(${inputs[0].name}_TREADY), .value(ap_unused_input_word), .last(ap_last_input)
    );
    assign ap_ready = ${inputs[0].name}_TREADY && ap_last_input;

