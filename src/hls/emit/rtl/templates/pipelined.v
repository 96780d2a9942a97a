{% extends "stage.v" %}
{% block body %}
    localparam INTERVAL = ${interval};

    // `x` holds a sample from `start` to the end of its interval.
    wire start, idle, unused_busy, last;
    ${top}_timer #(.CYCLES(INTERVAL)) interval (
        .clk(clk), .rst(rst), .start(start), .idle(idle), .busy(unused_busy), .last(last)
    );
{% if holds %}
    wire [${in_bits - 1}:0] x = in_data;
    assign start = idle && ${"&" if inputs is defined else ""}in_valid && out_room;
    assign in_pop = ${"{" ~ inputs ~ "{last}}" if inputs is defined else "last"};
    wire unused = out_drained;
{% else %}
    reg loaded;
    reg [${in_bits - 1}:0] copy;
    wire [${in_bits - 1}:0] x = in_pop ? in_data : copy;
    assign in_pop = idle && !loaded && in_valid;
    assign start = (in_pop || loaded) && out_room;
    always @(posedge clk) begin
        copy <= x;
        loaded <= !rst && (in_pop || loaded) && !start;
    end
    wire unused = &{1'b0, out_drained, last};
{% endif %}
    assign out_claim = start;

{% block kernel %}{% endblock %}
{% endblock %}
