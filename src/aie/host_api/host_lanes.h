// Arithmetic, logic and comparisons lane by lane, and reductions. One of two operands may be a scalar.
#pragma once

#include "host_vectors.h"

namespace aie {
namespace host {

template <class A, class B> concept Operands = (Lanes<A> && (Lanes<B> || Scalar<B>)) || (Scalar<A> && Lanes<B>);

// The type of a result, which is that of the first operand that has lanes.
template <class A, class B> using ResultOf = typename std::conditional_t<Scalar<A>, B, A>::plain;

// An operand as a vector or an accumulator. A scalar fills the lanes of `Like`.
template <class Like, class X> auto operand(const X &given) {
    if constexpr (Scalar<X>) return broadcast<typename Like::lane_type, Like::size()>(given);
    else return typename X::plain(given);
}

// The cycles of one operation on `lanes` values. Floats go through the accumulators.
template <class T> constexpr unsigned cycles_of(unsigned lanes) {
    return divide_up(lanes, !Float<T> ? REGISTER_LANES<T> : IS_NPU2 ? 32 : 16);
}

// The lanes of `Result` are `function` of those of `a` and `b`.
template <class Result, class A, class B, class Function> Result pairwise(const A &a, const B &b, Function function) {
    using Like = ResultOf<A, B>;
    using T = typename Like::lane_type;
    const auto first = operand<Like>(a);
    const auto second = operand<Like>(b);
    static_assert(first.size() == second.size(), "the operands must have as many lanes");
    static_assert(Accum<Like> || std::is_same_v<decltype(first), decltype(second)>, "the vectors must have the same type");
    occupy(Unit::arithmetic, cycles_of<T>(Like::size()));
    return each<Result>([&](unsigned i) { return function(T(first.lanes[i]), T(second.lanes[i])); });
}

template <class A, class B, class Function> auto combine(const A &a, const B &b, Function function) { return pairwise<ResultOf<A, B>>(a, b, function); }
template <class A, class B, class Function> auto compare(const A &a, const B &b, Function function) { return pairwise<mask<ResultOf<A, B>::size()>>(a, b, function); }
template <class V, class Function> auto map(const V &a, Function function) { return combine(a, a, [&](auto lane, auto) { return function(lane); }); }

inline constexpr auto sum = []<class T>(T a, T b) { return narrowed<T>(widened(a) + widened(b)); };
inline constexpr auto difference = []<class T>(T a, T b) { return narrowed<T>(widened(a) - widened(b)); };
inline constexpr auto larger = []<class T>(T a, T b) { return a > b ? a : b; };
inline constexpr auto smaller = []<class T>(T a, T b) { return a < b ? a : b; };

// A core folds the upper half of the lanes onto the lower, until `left` are left.
template <class T, unsigned N, class Function> vector<T, N> folded(vector<T, N> values, Function function, unsigned left = 1) {
    for (unsigned half = N / 2; half >= left; half /= 2) {
        occupy(Unit::arithmetic, cycles_of<T>(half));
        for (unsigned i = 0; i < half; i++) values.lanes[i] = function(values.lanes[i], values.lanes[i + half]);
    }
    return values;
}

} // namespace host

template <class A, class B> requires host::Operands<A, B> auto add(const A &a, const B &b) { return host::combine(a, b, host::sum); }
template <class A, class B> requires host::Operands<A, B> auto sub(const A &a, const B &b) { return host::combine(a, b, host::difference); }
template <class A, class B> requires host::Operands<A, B> auto max(const A &a, const B &b) { return host::combine(a, b, host::larger); }
template <class A, class B> requires host::Operands<A, B> auto min(const A &a, const B &b) { return host::combine(a, b, host::smaller); }

template <class A, class B> requires host::Operands<A, B> auto saturating_add(const A &a, const B &b) {
    return host::combine(a, b, []<class T>(T x, T y) { return host::to_integer<T>(int64_t(x) + y, saturation_mode::saturate); });
}

template <class A, class B> requires host::Operands<A, B> auto saturating_sub(const A &a, const B &b) {
    return host::combine(a, b, []<class T>(T x, T y) { return host::to_integer<T>(int64_t(x) - y, saturation_mode::saturate); });
}

template <host::Lanes V> auto neg(const V &a) { return host::map(a, []<class T>(T x) { return T(-x); }); }
template <host::Vector V> auto abs(const V &a) { return host::map(a, []<class T>(T x) { return x < 0 ? T(-x) : x; }); }
template <host::Vector V, class Low, class High> auto clamp(const V &a, const Low &low, const High &high) { return min(max(a, low), high); }

template <class A, class B> requires host::Operands<A, B> auto bit_and(const A &a, const B &b) { return host::combine(a, b, [](auto x, auto y) { return x & y; }); }
template <class A, class B> requires host::Operands<A, B> auto bit_or(const A &a, const B &b) { return host::combine(a, b, [](auto x, auto y) { return x | y; }); }
template <class A, class B> requires host::Operands<A, B> auto bit_xor(const A &a, const B &b) { return host::combine(a, b, [](auto x, auto y) { return x ^ y; }); }
template <host::Vector V> auto bit_not(const V &a) { return host::map(a, [](auto x) { return ~x; }); }

// Shifts pass through an accumulator, so they round and saturate in the core's modes.
template <host::Vector V> auto upshift(const V &a, unsigned bits) { return host::map(a, [&]<class T>(T x) { return host::shifted_down<T>(x, -int(bits)); }); }
template <host::Vector V> auto downshift(const V &a, unsigned bits) { return host::map(a, [&]<class T>(T x) { return host::shifted_down<T>(x, bits); }); }

template <class T, unsigned N> vector<T, N> logical_downshift(const vector<T, N> &a, unsigned bits) {
    return downshift(a.template cast_to<std::make_unsigned_t<T>>(), bits).template cast_to<T>();
}

template <class A, class B> requires host::Operands<A, B> auto lt(const A &a, const B &b) { return host::compare(a, b, [](auto x, auto y) { return x < y; }); }
template <class A, class B> requires host::Operands<A, B> auto le(const A &a, const B &b) { return host::compare(a, b, [](auto x, auto y) { return x <= y; }); }
template <class A, class B> requires host::Operands<A, B> auto eq(const A &a, const B &b) { return host::compare(a, b, [](auto x, auto y) { return x == y; }); }
template <class A, class B> requires host::Operands<A, B> auto gt(const A &a, const B &b) { return lt(b, a); }
template <class A, class B> requires host::Operands<A, B> auto ge(const A &a, const B &b) { return le(b, a); }
template <class A, class B> requires host::Operands<A, B> auto neq(const A &a, const B &b) { return ~eq(a, b); }
template <host::Vector A, host::Vector B> bool equal(const A &a, const B &b) { return eq(a, b).full(); }

// `b` where the mask is set.
template <class A, class B, unsigned N> auto select(const A &a, const B &b, const mask<N> &takes_b) {
    if constexpr (host::Scalar<A> && host::Scalar<B>) {
        return select(broadcast<A, N>(a), b, takes_b);
    } else {
        using V = host::ResultOf<A, B>;
        const V first = host::operand<V>(a), second = host::operand<V>(b);
        return host::moved<V>([&](unsigned i) { return takes_b.lanes[i] ? second.lanes[i] : first.lanes[i]; });
    }
}

// bf16 is summed in f32. Narrow integers wrap until 16 bytes are left, and those are summed in an accumulator.
template <class T, unsigned N> T reduce_add(const vector<T, N> &values) {
    if constexpr (std::is_same_v<T, bfloat16>) {
        return host::narrowed<T>(reduce_add(accum<accfloat, N>(values).template to_vector<float>()));
    } else if constexpr (sizeof(T) < sizeof(int32)) {
        constexpr unsigned LEFT = N * sizeof(T) < 16 ? N : 16 / sizeof(T);
        const vector<T, N> parts = host::folded(values, host::sum, LEFT);
        int64_t total = 0;
        for (unsigned i = 0; i < LEFT; i++) total += parts[i];
        return host::shifted_down<T>(total, 0);
    } else {
        return host::folded(values, host::sum)[0];
    }
}

template <class T, unsigned N> T reduce_max(const vector<T, N> &values) { return host::folded(values, host::larger)[0]; }
template <class T, unsigned N> T reduce_min(const vector<T, N> &values) { return host::folded(values, host::smaller)[0]; }

} // namespace aie
