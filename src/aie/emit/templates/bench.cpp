// Clocks the array, holds its memory, and writes down what it does.
//
//   program MEMORY EVENTS LAST_CYCLE ENDS CORES
//
// MEMORY holds the host's bytes, and is written back. EVENTS gets pairs of 64-bit numbers: a cycle,
// and twice a side plus 1 for a release, or one of the codes below. With ENDS at 0, the host does not end the run.
// CORES is cores.cpp as a shared library.
#include "bench.h"

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <set>

#include "Varray.h"
#include "Varray__Dpi.h"

namespace {

enum : uint64_t { HOST_STEP = 1ull << 32, ENDED, ASTRAY };

Cores cores;
std::vector<uint8_t> memory;
std::vector<uint64_t> events;
std::set<uint64_t> wakes;
uint64_t now = 0, last_cycle;
bool wakes_next = true;
// The sequence, and each task that is not complete.
int open_count = 1;
char **arguments;

void note(uint64_t what) { events.insert(events.end(), {now, what}); }

[[noreturn]] void finish() {
    std::ofstream host(arguments[1], std::ios::binary), log(arguments[2], std::ios::binary);
    host.write(reinterpret_cast<char *>(memory.data()) + 4ull * cores.tile_words, memory.size() - 4ull * cores.tile_words).flush();
    log.write(reinterpret_cast<char *>(events.data()), 8 * events.size()).flush();
    std::_Exit(host && log ? 0 : 1);
}

void require(bool holds) {
    if (holds) return;
    note(ASTRAY);
    finish();
}

uint8_t *bytes_at(uint64_t address, uint64_t count) {
    require(address < memory.size() && count <= memory.size() - address);
    return &memory[address];
}

void check_cycles(uint64_t cycles) { require(cycles <= last_cycle + (1u << 24)); }

} // namespace

void wake(unsigned long long cycle) {
    if (cycle == now + 1) wakes_next = true;
    else if (cycle > now) wakes.insert(cycle);
}

unsigned read_word(unsigned address) {
    unsigned word;
    memcpy(&word, bytes_at(4ull * address, 4), 4);
    return word;
}

void write_word(unsigned address, unsigned word) { memcpy(bytes_at(4ull * address, 4), &word, 4); }

long long get_register(unsigned core, unsigned number) { return cores.each.at(core).registers.at(number); }
void set_register(unsigned core, unsigned number, long long value) { cores.each.at(core).registers.at(number) = value; }

unsigned long long run_code(unsigned number, unsigned step) {
    Core &core = cores.each.at(number);
    core.cycles = 0;
    core.run(core, step);
    return core.cycles > 0 ? core.cycles : 1;
}

void note_lock(unsigned side, svBit is_release) {
    note(2 * side + is_release);
    wakes_next = true;
}

void note_step(svBit starts_a_task) {
    note(HOST_STEP);
    open_count += starts_a_task;
}

void note_completion() { open_count--; }

int main(int argc, char **argv) {
    if (argc != 6) return std::fputs("usage: program MEMORY EVENTS LAST_CYCLE ENDS CORES\n", stderr), 2;
    void *library = dlopen(argv[5], RTLD_NOW), *attach = library ? dlsym(library, "attach") : nullptr;
    if (!attach) return std::fprintf(stderr, "%s\n", dlerror()), 2;
    reinterpret_cast<void (*)(Bench, Cores &)>(attach)({bytes_at, check_cycles}, cores);
    arguments = argv;
    last_cycle = std::strtoull(argv[3], nullptr, 10);
    open_count += std::atoi(argv[4]) == 0;
    std::ifstream host(argv[1], std::ios::binary);
    memory.resize(4ull * cores.tile_words);
    memory.insert(memory.end(), std::istreambuf_iterator<char>(host), {});
    cores.set_initial_values();

    Varray array;
    while (now <= last_cycle) {
        array.now = now;
        array.clk = 0;
        array.eval();
        array.clk = 1;
        array.eval();
        if (open_count == 0) note(ENDED);
        wakes.erase(now);
        if (open_count == 0 || (!wakes_next && wakes.empty())) break;
        now = wakes_next ? now + 1 : *wakes.begin();
        wakes_next = false;
    }
    finish();
}
