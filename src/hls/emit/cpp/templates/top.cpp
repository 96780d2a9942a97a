{% from "macros.cpp" import parameter, prototype, variable %}
// ${mark}
#include "${top}.h"

#include "kernels.h"
#include "layers.h"
{% for process in processes %}

static void ${process.name}_process(
{% for signal in process.reads %}
    ${parameter(signal, "in" ~ loop.index0, true)}${"," if process.writes or not loop.last else ""}
{% endfor %}
{% for signal in process.writes %}
    ${parameter(signal, "out" ~ loop.index0)}${"" if loop.last else ","}
{% endfor %}
) {
{% if process.kernel and process.script %}
{% for signal in process.reads %}
    kernels::line_buffer<${signal.type}, ${signal.word_len}, ${process.script[loop.index0]}> line${loop.index0};
#pragma HLS ARRAY_PARTITION variable = line${loop.index0}.values cyclic factor = ${signal.word_len}
{% endfor %}
    unsigned computed = 0;
    for (unsigned index = 0; index < ${process.name}_layer::beats; index++) {
        const unsigned beat = ${process.name}_layer::beat(index);
{% for signal in process.reads %}
        if (beat & kernels::${"READS_FIRST" if loop.first else "READS_SECOND"}) line${loop.index0}.read(in${loop.index0});
{% endfor %}
        if (beat & kernels::COMPUTES) {
            ${process.result.type} y[${process.result.word_len}];
#pragma HLS ARRAY_PARTITION variable = y complete
            kernels::${process.kernel}<${process.name}_layer>(y, computed++{% for signal in process.reads %}, line${loop.index0}.values{% endfor %});
{% for signal in process.writes %}
            if (beat & kernels::WRITES) kernels::store<${signal.word_len}>(out${loop.index0}, y);
{% endfor %}
        }
    }
{% else %}
{% set is_direct = process.writes | length == 1 and (not process.writes[0].streams or process.writes[0].scalars) %}
{% for signal in process.reads if streams %}
    ${signal.type} x${loop.index0}[${signal.len}];
#pragma HLS ARRAY_PARTITION variable = x${loop.index0} complete
    kernels::load<${signal.len}>(x${loop.index0}, in${loop.index0});
{% endfor %}
{% set x = "x" if streams else "in" %}
{% if process.kernel %}
{% if not is_direct %}
    ${process.result.type} y[${process.result.len}];
#pragma HLS ARRAY_PARTITION variable = y complete
{% endif %}
    kernels::${process.kernel}<${process.name}_layer>(${"out0" if is_direct else "y"}${"" if process.is_fused else ", 0"}{% for signal in process.reads %}, ${x}${loop.index0}{% endfor %});
{% endif %}
{% for signal in process.writes if not is_direct %}
    kernels::store<${signal.len}>(out${loop.index0}, ${"y" if process.kernel else x ~ "0"});
{% endfor %}
{% endif %}
}
{% endfor %}

${prototype(top, inputs + outputs)} {
{% for port in inputs + outputs %}
{% if streams %}
#pragma HLS INTERFACE axis port = ${port.name}
{% else %}
#pragma HLS ${"ARRAY_RESHAPE" if loop.index0 < inputs | length else "ARRAY_PARTITION"} variable = ${port.name} complete
#pragma HLS INTERFACE ap_vld port = ${port.name}
{% endif %}
{% endfor %}
#pragma HLS ${style | upper}${" II = " ~ top_interval if top_interval else ""}

{% for signal in signals %}
    ${variable(signal, signal.name)};
{% if signal.streams %}
#pragma HLS STREAM variable = ${signal.name} depth = ${signal.depth}
{% else %}
#pragma HLS ARRAY_PARTITION variable = ${signal.name} complete
{% endif %}
{% endfor %}

{% for process in processes %}
    ${process.name}_process(${(process.reads + process.writes) | map(attribute="name") | join(", ")});
{% endfor %}
}
