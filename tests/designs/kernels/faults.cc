// A kernel that goes wrong in the way that `which` chooses. `x` and `y` have 32 elements.
#include <aie_api/aie.hpp>
#include <stdio.h>

static volatile int zero = 0;

extern "C" void probe(int32 *x, int32 *y, int32 which) {
    if (which == 0) y[0] += 1;
    memcpy(y + 1, x + 1, 31 * sizeof(int32));
    if (which != 0) y[0] = x[0];
    int32 local[4] = {x[0], x[1], x[2], x[3]};
    switch (which) {
    case 1: y[32] = 0; break;
    case 2: y[0] = x[-1]; break;
    case 3: memset(y, 0, 33 * sizeof(int32)); break;
    case 4: aie::store_v(y, aie::load_v<16>(x + 8)); break;
    case 5: *(v16int32 *)(y + 4) = *(v16int32 *)x; break;
    case 6: y[0] = *(int32 *)uintptr_t(zero); break;
    case 7: assert(x[0] == 12345); break;
    case 8: y[0] = local[4 + zero]; break;
    case 9: while (zero == 0) {} break;
    // The lanes past the end are dropped.
    case 10: aie::store_v(y + 24, aie::load_unaligned_v<16>(x + 24).extract<8>(0)); break;
    case 11: printf("a line that must not reach bitbeat\n"); break;
    case 12: *(aie::vector<int32, 16> *)(y + 1) = aie::zeros<int32, 16>(); break;
    case 13: y[0] = aie::load_v<16>(x)[16 + zero]; break;
    case 14: y[0] += x[32] == 0; break;
    }
}
