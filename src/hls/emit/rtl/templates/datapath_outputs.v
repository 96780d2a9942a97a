{% for output in outputs %}
    assign ${output.name} = ${output.value};
{% endfor %}
{% if unused %}
    wire unused = &{1'b0, ${unused | join(", ")}};
{% endif %}
endmodule
