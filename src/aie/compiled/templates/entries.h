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

// These are never passed. Whether they could be tells the type of a parameter.
template <class... Types> struct PointerTo {
    template <class T> requires(std::is_void_v<T> || (std::is_same_v<std::remove_cv_t<T>, Types> || ...)) operator T *() const;
};

struct Length {
    template <class T> requires(std::is_integral_v<T> && sizeof(T) >= sizeof(int32_t)) operator T() const;
};

template <class Kernel, class Indices, class... Arguments> struct Parameters;

template <class Kernel, size_t... I, class... Arguments> struct Parameters<Kernel, std::index_sequence<I...>, Arguments...> {
    template <size_t AT, class Given>
    static constexpr bool TAKES = std::is_invocable_v<Kernel, std::conditional_t<I == AT, Given, Arguments>...>;

    // `parameter.rs` has the same bits.
    template <size_t AT>
    static constexpr uint8_t BITS = TAKES<AT, PointerTo<float>> | TAKES<AT, PointerTo<uint16_t>> << 1 |
        TAKES<AT, PointerTo<bfloat16>> << 2 | TAKES<AT, PointerTo<int8_t, char>> << 3 | TAKES<AT, PointerTo<int16_t>> << 4 |
        TAKES<AT, PointerTo<int32_t>> << 5 | TAKES<AT, PointerTo<long long, int64_t>> << 6 | TAKES<AT, Length> << 7;

    // An array cannot be empty.
    static constexpr uint8_t ALL[] = {BITS<I>..., 0};
};

struct Entry {
    // It returns the bits of the kernel's result.
    uint64_t (*call)(const uint64_t *arguments);
    const uint8_t *parameters;
    unsigned parameter_count;
};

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

// Empty if the file has no such function, or one with other parameters or without the result.
template <bool HAS_RESULT, class... Arguments, class Kernel> constexpr Entry entry(Kernel) {
    using Indices = std::index_sequence_for<Arguments...>;
    if constexpr (!std::is_invocable_v<Kernel, Arguments...>) return {};
    else if constexpr (HAS_RESULT && !aie::host::Scalar<std::invoke_result_t<Kernel, Arguments...>>) return {};
    else return {[](const uint64_t *arguments) { return call<Kernel, Arguments...>(arguments, Indices()); },
                 Parameters<Kernel, Indices, Arguments...>::ALL, sizeof...(Arguments)};
}

extern const Entry ENTRIES[];
extern const unsigned ENTRY_COUNT;

} // namespace bitbeat
