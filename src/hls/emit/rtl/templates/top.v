// ${mark}
//
{% if long_streams %}
// The ports are those of an io_stream design. Each moves words on its own, with element 0 in the low
// bits and each element padded to whole bytes. Inputs are taken while ap_start is high. ap_ready marks
// the last word of a sample on the first input, and ap_done that on the first output.
{% elif streams %}
// The ports are those of an io_stream design. Each word holds a sample, with element 0 in the low
// bits and each element padded to whole bytes.
{% else %}
// The ports are those of an io_parallel design under ap_ctrl_hs. Hold ap_start and the inputs, with
// element 0 in the low bits, until ap_ready. Define AP_CTRL_CHAIN for ap_continue, which lets the
// reader of the outputs hold them back.
{% endif %}
module ${top} (
    input  wire ap_clk,
    input  wire ${"ap_rst_n" if streams else "ap_rst"},
    input  wire ap_start,
{% if not streams %}
`ifdef AP_CTRL_CHAIN
    input  wire ap_continue,
`endif
{% endif %}
{% for port in inputs %}
{% if streams %}
    input  wire [${port.len * port.stride - 1}:0] ${port.name}_TDATA,  // ${port.len} of ${port.type}
    input  wire ${port.name}_TVALID,
    output wire ${port.name}_TREADY,
{% else %}
    input  wire [${port.len * port.width - 1}:0] ${port.name},  // ${port.len} of ${port.type}
    input  wire ${port.name}_ap_vld,
{% endif %}
{% endfor %}
{% for port in outputs %}
{% if streams %}
    output wire [${port.len * port.stride - 1}:0] ${port.name}_TDATA,  // ${port.len} of ${port.type}
    output wire ${port.name}_TVALID,
    input  wire ${port.name}_TREADY,
{% else %}
{% for element in range(port.len) %}
    output wire [${port.width - 1}:0] ${port.name}_${element},${"  // " ~ port.type if loop.first else ""}
    output wire ${port.name}_${element}_ap_vld,
{% endfor %}
{% endif %}
{% endfor %}
    output wire ap_done,
    output wire ap_idle,
    output wire ap_ready
);
{% if long_streams %}
    // A layer that pads writes before it reads, so all wait for the first start.
    reg ap_started;
    always @(posedge ap_clk) ap_started <= ap_rst_n && (ap_started || ap_start);
    wire ap_reset = !ap_rst_n || !(ap_started || ap_start);
{% else %}
    wire ap_reset = ${"!ap_rst_n" if streams else "ap_rst"};
{% endif %}
{% if not streams %}
`ifndef AP_CTRL_CHAIN
    wire ap_continue = 1'b1;
`endif
{% endif %}

{% for edge in edges %}
    wire ${edge.name}_valid, ${edge.name}_pop;
    wire [${edge.bits - 1}:0] ${edge.name}_data;
{% endfor %}

{% if long_streams %}
{% include "word_inputs.v" %}
{% else %}
    // The inputs are the first buffer: a sample stays there until all its readers have done with it.
    wire ap_offered = ap_start{% for port in inputs %} && ${port.name}${"_TVALID" if streams else "_ap_vld"}{% endfor %};
    reg ap_open;
    wire ap_due;
    wire ap_present = ap_offered && (ap_open || ap_due);
    wire [1:0] ap_unused_timer;
    ${top}_timer #(.CYCLES(${top_interval})) ap_interval (
        .clk(ap_clk), .rst(ap_reset), .start(ap_present && !ap_open),
        .idle(ap_due), .busy(ap_unused_timer[0]), .last(ap_unused_timer[1])
    );
    always @(posedge ap_clk) ap_open <= !ap_reset && ap_present && !ap_ready;
{% for port in inputs %}
{% if streams %}
    wire [${port.len * port.width - 1}:0] ${port.name}_values;
{% for element in range(port.len) %}
    assign ${port.name}_values[${element * port.width}+:${port.width}] = ${port.name}_TDATA[${element * port.stride}+:${port.width}];
{% endfor %}
    assign ${port.name}_TREADY = ap_ready;
    wire ${port.name}_unused = &{1'b0, ${port.name}_TDATA, ${port.name}_values};
{% elif not port.edges %}
    wire ${port.name}_unused = &{1'b0, ${port.name}};
{% endif %}
{% for edge in port.edges %}
{% set depth = port.depths[loop.index0] %}
{% if depth > 1 %}
    // This reader comes after other layers, so its samples wait in a FIFO and stall nothing.
    wire ${edge}_write = ap_present && !ap_open, ${edge}_unused_room;
    ${top}_fifo #(.WIDTH(${port.len * port.width}), .DEPTH(${depth}), .FALL_THROUGH(1)) ${edge}_fifo (
        .clk(ap_clk), .rst(ap_reset), .room(${edge}_unused_room), .write(${edge}_write),
        .write_data(${port.name}${"_values" if streams else ""}), .valid(${edge}_valid), .data(${edge}_data), .pop(${edge}_pop)
    );
    reg [${bits(depth + 1) - 1}:0] ${edge}_held;
    wire [${bits(depth + 1) - 1}:0] ${edge}_kept = ${edge}_write == ${edge}_pop ? ${edge}_held : ${edge}_write ? ${edge}_held + 1'b1 : ${edge}_held - 1'b1;
    always @(posedge ap_clk) ${edge}_held <= ap_reset ? 0 : ${edge}_kept;
    wire ${edge}_free = ${edge}_kept != ${depth};
{% else %}
    reg ${edge}_taken;
    wire ${edge}_free = ${edge}_taken || ${edge}_pop;
    always @(posedge ap_clk) ${edge}_taken <= !ap_reset && ${edge}_free && !ap_ready;
    assign ${edge}_valid = ap_present && !${edge}_taken;
    assign ${edge}_data = ${port.name}${"_values" if streams else ""};
{% endif %}
{% endfor %}
{% endfor %}
    assign ap_ready = ap_present{% for port in inputs %}{% for edge in port.edges %} && ${edge}_free{% endfor %}{% endfor %};
{% endif %}
{% for stage in stages %}

    wire ${stage.name}_claim, ${stage.name}_done;
    wire [${stage.bits - 1}:0] ${stage.name}_result;
{% for edge in stage.edges %}
    wire ${edge.name}_room, ${edge.name}_drained;
{% else %}
    wire ${stage.name}_unused = &{1'b0, ${stage.name}_claim, ${stage.name}_done, ${stage.name}_result};
{% endfor %}
    ${stage.module} ${stage.name}_kernel (
        .clk(ap_clk), .rst(ap_reset),
{% for part in ["valid", "data", "pop"] %}
        .in_${part}({% if stage.inputs[1] is defined %}{${stage.inputs[1]}_${part}, ${stage.inputs[0]}_${part}}{% else %}${stage.inputs[0]}_${part}{% endif %}),
{% endfor %}
        .out_room({% for edge in stage.edges %}${edge.name}_room${"" if loop.last else " && "}{% else %}1'b1{% endfor %}),
        .out_drained({% for edge in stage.edges %}${edge.name}_drained${"" if loop.last else " && "}{% else %}1'b1{% endfor %}),
        .out_claim(${stage.name}_claim), .out_valid(${stage.name}_done), .out_data(${stage.name}_result)
    );
{% for edge in stage.edges %}
    ${top}_channel #(.WIDTH(${edge.bits}), .DEPTH(${edge.depth}), .IN_FLIGHT(${edge.in_flight}), .FALL_THROUGH(${edge.fall_through})) ${edge.name}_channel (
        .clk(ap_clk), .rst(ap_reset), .room(${edge.name}_room), .drained(${edge.name}_drained),
        .claim(${stage.name}_claim), .result_valid(${stage.name}_done), .result(${stage.name}_result),
        .valid(${edge.name}_valid), .data(${edge.name}_data), .pop(${edge.name}_pop)
    );
{% endfor %}
{% endfor %}

{% if long_streams %}
{% include "word_outputs.v" %}
{% else %}
    // The outputs of a sample leave together.
    wire ap_complete = {% for port in outputs %}${port.edges[0]}_valid${"" if loop.last else " && "}{% endfor %};
{% if streams %}
    wire ap_leaves = ap_done;
{% for port in outputs %}
    reg ${port.name}_given;
    always @(posedge ap_clk) ${port.name}_given <= !ap_reset && ap_complete && (${port.name}_given || ${port.name}_TREADY) && !ap_done;
    assign ${port.name}_TVALID = ap_complete && !${port.name}_given;
{% for element in range(port.len) %}
    assign ${port.name}_TDATA[${element * port.stride}+:${port.stride}] = { {%- if port.stride > port.width %}${port.stride - port.width}'d0, {% endif %}${port.edges[0]}_data[${element * port.width}+:${port.width}]};
{% endfor %}
{% endfor %}
    assign ap_done = ap_complete{% for port in outputs %} && (${port.name}_given || ${port.name}_TREADY){% endfor %};
{% else %}
    wire ap_leaves = ap_complete && ap_continue;
{% for port in outputs %}
{% for element in range(port.len) %}
    assign ${port.name}_${element} = ${port.edges[0]}_data[${element * port.width}+:${port.width}];
    assign ${port.name}_${element}_ap_vld = ap_leaves;
{% endfor %}
{% endfor %}
    assign ap_done = ap_complete;
{% endif %}
{% for port in outputs %}
    assign ${port.edges[0]}_pop = ap_leaves;
{% endfor %}

    reg [${bits(capacity + 2) - 1}:0] ap_inside;
    always @(posedge ap_clk) begin
        if (ap_reset) ap_inside <= 0;
        else if (ap_ready != ap_leaves) ap_inside <= ap_ready ? ap_inside + 1'b1 : ap_inside - 1'b1;
    end
    assign ap_idle = !ap_start && ~|ap_inside;
{% endif %}
endmodule
