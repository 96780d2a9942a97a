// Gives a design, whatever its protocol, the ports that driver.cpp knows.
module bitbeat_bench (
    input  wire clock,
    input  wire reset,
    input  wire start,
    input  wire [${lane_bits - 1}:0] offered,  // a bit for each input lane
    input  wire [${input_bits - 1}:0] inputs,
    output wire [${lane_bits - 1}:0] taken,
    output wire pending,  // an output is on offer
    input  wire accept,
    output wire done,
    output wire [${probe_bits - 1}:0] fired,  // a bit for each probe
    output wire [${value_bits - 1}:0] values
);
    wire ready;
    wire [${probe_bits - 1}:0] valid;

    ${top} dut (
{% for port, signal in connections %}
        .${port}(${signal})${"" if loop.last else ","}
{% endfor %}
    );

{% for target, signal in assignments %}
    assign ${target} = ${signal};
{% endfor %}
endmodule
