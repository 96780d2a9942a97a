// Calling a kernel with the arguments that the design gives it, whatever C++ types it takes them as.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "aie_api/host_numbers.h"

namespace bitbeat {

struct Memref {
    uint64_t address;

    template <class T> operator T *() const { return reinterpret_cast<T *>(address); }
};

// A core passes integers and floats in the same registers, so a parameter gets the bits of its argument.
struct Number {
    uint64_t bits;

    template <class T> requires(aie::host::Scalar<T> || std::is_enum_v<T>) operator T() const {
        if constexpr (std::is_same_v<T, bool>) return bits != 0;
        T value;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    }
};

// It returns the bits of the kernel's result.
using Entry = uint64_t (*)(const uint64_t *arguments);

template <class Kernel, class... Arguments, size_t... I> uint64_t call(const uint64_t *arguments, std::index_sequence<I...>) {
    uint64_t bits = 0;
    if constexpr (std::is_void_v<std::invoke_result_t<Kernel, Arguments...>>) {
        Kernel()(Arguments{arguments[I]}...);
    } else {
        const auto result = Kernel()(Arguments{arguments[I]}...);
        if constexpr (std::is_integral_v<decltype(result)>) bits = result;
        else __builtin_memcpy(&bits, &result, sizeof result < sizeof bits ? sizeof result : sizeof bits);
    }
    return bits;
}

// Null if the file has no such function, or one with other parameters or without the result.
template <bool HAS_RESULT, class... Arguments, class Kernel> constexpr Entry entry(Kernel) {
    if constexpr (!std::is_invocable_v<Kernel, Arguments...>) return nullptr;
    else if constexpr (HAS_RESULT && !aie::host::Scalar<std::invoke_result_t<Kernel, Arguments...>>) return nullptr;
    else return [](const uint64_t *arguments) { return call<Kernel, Arguments...>(arguments, std::index_sequence_for<Arguments...>()); };
}

extern const Entry ENTRIES[];
extern const unsigned ENTRY_COUNT;

} // namespace bitbeat
