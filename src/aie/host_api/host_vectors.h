// Vectors, accumulators and masks, and their way to and from memory.
#pragma once

#include "host_numbers.h"

namespace aie {

constexpr unsigned vector_decl_align = host::IS_NPU2 ? 64 : 32;

namespace host {

constexpr unsigned REGISTER_BYTES = 64;
template <class T> constexpr unsigned REGISTER_LANES = 8 * REGISTER_BYTES / BITS_OF<T>;

// The integer of twice the width.
template <class T> struct Unpacked {};
template <class Byte> struct Unpacked<Nibbles<Byte>> : std::type_identity<Byte> {};
template <> struct Unpacked<int8> : std::type_identity<int16> {};
template <> struct Unpacked<uint8> : std::type_identity<uint16> {};
template <> struct Unpacked<int16> : std::type_identity<int32> {};
template <> struct Unpacked<uint16> : std::type_identity<uint32> {};

template <class X> concept Vector = requires { typename X::is_vector; };
template <class X> concept Accum = requires { typename X::is_accum; };
template <class X> concept Lanes = Vector<X> || Accum<X>;

// See `host_native.h`.
template <class Plain> struct Native;
template <class X, class Plain> concept NativeOf = std::is_same_v<X, Native<Plain>>;

// On a core, a lane that nothing has set holds whatever its register held. These bytes make a large number of every type.
constexpr uint8 UNDEFINED_BYTE = 0x5a;

// The vector, the accumulator or the mask whose lane `i` is `lane(i)`.
template <class Result, class Function> Result each(Function lane) {
    Result result;
    for (unsigned i = 0; i < Result::size(); i++) result.lanes[i] = lane(i);
    return result;
}

// The same for lanes that change their place or their width.
template <class Result, class Function> Result moved(Function lane) {
    occupy(Unit::move, divide_up(sizeof(Result), REGISTER_BYTES));
    return each<Result>(lane);
}

// What the address of a load or a store must be a multiple of.
constexpr unsigned alignment_of(unsigned bytes) { return bytes < vector_decl_align ? bytes : vector_decl_align; }

template <class V> AIE_HOST_UNWATCHED V load(const void *from, unsigned alignment = alignment_of(sizeof(V))) {
    V result;
    read_vector(result.lanes, from, sizeof result, alignment);
    return result;
}

template <class V> AIE_HOST_UNWATCHED void store(void *to, V values, unsigned alignment = alignment_of(sizeof(V))) {
    write_vector(to, values.lanes, sizeof values, alignment);
}

// What vectors and accumulators have in common. `Of<M>` is the same type with M lanes.
template <template <class, unsigned> class Kind, class Parameter, class Lane, unsigned N> struct Register {
    template <unsigned M> using Of = Kind<Parameter, M>;
    using plain = Of<N>;
    using lane_type = Lane;
    using value_type = Parameter;

    AIE_HOST_ALIGNED(alignment_of(N * sizeof(Lane))) Lane lanes[N];

    Register() { __builtin_memset(lanes, UNDEFINED_BYTE, sizeof lanes); }

    static constexpr unsigned size() { return N; }
    static constexpr unsigned bytes() { return sizeof lanes; }
    static constexpr unsigned bits() { return 8 * sizeof lanes; }

    template <unsigned M> Of<M> extract(unsigned part) const { return each<Of<M>>([&](unsigned i) { return lanes[part * M + i]; }); }
    template <unsigned M> Of<M> grow(unsigned part = 0) const { return Of<M>().insert(part, static_cast<const plain &>(*this)); }
    template <unsigned M> Of<M> grow_replicate() const { return moved<Of<M>>([&](unsigned i) { return lanes[i % N]; }); }

    template <unsigned M> plain &insert(unsigned part, const Kind<Parameter, M> &values) {
        for (unsigned i = 0; i < M; i++) lanes[part * M + i] = values.lanes[i];
        return static_cast<plain &>(*this);
    }
};

} // namespace host

template <unsigned N> struct mask {
    bool lanes[N] = {};

    mask() = default;
    template <class Bool> requires std::is_same_v<Bool, bool> explicit mask(Bool is_set) : mask(host::each<mask>([&](unsigned) { return is_set; })) {}
    explicit mask(uint32 bits) : mask(from_uint32(bits)) {}

    static constexpr unsigned size() { return N; }
    static mask from_uint32(uint32 bits) { return from_uint64(bits); }
    static mask from_uint64(uint64_t bits) { return host::each<mask>([&](unsigned i) { return i < 64 && (bits >> i & 1); }); }

    bool test(unsigned i) const { return lanes[i]; }
    void set(unsigned i) { lanes[i] = true; }
    void clear(unsigned i) { lanes[i] = false; }
    bool empty() const { return count() == 0; }
    bool full() const { return count() == N; }

    unsigned count() const {
        unsigned set = 0;
        for (bool lane : lanes) set += lane;
        return set;
    }

    uint32 to_uint32(unsigned word = 0) const {
        uint32 bits = 0;
        for (unsigned i = 0; i < 32 && 32 * word + i < N; i++) bits |= uint32(lanes[32 * word + i]) << i;
        return bits;
    }

    bool operator==(const mask &) const = default;
    mask operator~() const { return host::each<mask>([&](unsigned i) { return !lanes[i]; }); }
    mask operator&(const mask &other) const { return host::each<mask>([&](unsigned i) { return lanes[i] && other.lanes[i]; }); }
    mask operator|(const mask &other) const { return host::each<mask>([&](unsigned i) { return lanes[i] || other.lanes[i]; }); }
};

template <class T, unsigned N = host::REGISTER_LANES<T>> struct vector : host::Register<vector, T, T, N> {
    using is_vector = void;

    vector() = default;

    template <host::NativeOf<vector> Other> vector(const Other &other) : vector(other.value()) {}
    template <host::NativeOf<vector> Other> vector &operator=(const Other &other) { return *this = other.value(); }

    // The first lanes.
    template <host::Scalar... More> explicit vector(T first, More... more) {
        const T given[] = {first, T(more)...};
        for (unsigned i = 0; i <= sizeof...(More); i++) this->lanes[i] = given[i];
    }

    T get(unsigned i) const { return this->lanes[i]; }
    void set(T value, unsigned i) { this->lanes[i] = value; }
    T operator[](unsigned i) const { return this->lanes[i]; }

    T &operator[](unsigned i) {
        // The compiler checks the index of a read, but lets an address lie one past the end.
        get(i);
        return this->lanes[i];
    }

    void load(const T *from) { *this = host::load<vector>(from); }
    void store(T *to) const { host::store(to, *this); }

    template <class U> auto cast_to() const { return __builtin_bit_cast(vector<U, N * host::BITS_OF<T> / host::BITS_OF<U>>, *this); }

    auto unpack() const { return unpack<typename host::Unpacked<T>::type>(); }
    template <class U> vector<U, N> unpack() const { return host::moved<vector<U, N>>([&](unsigned i) { return get(i); }); }
    template <class U> vector<U, N> pack() const { return host::moved<vector<U, N>>([&](unsigned i) { return host::shifted_down<U>(get(i), 0); }); }
};

// It can be loaded, stored, cast, unpacked and be the second factor of `mmul`. It has no `lanes`, so that any other call is refused.
template <class Byte, unsigned N> struct vector<host::Nibbles<Byte>, N> {
    using is_vector = void;
    using value_type = host::Nibbles<Byte>;

    vector<uint8, N / 2> pairs;

    static constexpr unsigned size() { return N; }
    static constexpr unsigned bytes() { return N / 2; }
    static constexpr unsigned bits() { return 4 * N; }

    Byte get(unsigned i) const { return Byte(pairs[i / 2] << (i % 2 ? 0 : 4)) >> 4; }

    template <class U> auto cast_to() const { return pairs.template cast_to<U>(); }
    template <class U = Byte> vector<U, N> unpack() const { return host::moved<vector<U, N>>([&](unsigned i) { return get(i); }); }
};

template <class Tag, unsigned N> struct accum : host::Register<accum, Tag, typename Tag::Lane, N> {
    using is_accum = void;
    using Lane = typename Tag::Lane;

    accum() = default;

    template <class T> explicit accum(const vector<T, N> &values, int shift = 0) { from_vector(values, shift); }

    template <class T> accum &operator=(const vector<T, N> &values) {
        from_vector(values);
        return *this;
    }

    // Between floats and integers the bits pass unchanged, here and in `to_vector`.
    template <class T> void from_vector(const vector<T, N> &values, int shift = 0) {
        host::occupy(host::Unit::move, host::divide_up(sizeof(vector<T, N>), host::REGISTER_BYTES));
        for (unsigned i = 0; i < N; i++) {
            if constexpr (host::Float<T> != host::Float<Lane>) this->lanes[i] = __builtin_bit_cast(Lane, values.lanes[i]);
            else if constexpr (host::Float<T>) this->lanes[i] = values.lanes[i];
            else this->lanes[i] = Lane(values.lanes[i]) << shift;
        }
    }

    template <class T> vector<T, N> to_vector(int shift = 0) const {
        return host::moved<vector<T, N>>([&](unsigned i) {
            const Lane lane = this->lanes[i];
            if constexpr (host::Float<T> != host::Float<Lane>) return __builtin_bit_cast(T, lane);
            else if constexpr (std::is_same_v<T, float>) return lane;
            else if constexpr (host::Float<T>) return host::narrowed<T>(lane);
            else return host::shifted_down<T>(lane, shift);
        });
    }

    template <class T> operator vector<T, N>() const { return to_vector<T>(); }

    template <class Other> auto cast_to() const { return __builtin_bit_cast(accum<Other, N * sizeof(Lane) / sizeof(typename Other::Lane)>, *this); }
};

template <class U, host::Vector V> auto vector_cast(const V &values) { return values.template cast_to<U>(); }
template <host::Vector V> auto unpack(const V &values) { return values.unpack(); }
template <class Tag, class T, unsigned N> accum<Tag, N> from_vector(const vector<T, N> &values, int shift = 0) { return accum<Tag, N>(values, shift); }
template <class T, host::Accum A> auto to_vector(const A &sums, int shift = 0) { return sums.template to_vector<T>(shift); }

template <class T, unsigned N = host::REGISTER_LANES<T>> vector<T, N> broadcast(T value) {
    return host::each<vector<T, N>>([&](unsigned) { return value; });
}

template <host::Scalar T, unsigned N = host::REGISTER_LANES<T>> vector<T, N> zeros() { return broadcast<T, N>(T{}); }
template <class Tag, unsigned N> requires(!host::Scalar<Tag>) accum<Tag, N> zeros() { return host::each<accum<Tag, N>>([](unsigned) { return 0; }); }

template <unsigned N, class T> vector<T, N> load_v(const T *from) { return host::load<vector<T, N>>(from); }
template <class T> vector<T> load_v(const T *from) { return host::load<vector<T>>(from); }
template <class T, unsigned N> void store_v(T *to, const vector<T, N> &values) { host::store(to, values); }

template <unsigned N, class Byte> vector<host::Nibbles<Byte>, N> load_v(const host::Nibbles<Byte> *from) { return {host::load<vector<uint8, N / 2>>(from)}; }
template <class Byte, unsigned N> void store_v(host::Nibbles<Byte> *to, const vector<host::Nibbles<Byte>, N> &values) { host::store(to, values.pairs); }

// `aligned` is the number of elements that the address is known to be a multiple of.
template <unsigned N, class T> vector<T, N> load_unaligned_v(const T *from, unsigned aligned = 1) {
    return host::load<vector<T, N>>(from, host::alignment_of(aligned * sizeof(T)));
}

template <class T, unsigned N> void store_unaligned_v(T *to, const vector<T, N> &values, unsigned aligned = 1) {
    host::store(to, values, host::alignment_of(aligned * sizeof(T)));
}

} // namespace aie
