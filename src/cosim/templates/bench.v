// Gives a design, whatever its protocol, the ports that driver.cpp knows.
{% if chains %}
`define AP_CTRL_CHAIN
{% endif %}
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
    wire ready, idle;
    wire [${probe_bits - 1}:0] valid;
{% if withholds %}

    // Between samples, all that a start needs is high but one thing, which changes with each cycle.
    reg [31:0] withheld;
    always @(posedge clock) withheld <= reset || withheld == ${inputs} ? 0 : withheld + 1;
    wire starts = offered[0] || withheld != ${inputs};

    integer in_flight;
    always @(posedge clock) in_flight <= reset ? 0 : in_flight + ready - (done && accept);
    wire idles_wrongly = idle != (!starts && in_flight == 0);
{% endif %}

    ${top} dut (
{% for port, signal in connections %}
        .${port}(${signal})${"" if loop.last else ","}
{% endfor %}
    );

{% for target, signal in assignments %}
    assign ${target} = ${signal};
{% endfor %}
{% for fifo in fifos %}

    integer ${fifo}_held, ${fifo}_peak;
    always @(posedge clock) begin
        ${fifo}_held <= reset ? 0 : ${fifo}_held + (dut.${fifo}.if_write && dut.${fifo}.if_full_n) - (dut.${fifo}.if_read && dut.${fifo}.if_empty_n);
        ${fifo}_peak <= reset ? 0 : ${fifo}_held > ${fifo}_peak ? ${fifo}_held : ${fifo}_peak;
    end
{% endfor %}
{% if fifos %}

    final begin
{% for fifo in fifos %}
        $display("${peak}%0d", ${fifo}_peak);
{% endfor %}
    end
{% endif %}
endmodule
