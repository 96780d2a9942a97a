// Iterators over the vectors of a buffer.
#pragma once

#include "host_vectors.h"

namespace aie {
namespace host {

// A vector in memory, which is loaded only if it is read.
template <class T, unsigned N> struct Reference {
    using is_vector = void;
    using plain = vector<T, N>;

    T *address;

    operator plain() const { return load_v<N>(address); }
    void operator=(const plain &values) const { store_v(address, values); }
    void operator=(const Reference &other) const { store_v(address, plain(other)); }
};

template <class T, unsigned N> struct Iterator {
    T *address;

    auto operator*() const {
        if constexpr (std::is_const_v<T>) return load_v<N>(address);
        else return Reference<T, N>{address};
    }

    auto operator[](int vectors) const { return *(*this + vectors); }
    bool operator==(const Iterator &) const = default;
    Iterator operator+(int vectors) const { return {address + vectors * int(N)}; }
    Iterator operator-(int vectors) const { return *this + -vectors; }
    Iterator &operator+=(int vectors) { return *this = *this + vectors; }
    Iterator &operator-=(int vectors) { return *this += -vectors; }
    Iterator &operator++() { return *this += 1; }
    Iterator &operator--() { return *this -= 1; }
    Iterator operator++(int) { return ++*this - 1; }
    Iterator operator--(int) { return --*this + 1; }
};

} // namespace host

template <unsigned N, class T> host::Iterator<T, N> begin_vector(T *first) { return {first}; }
template <unsigned N, class T> host::Iterator<T, N> begin_restrict_vector(T *first) { return {first}; }
template <unsigned N, class T> host::Iterator<const T, N> cbegin_vector(const T *first) { return {first}; }
template <unsigned N, class T> host::Iterator<const T, N> cbegin_restrict_vector(const T *first) { return {first}; }

} // namespace aie
