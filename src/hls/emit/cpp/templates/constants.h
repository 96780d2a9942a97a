// The weights, biases and tables of ${name}, as the bits of their fixed-point types.
{% for array in arrays %}

static const ${array.type} ${array.name}[${array.values | length}] = {
{% for line in array.values | batch(12) %}
    ${line | join(", ")},
{% endfor %}
};
{% endfor %}
