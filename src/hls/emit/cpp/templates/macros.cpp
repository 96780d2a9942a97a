{% macro carrier(signal) %}
{%- if signal.scalars %}hls::stream<${signal.type}>{% else %}hls::stream<kernels::word<${signal.type}, ${signal.len // signal.words}>>{% endif %}
{%- endmacro %}
{% macro parameter(signal, name, constant=false) %}
{%- if signal.streams %}${carrier(signal)} &${name}{% else %}${"const " if constant else ""}${signal.type} ${name}[${signal.len}]{% endif %}
{%- endmacro %}
{% macro variable(signal, name) %}
{%- if signal.streams %}${carrier(signal)} ${name}{% else %}${signal.type} ${name}[${signal.len}]{% endif %}
{%- endmacro %}
{% macro prototype(top, ports) %}
void ${top}(
{% for port in ports %}
    ${parameter(port, port.name)}${")" if loop.last else ",\n"}
{%- endfor %}
{%- endmacro %}
