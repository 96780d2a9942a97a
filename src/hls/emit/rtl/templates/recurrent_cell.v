// One time step of a recurrent layer. A state has the last output in its low bits.
module ${module} (
    input  wire clk,
    input  wire rst,
    input  wire start,
    input  wire [${sums[0].input_bits - 1}:0] x,
    input  wire [${variables * units * width - 1}:0] state,
    output wire valid,
    output wire [${variables * units * width - 1}:0] next
);
    localparam UNITS = ${units};
    localparam WIDTH = ${width};

    wire [1:0] summed, unused_pop, unused_claim;
{% for kernel in sums %}
    wire [${gates * units * kernel.width - 1}:0] totals_${kernel.name};
    ${kernel.module} ${kernel.name} (
        .clk(clk), .rst(rst), .in_valid(start), .in_data(${"x" if loop.first else "state[UNITS*WIDTH-1:0]"}), .in_pop(unused_pop[${loop.index0}]),
        .out_room(1'b1), .out_drained(1'b1), .out_claim(unused_claim[${loop.index0}]),
        .out_valid(summed[${loop.index0}]), .out_data(totals_${kernel.name})
    );
{% endfor %}

    wire [${variables * units * width - 1}:0] late_state;
    ${top}_delay #(.WIDTH(${variables * units * width}), .CYCLES(${state_delay})) state_delay (.clk(clk), .rst(1'b0), .early(state), .late(late_state));

    genvar unit;
    generate
        for (unit = 0; unit < UNITS; unit = unit + 1) begin : units
            ${update.name} update (
                .clk(clk),
                .x({
{% for variable in range(variables) | reverse %}
                    late_state[(${variable}*UNITS+unit)*WIDTH+:WIDTH],
{% endfor %}
{% for kernel in sums | reverse %}
{% set is_last_kernel = loop.last %}
{% for gate in range(gates) | reverse %}
                    totals_${kernel.name}[(${gate}*UNITS+unit)*${kernel.width}+:${kernel.width}]${"" if is_last_kernel and loop.last else ","}
{% endfor %}
{% endfor %}
                }),
                .y({ {%- for variable in range(variables) | reverse %}next[(${variable}*UNITS+unit)*WIDTH+:WIDTH]${"" if loop.last else ", "}{% endfor %}})
            );
        end
    endgenerate
    ${top}_delay #(.CYCLES(${update.registers})) update_delay (.clk(clk), .rst(rst), .early(&summed), .late(valid));
endmodule
