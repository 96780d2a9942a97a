// Moving lanes. `up` is towards the higher ones.
#pragma once

#include <utility>

#include "host_vectors.h"

namespace aie {

template <host::Lanes V, class... More> auto concat(const V &first, const More &...more) {
    constexpr unsigned N = V::size();
    const typename V::plain parts[] = {first, more...};
    return host::each<typename V::template Of<N * (1 + sizeof...(More))>>([&](unsigned i) { return parts[i / N].lanes[i % N]; });
}

template <class T, unsigned N> vector<T, N> shuffle_down_fill(const vector<T, N> &a, const vector<T, N> &fill, unsigned by) {
    return host::moved<vector<T, N>>([&](unsigned i) { return i + by < N ? a[i + by] : fill[i + by - N]; });
}

template <class T, unsigned N> vector<T, N> shuffle_up_fill(const vector<T, N> &a, const vector<T, N> &fill, unsigned by) { return shuffle_down_fill(fill, a, N - by); }
template <class T, unsigned N> vector<T, N> shuffle_down(const vector<T, N> &a, unsigned by) { return shuffle_down_fill(a, vector<T, N>(), by); }
template <class T, unsigned N> vector<T, N> shuffle_up(const vector<T, N> &a, unsigned by) { return shuffle_up_fill(a, vector<T, N>(), by); }
template <class T, unsigned N> vector<T, N> shuffle_down_rotate(const vector<T, N> &a, unsigned by) { return shuffle_down_fill(a, a, by); }
template <class T, unsigned N> vector<T, N> shuffle_up_rotate(const vector<T, N> &a, unsigned by) { return shuffle_up_fill(a, a, by); }
template <class T, unsigned N> vector<T, N> shuffle_down_replicate(const vector<T, N> &a, unsigned by) { return shuffle_down_fill(a, broadcast<T, N>(a[N - 1]), by); }
template <class T, unsigned N> vector<T, N> shuffle_up_replicate(const vector<T, N> &a, unsigned by) { return shuffle_up_fill(a, broadcast<T, N>(a[0]), by); }
template <class T, unsigned N> vector<T, N> reverse(const vector<T, N> &a) { return host::moved<vector<T, N>>([&](unsigned i) { return a[N - 1 - i]; }); }

template <class T, unsigned N> vector<T, N / 2> filter_even(const vector<T, N> &a, unsigned chunk = 1) {
    return host::moved<vector<T, N / 2>>([&](unsigned i) { return a[i / chunk * 2 * chunk + i % chunk]; });
}

template <class T, unsigned N> vector<T, N / 2> filter_odd(const vector<T, N> &a, unsigned chunk = 1) {
    return host::moved<vector<T, N / 2>>([&](unsigned i) { return a[(i / chunk * 2 + 1) * chunk + i % chunk]; });
}

// Chunks of `a` and of `b` in turn, as a lower and an upper half.
template <class T, unsigned N> auto interleave_zip(const vector<T, N> &a, const vector<T, N> &b, unsigned chunk) {
    const auto all = host::moved<vector<T, 2 * N>>([&](unsigned i) { return (i / chunk % 2 ? b : a)[i / (2 * chunk) * chunk + i % chunk]; });
    return std::pair(all.template extract<N>(0), all.template extract<N>(1));
}

template <class T, unsigned N> auto interleave_unzip(const vector<T, N> &a, const vector<T, N> &b, unsigned chunk) {
    const auto all = concat(a, b);
    return std::pair(filter_even(all, chunk), filter_odd(all, chunk));
}

template <class T, unsigned N> vector<T, N> transpose(const vector<T, N> &a, unsigned rows, unsigned columns) {
    return host::moved<vector<T, N>>([&](unsigned i) { return a[i % rows * columns + i / rows]; });
}

} // namespace aie
