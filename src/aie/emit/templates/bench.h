// Between the bench and the code of the cores.
#pragma once

#include <cstdint>
#include <vector>

struct Core {
    std::vector<int64_t> registers;
    // The word at which each of its memrefs starts.
    std::vector<uint32_t> memrefs;
    int rounding;
    // Runs the code of a step, and adds to `cycles`.
    void (*run)(Core &, uint32_t step);
    uint64_t cycles;
};

// What the bench offers. Both end the run if it has gone astray.
struct Bench {
    uint8_t *(*bytes_at)(uint64_t address, uint64_t count);
    void (*check_cycles)(uint64_t cycles);
};

// cores.cpp is a library of its own, whose `attach` fills this.
struct Cores {
    uint32_t tile_words;
    std::vector<Core> each;
    void (*set_initial_values)();
};
