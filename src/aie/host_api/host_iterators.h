// Iterators over the vectors of a buffer.
#pragma once

#include "host_native.h"

namespace aie {
namespace host {

template <class T, unsigned N> struct Iterator {
    T *address;

    decltype(auto) operator*() const {
        if constexpr (std::is_const_v<T>) return load_v<N>(address);
        else return *reinterpret_cast<Native<vector<T, N>> *>(address);
    }

    decltype(auto) operator[](int vectors) const { return *(*this + vectors); }
    bool operator==(const Iterator &) const = default;
    Iterator operator+(int vectors) const { return {address + vectors * int(N * BITS_OF<std::remove_const_t<T>> / (8 * sizeof(T)))}; }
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
