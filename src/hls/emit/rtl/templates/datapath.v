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
