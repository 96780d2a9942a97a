// The sizes and the arithmetic of each layer. Every intermediate type holds its value exactly, so
// bits are lost only in the assignments that the design asks for.
#ifndef BITBEAT_LAYERS_H
#define BITBEAT_LAYERS_H

#include "kernels.h"
{% for layer in layers if layer.has_constants %}
#include "weights/${layer.name}.h"
{% endfor %}
{% for layer in layers %}

// ${layer.kind}${" and " ~ layer.folded if layer.folded else ""}
struct ${layer.name}_layer {
{% for name, type in layer.types %}
    typedef ${type} ${name};
{% endfor %}
{% for name, value in layer.sizes %}
    static const unsigned ${name} = ${value};
{% endfor %}
{% for function in layer.functions %}

    static ${function.signature} {
#pragma HLS INLINE
{% for line in function.lines %}
        ${line}
{% endfor %}
    }
{% endfor %}
};
{% endfor %}

#endif
