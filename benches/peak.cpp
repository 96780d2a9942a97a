// Prints the 16-bit multiplications a second that one core reaches with AVX2, each with its
// addition, and with nothing to load.

#include <algorithm>
#include <chrono>
#include <cstdio>

int main() {
    const long rounds = 20000000;
    double best = 0;
    for (int run = 0; run < 9; run++) {
        const auto start = std::chrono::steady_clock::now();
        for (long round = 0; round < rounds; round++)
            asm volatile(".irp sum,2,3,4,5,6,7,8,9,10,11,12,13\n"
                         "vpmulhw %%ymm0, %%ymm0, %%ymm1\n"
                         "vpaddw %%ymm1, %%ymm\\sum, %%ymm\\sum\n"
                         ".endr" ::: "memory");
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        best = std::max(best, rounds * 12 * 16 / elapsed.count());
    }
    std::printf("%.0f\n", best);
}
