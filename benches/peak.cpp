// Prints the 16-bit multiplications a second that one core reaches with nothing to load or add:
// peak avx2|avx512

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <string>

#define TWELVE_PRODUCTS(r)                                                                         \
    asm volatile(".irp product,2,3,4,5,6,7,8,9,10,11,12,13\n"                                      \
                 "vpmulhw %%" r "0, %%" r "0, %%" r "\\product\n"                                  \
                 ".endr" ::: "memory")

int main(int, char **argv) {
    const bool is_wide = argv[1] == std::string("avx512");
    const long rounds = 20000000;
    double best = 0;
    for (int run = 0; run < 9; run++) {
        const auto start = std::chrono::steady_clock::now();
        for (long round = 0; is_wide && round < rounds; round++)
            TWELVE_PRODUCTS("zmm");
        for (long round = 0; !is_wide && round < rounds; round++)
            TWELVE_PRODUCTS("ymm");
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        best = std::max(best, rounds * 12 * (is_wide ? 32 : 16) / elapsed.count());
    }
    std::printf("%.0f\n", best);
}
