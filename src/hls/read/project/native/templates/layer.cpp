{# It takes the place of the top function, from its name on. #}
bitbeat_serve() {
{% for load in loads %}
    ${load}
{% endfor %}
{% for variable in inputs + [output] %}
    static ${variable.declaration};
{% endfor %}
    const auto bitbeat_call = [] {
        ${call}
    };
    bitbeat::answer(bitbeat::Numbers(1));

    if (bitbeat::lens.empty()) {
        const bitbeat::Numbers bitbeat_zeros(bitbeat::most_values);
        bitbeat::Numbers bitbeat_lens, bitbeat_outputs;
{% for input in inputs %}
        bitbeat::put(${input.name}, bitbeat_zeros.data(), bitbeat_zeros.size());
        bitbeat_lens.push_back({bitbeat::left(${input.name}), 0});
{% endfor %}
        alarm(bitbeat::most_seconds);
        bitbeat_call();
{% for input in inputs %}
        bitbeat_lens[${loop.index0}].low -= bitbeat::left(${input.name});
{% endfor %}
        bitbeat::take(${output.name}, bitbeat_outputs);
        bitbeat_lens.push_back({bitbeat_outputs.size(), 0});
        return bitbeat::answer(bitbeat_lens);
    }

    bitbeat::serve([&](const bitbeat::Number *bitbeat_next, bitbeat::Numbers &bitbeat_outputs) {
{% for input in inputs %}
        const bitbeat::Number *bitbeat_input${loop.index0} = bitbeat_next;
        bitbeat::put(${input.name}, bitbeat_next, bitbeat::lens[${loop.index0}]);
        bitbeat_next += bitbeat::lens[${loop.index0}];
{% endfor %}
        bitbeat_call();
{% for input in inputs %}
        if (bitbeat::left(${input.name}) > 0)
            bitbeat::stop("it reads fewer values of some samples than of others");
{% if input.is_read_again %}
        if (!bitbeat::holds(${input.name}, bitbeat_input${loop.index0}))
            bitbeat::stop("it changes an input that a later layer reads, which is not supported");
{% endif %}
{% endfor %}
        bitbeat::take(${output.name}, bitbeat_outputs);
    });
}

extern "C" void bitbeat_layer() { bitbeat_serve(); }
