// The cascade between neighbouring cores. A value of more than 512 bits takes several words.
#pragma once

#include "host_native.h"

template <aie::host::Lanes V> requires(V::bytes() % aie::host::CASCADE_BYTES == 0) void put_mcd(const V &values, int is_enabled = 1) {
    const typename V::plain copy = aie::host::is_in_a_buffer(&values) ? aie::host::load<typename V::plain>(&values) : static_cast<const typename V::plain &>(values);
    for (unsigned byte = 0; is_enabled && byte < V::bytes(); byte += aie::host::CASCADE_BYTES)
        aie::host::put_cascade(reinterpret_cast<const char *>(copy.lanes) + byte);
}

#define AIE_HOST_CASCADE(type)                                                         \
    inline type get_scd_##type(int is_enabled = 1) {                                   \
        type values;                                                                   \
        for (unsigned byte = 0; is_enabled && byte < type::bytes(); byte += aie::host::CASCADE_BYTES) \
            aie::host::get_cascade(reinterpret_cast<char *>(values.lanes) + byte);     \
        return values;                                                                 \
    }                                                                                  \
    inline type undef_##type() { return {}; }

AIE_HOST_CASCADE(v64int8)
AIE_HOST_CASCADE(v64uint8)
AIE_HOST_CASCADE(v32int16)
AIE_HOST_CASCADE(v32uint16)
AIE_HOST_CASCADE(v32bfloat16)
AIE_HOST_CASCADE(v16int32)
AIE_HOST_CASCADE(v16uint32)
AIE_HOST_CASCADE(v32int32)
AIE_HOST_CASCADE(v16float)
AIE_HOST_CASCADE(v16accfloat)
AIE_HOST_CASCADE(v32accfloat)
AIE_HOST_CASCADE(v32acc32)
AIE_HOST_CASCADE(v16acc64)
