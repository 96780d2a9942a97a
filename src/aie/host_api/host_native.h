// The cores' own vector types, such as v16int32.
#pragma once

#include "host_vectors.h"

// Kernels cast pointers to these types, so a copy from or to a buffer is a load or a store.
template <class Plain> struct aie::host::Native : Plain {
    Native() = default;
    Native(const Plain &values) : Plain(values) {}
    Native(const Native &other) : Plain(other.value()) {}

    // A cast keeps the bits.
    template <class Other> requires(sizeof(Other) == sizeof(Plain)) explicit Native(const Native<Other> &other) : Plain(__builtin_bit_cast(Plain, other.value())) {}

    Plain value() const { return is_in_a_buffer(this) ? host::load<Plain>(this) : static_cast<const Plain &>(*this); }

    Native &operator=(const Native &other) { return *this = other.value(); }

    Native &operator=(const Plain &values) {
        if (is_in_a_buffer(this)) host::store<Plain>(this, values);
        else Plain::operator=(values);
        return *this;
    }
};

#define AIE_HOST_NATIVE(type, lanes) using v##lanes##type = aie::host::Native<aie::vector<type, lanes>>;
#define AIE_HOST_NATIVES(type, first, second, third, fourth) AIE_HOST_NATIVE(type, first) AIE_HOST_NATIVE(type, second) AIE_HOST_NATIVE(type, third) AIE_HOST_NATIVE(type, fourth)
AIE_HOST_NATIVES(int8, 16, 32, 64, 128)
AIE_HOST_NATIVES(uint8, 16, 32, 64, 128)
AIE_HOST_NATIVES(int16, 8, 16, 32, 64)
AIE_HOST_NATIVES(uint16, 8, 16, 32, 64)
AIE_HOST_NATIVES(bfloat16, 8, 16, 32, 64)
AIE_HOST_NATIVES(int32, 4, 8, 16, 32)
AIE_HOST_NATIVES(uint32, 4, 8, 16, 32)
AIE_HOST_NATIVES(float, 4, 8, 16, 32)
using v16accfloat = aie::host::Native<aie::accum<accfloat, 16>>;
using v32accfloat = aie::host::Native<aie::accum<accfloat, 32>>;
using v32acc32 = aie::host::Native<aie::accum<acc32, 32>>;
using v16acc64 = aie::host::Native<aie::accum<acc64, 16>>;
