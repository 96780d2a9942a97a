// The kernels of the CUSTOM nodes in `custom_nodes.rs`.

#include <aie_api/aie.hpp>

extern "C" {

// Each source has a weight of its own, so that no two can change places. `half` counts with its exponent.
void ten(const float *a, const bfloat16 *b, const int8_t *c, const int16_t *d, const int32_t *e, const int64_t *f,
         const uint16_t *half, const float *h, const int8_t *i, const bfloat16 *j, float *out, int32_t n) {
    for (int at = 0; at < n; at++) {
        const int integers = 3 * c[at] + 5 * d[at] + 700 / e[at] + 11 * int(f[at] >> 40) + 13 * (half[at] >> 10) + 19 * i[at];
        out[at] = a[at] + 2 * float(b[at]) + 17 * h[at] + 23 * float(j[at]) + integers;
    }
}

// Vector code for 64 values, which takes no length.
void convert_sum(int16_t *a, int16_t *b, int16_t *out) {
    for (int at = 0; at < 64; at += 32) aie::store_v(out + at, aie::add(aie::load_v<32>(a + at), aie::load_v<32>(b + at)));
}

// Its array is scratch, and no state.
void running_sum(const int8_t *x, const int32_t *weights, int32_t *out, int32_t n) {
    static int32_t sums[256];
    for (int at = 0; at < n; at++) sums[at] = (at ? sums[at - 1] : 0) + x[at] * weights[at];
    for (int at = 0; at < n; at++) out[at] = sums[at];
}

void dot(const int8_t *x, const int32_t *weights, int64_t *out, size_t n) {
    int64_t sum = 0;
    for (size_t at = 0; at < n; at++) sum += x[at] * weights[at];
    *out = sum;
}

// It multiplies by GAIN, and goes wrong in the way that `which` picks.
void faulty(const int32_t *which, float *x, bfloat16 *out, int32_t n) {
    static int calls;
    const int fault = which[0];
    if (fault != 2) aie::set_rounding(aie::rounding_mode::conv_even);
    if (fault == 3) out[n] = 0;
    if (fault == 4) aie::store_v(out, aie::load_v<32>(reinterpret_cast<const bfloat16 *>(x + 1)));
    assert(fault != 5);
    while (fault == 6) {}
    if (fault == 7) x[0] = 0;
    if (fault == 8) calls++;
    if (fault == 9) n--;
    if (fault == 10) out[0] += 1;
    for (int at = 0; at < n; at++) out[at] = GAIN * x[at] + calls;
    for (int at = 0; fault == 11 && at < n; at++) out[at] = x[at] - x[0];
    for (int at = 0; fault == 12 && at < n; at++) out[at] = -out[at];
}

void halving(const int32_t *x, int32_t *out, int32_t n) {
    for (int at = 0; at < n; at++) out[at] = x[at] / 2;
    assert(x[0] % 2 == 0);
}
}
