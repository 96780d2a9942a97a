// ${summary}
{% if registers %}
// `y` follows `x` by ${registers} cycle${"s" if registers > 1 else ""}.
{% endif %}
module ${name} (
    input  wire clk,
    input  wire [${x - 1}:0] x,
{% if constants %}
    input  wire [${constants - 1}:0] constants,
{% endif %}
    output wire [${y - 1}:0] y
);
{% for cast in casts %}
{% include "cast.v" %}

{% endfor %}
{% for table in tables %}
    reg [${table.width - 1}:0] ${table.name}[0:${table.words - 1}];
    initial $readmemh("${table.file}", ${table.name}, 0, ${table.words - 1});

{% endfor %}
{% for stage in stages %}
{% for register in stage.registers %}
    reg ${register.type} ${register.name};
{% endfor %}
{% if stage.registers %}
    always @(posedge clk) begin
{% for register in stage.registers %}
        ${register.name} <= ${register.value};
{% endfor %}
    end
{% endif %}
{% for wire in stage.wires %}
    wire ${wire.type} ${wire.name} = ${wire.value};
{% endfor %}

{% endfor %}
{% for output in outputs %}
    assign ${output.name} = ${output.value};
{% endfor %}
{% if unused %}
    wire unused = &{1'b0, ${unused | join(", ")}};
{% endif %}
endmodule
