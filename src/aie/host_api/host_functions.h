// Conversions between floats and integers, and the functions that a core approximates.
#pragma once

#include <cmath>

#include "host_products.h"

namespace aie {
namespace host {

// `function` of a scalar, or of each lane, as a `Result`.
template <class Result, class X, class Function> auto elementary(const X &given, Function function) {
    if constexpr (Scalar<X>) {
        return Result(function(given));
    } else {
        occupy(Unit::arithmetic, cycles_of<float>(X::size()));
        return each<vector<Result, X::size()>>([&](unsigned i) { return function(given.lanes[i]); });
    }
}

template <class X> struct Element {
    using type = X;
};
template <Lanes X> struct Element<X> {
    using type = typename X::lane_type;
};

template <class X> concept Floats = Float<typename Element<X>::type>;

// For a function whose bits AMD does not document. It is computed to the precision of its result.
template <class Result, class X, class Function> auto nearly(const char *name, const X &given, Function function) {
    approximate(name);
    return elementary<Result>(given, [&](float x) {
        const float result = flushed(function(flushed(x)));
        if constexpr (std::is_same_v<Result, bfloat16>) return bfloat16::from_bits(bfloat16_bits(result, rounding_mode::conv_even));
        else return result;
    });
}

} // namespace host

// An f32 goes to the nearest integer and a bf16 down, whatever the core's mode. Both saturate, except that a bf16 wraps into 16 bits.
template <class Result = int32, host::Floats X> auto to_fixed(const X &given, int shift = 0) {
    return host::elementary<Result>(given, [&]<class T>(T x) {
        const double scaled = std::ldexp(double(host::flushed(x)), shift);
        const double whole = std::is_same_v<T, float> ? std::nearbyint(scaled) : std::floor(scaled);
        const int64_t bounded = std::fmax(-0x1p40, std::fmin(whole, 0x1p40));
        if (std::is_same_v<T, bfloat16> && sizeof(Result) == 2) return Result(host::to_integer<int32>(bounded, saturation_mode::saturate));
        return host::to_integer<Result>(bounded, saturation_mode::saturate);
    });
}

// The API takes a scalar as an `int`, so a float loses its fraction on a core too.
template <class Result = float, class X> auto to_float(const X &given, int shift = 0) {
    return host::elementary<Result>(given, [&](int64_t x) { return host::narrowed<Result>(std::ldexp(float(x), -shift)); });
}

template <host::Floats X> auto sqrt(const X &x) { return host::nearly<typename host::Element<X>::type>("aie::sqrt", x, [](float it) { return std::sqrt(it); }); }
template <host::Floats X> auto inv(const X &x) { return host::nearly<typename host::Element<X>::type>("aie::inv", x, [](float it) { return 1 / it; }); }
template <host::Floats X> auto invsqrt(const X &x) { return host::nearly<typename host::Element<X>::type>("aie::invsqrt", x, [](float it) { return 1 / std::sqrt(it); }); }

// A core cannot divide, and multiplies by the inverse. So vectors give an accumulator.
template <host::Floats A, host::Floats B> auto div(const A &a, const B &b) {
    if constexpr (host::Scalar<A> && host::Scalar<B>) return A(a * inv(b));
    else return mul(a, inv(b));
}

template <class Result = bfloat16, unsigned N> auto tanh(const vector<float, N> &x) {
    static_assert(host::IS_NPU2 && N > 0, "aie::tanh is not on npu1");
    return host::nearly<Result>("aie::tanh", x, [](float it) { return std::tanh(it); });
}

// The silicon draws a straight line between whole powers of two, which is up to 6.15% too high.
template <class Result = bfloat16, unsigned N> auto exp2(const vector<float, N> &x) {
    static_assert(host::IS_NPU2 && N > 0, "aie::exp2 is not on npu1");
    return host::nearly<Result>("aie::exp2", x, [](float it) {
        const float bounded = std::fmax(-200.0f, std::fmin(it, 200.0f)), whole = std::floor(bounded);
        return it != it ? it : std::ldexp(1 + (bounded - whole), int(whole));
    });
}

} // namespace aie
