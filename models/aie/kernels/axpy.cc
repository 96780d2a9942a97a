// z = 3x + y, on objects of 1024 values in bf16.
#include <aie_api/aie.hpp>

extern "C" void axpy(const bfloat16 *x, const bfloat16 *y, bfloat16 *z, int32_t len) {
#ifdef ROUND_TO_EVEN
    aie::set_rounding(aie::rounding_mode::conv_even);
#endif
    constexpr int LANES = 32;
    for (int first = 0; first < len; first += LANES) {
        aie::accum<accfloat, LANES> sums(aie::load_v<LANES>(y + first));
        sums = aie::mac(sums, aie::load_v<LANES>(x + first), bfloat16(3));
        aie::store_v(z + first, sums.to_vector<bfloat16>());
    }
}
