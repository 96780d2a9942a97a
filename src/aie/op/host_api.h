// Stands in for AMD's AIE API where a kernel is compiled for the host. It has the calls that bitbeat's kernels make.
//
// Floats follow IEEE 754. A core flushes denormals, and aligns the products of a multiply-add before it adds them.
#pragma once

#include <stdint.h>
#include <string.h>

#include <type_traits>
#include <utility>

using int8 = int8_t;
using int16 = int16_t;
using int32 = int32_t;
using uint8 = uint8_t;
using uint16 = uint16_t;
using uint32 = uint32_t;

struct bfloat16 {
    uint16 bits = 0;

    operator float() const {
        const uint32 quiet = (bits & 0x7fff) > 0x7f80 ? 1 << 22 : 0, wide = uint32(bits) << 16 | quiet;
        float value;
        memcpy(&value, &wide, sizeof value);
        return value;
    }
};

// The kinds of accumulator.
struct accfloat {
    using Lane = float;
};
struct acc32 {
    using Lane = int32;
};
struct acc64 {
    using Lane = int64_t;
};

namespace aie {

enum class rounding_mode { floor, ceil, symmetric_floor, symmetric_ceil, negative_inf, positive_inf, symmetric_zero, symmetric_inf, conv_even, conv_odd };
enum class saturation_mode { none, saturate, symmetric };

namespace host {

inline rounding_mode rounding = rounding_mode::floor;
inline saturation_mode saturation = saturation_mode::none;

// `magnitude` without its lowest `bits`, in the core's rounding mode.
inline uint64_t round_off(uint64_t magnitude, int bits, bool negative) {
    if (bits == 0) return magnitude;
    const uint64_t kept = magnitude >> bits, rest = magnitude - (kept << bits), half = uint64_t(1) << (bits - 1);
    auto nearest = [&](bool grows_at_tie) { return kept + (rest > half || (rest == half && grows_at_tie)); };
    switch (rounding) {
    case rounding_mode::floor: return kept + (rest > 0 && negative);
    case rounding_mode::ceil: return kept + (rest > 0 && !negative);
    case rounding_mode::symmetric_floor: return kept;
    case rounding_mode::symmetric_ceil: return kept + (rest > 0);
    case rounding_mode::negative_inf: return nearest(negative);
    case rounding_mode::positive_inf: return nearest(!negative);
    case rounding_mode::symmetric_zero: return nearest(false);
    case rounding_mode::symmetric_inf: return nearest(true);
    case rounding_mode::conv_even: return nearest(kept & 1);
    default: return nearest(!(kept & 1));
    }
}

inline bfloat16 to_bfloat16(float value) {
    uint32 bits;
    memcpy(&bits, &value, sizeof bits);
    if (value != value) return {uint16(bits >> 16 | 1 << 6)};
    return {uint16((bits >> 16 & 0x8000) | round_off(bits & 0x7fffffff, 16, bits >> 31))};
}

// In the core's saturation mode.
template <class T> T to_integer(int64_t value) {
    if (saturation == saturation_mode::none) return T(value);
    const int64_t most = (int64_t(1) << (8 * sizeof(T) - std::is_signed_v<T>)) - 1;
    const int64_t least = !std::is_signed_v<T> ? 0 : saturation == saturation_mode::symmetric ? -most : -most - 1;
    return T(value < least ? least : value > most ? most : value);
}

// Gives eight values the exponent of the largest, and 8 bits each.
inline void to_bfp16(float (&values)[8]) {
    uint32 bits[8];
    memcpy(bits, values, sizeof bits);
    auto exponent = [&](int i) { return int(bits[i] >> 23 & 0xff); };
    int shared = 0;
    for (int i = 0; i < 8; i++) shared = exponent(i) > shared ? exponent(i) : shared;
    if (shared == 0xff) return;
    auto level = [&](int i) {
        const int dropped = 17 + shared - exponent(i);
        const int size = exponent(i) ? round_off((bits[i] & 0x7fffff) | 0x800000, dropped < 40 ? dropped : 40, bits[i] >> 31) : 0;
        return bits[i] >> 31 ? -size : size;
    };
    bool overflows = false;
    for (int i = 0; i < 8; i++) overflows |= level(i) > 127;
    shared += overflows;
    for (int i = 0; i < 8; i++) values[i] = __builtin_ldexpf(level(i), shared - 133);
}

// Integers wrap.
template <class T> T sum(T a, T b) {
    if constexpr (std::is_integral_v<T>) return T(uint64_t(a) + uint64_t(b));
    else return a + b;
}

template <class T> T difference(T a, T b) {
    if constexpr (std::is_integral_v<T>) return T(uint64_t(a) - uint64_t(b));
    else return a - b;
}

// The vector or the accumulator whose lane `i` is `lane(i)`.
template <class Vector, class Function> Vector each(Function lane) {
    Vector result;
    for (unsigned i = 0; i < Vector::size(); i++) result.lanes[i] = lane(i);
    return result;
}

template <class T> using Accumulator = std::conditional_t<!std::is_integral_v<T>, accfloat, std::conditional_t<sizeof(T) == 4, acc64, acc32>>;

} // namespace host

inline void set_rounding(rounding_mode mode) { host::rounding = mode; }
inline void set_saturation(saturation_mode mode) { host::saturation = mode; }

template <unsigned N> struct mask {
    bool lanes[N] = {};

    static constexpr unsigned size() { return N; }
    static mask from_uint32(uint32 bits) { return host::each<mask>([&](unsigned i) { return bits >> i & 1; }); }
};

template <class T, unsigned N> struct vector {
    T lanes[N] = {};

    static constexpr unsigned size() { return N; }
    T get(unsigned i) const { return lanes[i]; }

    template <unsigned M> vector<T, M> extract(unsigned part) const { return host::each<vector<T, M>>([&](unsigned i) { return lanes[part * M + i]; }); }
    template <unsigned M> vector<T, M> grow_replicate() const { return host::each<vector<T, M>>([&](unsigned i) { return lanes[i % N]; }); }

    template <class U> vector<U, N * sizeof(T) / sizeof(U)> cast_to() const {
        vector<U, N * sizeof(T) / sizeof(U)> result;
        memcpy(static_cast<void *>(result.lanes), lanes, sizeof lanes);
        return result;
    }

    template <class U> vector<U, N> unpack() const { return host::each<vector<U, N>>([&](unsigned i) { return lanes[i]; }); }
    template <class U> vector<U, N> pack() const { return host::each<vector<U, N>>([&](unsigned i) { return host::to_integer<U>(lanes[i]); }); }
};

template <class Tag, unsigned N> struct accum {
    typename Tag::Lane lanes[N] = {};

    accum() = default;

    template <class T> explicit accum(const vector<T, N> &values) {
        for (unsigned i = 0; i < N; i++) lanes[i] = values.lanes[i];
    }

    static constexpr unsigned size() { return N; }

    template <unsigned M> accum<Tag, M> extract(unsigned part) const { return host::each<accum<Tag, M>>([&](unsigned i) { return lanes[part * M + i]; }); }

    template <class T> vector<T, N> to_vector() const {
        return host::each<vector<T, N>>([&](unsigned i) {
            if constexpr (std::is_same_v<T, bfloat16>) return host::to_bfloat16(lanes[i]);
            else if constexpr (std::is_same_v<T, float>) return lanes[i];
            else return host::to_integer<T>(lanes[i]);
        });
    }
};

template <class T, unsigned N> vector<T, N> broadcast(T value) { return host::each<vector<T, N>>([&](unsigned) { return value; }); }

template <class T, unsigned N> auto zeros() {
    if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, bfloat16>) return vector<T, N>();
    else return accum<T, N>();
}

template <unsigned N, class T> vector<T, N> load_unaligned_v(const T *from) {
    vector<T, N> result;
    memcpy(result.lanes, from, sizeof result.lanes);
    return result;
}

template <unsigned N, class T> vector<T, N> load_v(const T *from) { return load_unaligned_v<N>(from); }
template <class T, unsigned N> void store_v(T *to, const vector<T, N> &values) { memcpy(to, values.lanes, sizeof values.lanes); }

// Of vectors, or of accumulators.
template <template <class, unsigned> class Vector, class T, unsigned N, class... More> auto concat(const Vector<T, N> &first, const More &...more) {
    const Vector<T, N> *parts[] = {&first, &more...};
    return host::each<Vector<T, N * (1 + sizeof...(More))>>([&](unsigned i) { return parts[i / N]->lanes[i % N]; });
}

template <class V> V add(const V &a, const V &b) { return host::each<V>([&](unsigned i) { return host::sum(a.lanes[i], b.lanes[i]); }); }
template <class V> V sub(const V &a, const V &b) { return host::each<V>([&](unsigned i) { return host::difference(a.lanes[i], b.lanes[i]); }); }
template <class V> V max(const V &a, const V &b) { return host::each<V>([&](unsigned i) { return a.lanes[i] > b.lanes[i] ? a.lanes[i] : b.lanes[i]; }); }
template <class V> V bit_and(const V &a, const V &b) { return host::each<V>([&](unsigned i) { return a.lanes[i] & b.lanes[i]; }); }
template <class V> V bit_or(const V &a, const V &b) { return host::each<V>([&](unsigned i) { return a.lanes[i] | b.lanes[i]; }); }
template <class V> V bit_xor(const V &a, const V &b) { return host::each<V>([&](unsigned i) { return a.lanes[i] ^ b.lanes[i]; }); }
template <class V> V upshift(const V &a, unsigned bits) { return host::each<V>([&](unsigned i) { return uint32(a.lanes[i]) << bits; }); }
template <class V> V downshift(const V &a, unsigned bits) { return host::each<V>([&](unsigned i) { return a.lanes[i] >> bits; }); }

template <class V> mask<V::size()> lt(const V &a, const V &b) { return host::each<mask<V::size()>>([&](unsigned i) { return a.lanes[i] < b.lanes[i]; }); }
template <class V> mask<V::size()> eq(const V &a, const V &b) { return host::each<mask<V::size()>>([&](unsigned i) { return a.lanes[i] == b.lanes[i]; }); }

// `b` where the mask is set.
template <class V> V select(const V &a, const V &b, const mask<V::size()> &of_b) {
    return host::each<V>([&](unsigned i) { return of_b.lanes[i] ? b.lanes[i] : a.lanes[i]; });
}

template <class T, unsigned N> auto mul(const vector<T, N> &a, const vector<T, N> &b) {
    using Tag = host::Accumulator<T>;
    return host::each<accum<Tag, N>>([&](unsigned i) { return typename Tag::Lane(a.lanes[i]) * typename Tag::Lane(b.lanes[i]); });
}

template <class Sums, class V> Sums mac(const Sums &sums, const V &a, const V &b) { return add(sums, mul(a, b)); }
template <class Sums, class V> Sums msc(const Sums &sums, const V &a, const V &b) { return sub(sums, mul(a, b)); }

template <class T, unsigned N> T reduce_max(const vector<T, N> &values) {
    T largest = values.lanes[0];
    for (T value : values.lanes) largest = value > largest ? value : largest;
    return largest;
}

template <class T, unsigned N> T reduce_add(const vector<T, N> &values) {
    T sum = 0;
    for (T value : values.lanes) sum = host::sum(sum, value);
    return sum;
}

template <class V> V shuffle_down_rotate(const V &a, unsigned by) { return host::each<V>([&](unsigned i) { return a.lanes[(i + by) % V::size()]; }); }
template <class V> V shuffle_up_rotate(const V &a, unsigned by) { return shuffle_down_rotate(a, V::size() - by); }

template <class T, unsigned N> vector<T, N / 2> filter_even(const vector<T, N> &a, unsigned chunk = 1) {
    return host::each<vector<T, N / 2>>([&](unsigned i) { return a.lanes[i / chunk * 2 * chunk + i % chunk]; });
}

template <class T, unsigned N> vector<T, N / 2> filter_odd(const vector<T, N> &a, unsigned chunk = 1) {
    return filter_even(shuffle_down_rotate(a, chunk), chunk);
}

template <class V> V transpose(const V &a, unsigned rows, unsigned columns) {
    return host::each<V>([&](unsigned i) { return a.lanes[i % rows * columns + i / rows]; });
}

// The M by N sums of a product of matrices that are M by K and K by N. All lie by rows.
template <unsigned M, unsigned K, unsigned N, class A, class B, class Tag> class mmul {
  public:
    using accum_type = accum<Tag, M * N>;

    mmul(const accum_type &start) : sums(start) {}

    accum_type to_accum() const { return sums; }

    void mac(const vector<A, M * K> &a, const vector<B, K * N> &b) {
        using Lane = typename Tag::Lane;
        Lane rows[M][K], columns[N][K];
        for (unsigned at = 0; at < M * K; at++) rows[at / K][at % K] = a.lanes[at];
        for (unsigned at = 0; at < K * N; at++) columns[at % N][at / N] = b.lanes[at];
#if AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16
        if constexpr (std::is_same_v<A, bfloat16>) {
            for (auto &row : rows) host::to_bfp16(row);
            for (auto &column : columns) host::to_bfp16(column);
        }
#endif
        for (unsigned at = 0; at < M * N; at++)
            for (unsigned k = 0; k < K; k++) sums.lanes[at] = host::sum<Lane>(sums.lanes[at], rows[at / N][k] * columns[at % N][k]);
    }

  private:
    accum_type sums;
};

} // namespace aie
