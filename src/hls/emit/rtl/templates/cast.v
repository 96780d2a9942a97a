    // To ${cast.type}.
    function [${cast.to - 1}:0] ${cast.name}(input [${cast.from - 1}:0] value);
        reg [${cast.whole + cast.dropped - 1}:0] exact;
        reg signed [${cast.whole - 1}:0] rounded;
{% if cast.dropped %}
        reg [${cast.dropped - 1}:0] unused_fraction;
{% endif %}
{% if not cast.overflowed %}
        reg [${cast.whole - cast.to - 1}:0] unused_overflow;
{% endif %}
        begin
            exact = ${cast.exact};
{% if cast.dropped %}
            {rounded, unused_fraction} = exact${" + " ~ cast.increment if cast.increment else ""};
{% else %}
            rounded = exact;
{% endif %}
{% if cast.overflowed %}
            if (rounded < ${cast.least} || rounded > ${cast.most}) ${cast.name} = ${cast.overflowed};
            else ${cast.name} = rounded[${cast.to - 1}:0];
{% else %}
            {unused_overflow, ${cast.name}} = rounded;
{% endif %}
{% if cast.negative_is_minus_one %}
            // As the ap_int headers have it for a type with no integer bits.
            if (value[${cast.from - 1}]) ${cast.name} = ~${cast.to}'d0;
{% endif %}
        end
    endfunction
