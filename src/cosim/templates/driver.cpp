// Clocks bench.v. Usage: driver STIMULUS EVENTS. Both files are 32-bit words; session.rs has their layout.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

#include "Vbench.h"
#include "verilated.h"

namespace {

struct Stimulus {
    std::vector<uint32_t> words;
    size_t next = 0;

    uint32_t word() { return words.at(next++); }
    uint64_t count() {
        const uint64_t low = word();
        return low | uint64_t(word()) << 32;
    }
};

// An input lane or a probe: where its words are on the port, and how often it moves for a sample.
struct Lane {
    uint32_t first, words, per_sample;
    uint64_t moved;
};

// Input lanes that start on a sample together.
struct Group {
    uint64_t sent = 0, due = 0;
    size_t open_lanes = 0;
};

std::vector<Lane> read_lanes(Stimulus &stimulus) {
    std::vector<Lane> lanes(stimulus.word());
    uint32_t first = 0;
    for (Lane &lane : lanes) {
        lane.first = first;
        first += lane.words = stimulus.word();
        lane.per_sample = stimulus.word();
    }
    return lanes;
}

template <class Port> bool bit(const Port &port, size_t index) { return port[index / 32] >> index % 32 & 1; }

template <class Port> void set_bit(Port &port, size_t index, bool value) {
    port[index / 32] = (port[index / 32] & ~(1u << index % 32)) | uint32_t(value) << index % 32;
}

} // namespace

int main(int, char **arguments) {
    Stimulus stimulus;
    FILE *in = std::fopen(arguments[1], "rb"), *events = std::fopen(arguments[2], "wb");
    if (!in || !events) return 1;
    std::fseek(in, 0, SEEK_END);
    stimulus.words.resize(std::ftell(in) / 4);
    std::rewind(in);
    if (std::fread(stimulus.words.data(), 4, stimulus.words.size(), in) != stimulus.words.size()) return 1;

    const uint64_t samples = stimulus.count(), limit = stimulus.count(), patience = stimulus.count();
    const uint64_t tail = stimulus.count(), input_interval = stimulus.count();
    const bool streams = stimulus.word(), scrambles = stimulus.word();
    std::vector<Lane> lanes = read_lanes(stimulus);
    std::vector<uint32_t> group_of(lanes.size());
    for (uint32_t &group : group_of) group = stimulus.word();
    std::vector<Lane> probes = read_lanes(stimulus);
    size_t record = 2;
    for (const Lane &lane : lanes) record += lane.words * lane.per_sample;
    const uint32_t *const records = stimulus.words.data() + stimulus.next;
    const auto gap = [&](uint64_t sample) { return sample < samples ? records[sample * record] : 0; };
    const auto stall = [&](uint64_t sample) { return sample < samples ? records[sample * record + 1] : 0; };

    VerilatedContext context;
    context.commandArgs(1, arguments);
    // Registers that start at random show a missing reset.
    context.randSeed(1);
    context.randReset(scrambles ? 2 : 0);
    Vbench bench(&context);
    const auto edge = [&] {
        bench.clock = 1;
        bench.eval();
        bench.clock = 0;
    };
    bench.clock = bench.start = bench.accept = 0;
    for (size_t lane = 0; lane < lanes.size(); lane++) set_bit(bench.offered, lane, false);
    for (int cycle = 0; cycle < 8; cycle++) {
        bench.reset = cycle < 4;
        bench.eval();
        edge();
    }

    uint64_t cycle = 0, received = 0, last_output = 0;
    uint32_t stall_left = stall(0);
    std::vector<Group> groups(group_of.back() + 1);
    for (Group &group : groups) group.due = gap(0);
    const auto note = [&](uint32_t probe) {
        const uint32_t header[] = {probe, uint32_t(cycle), uint32_t(cycle >> 32)};
        std::fwrite(header, 4, 3, events);
    };
    // Puts a lane's next word on its port. One with none left carries a value that would be wrong.
    const auto offer = [&](size_t index) {
        const Lane &lane = lanes[index];
        const bool has_word = lane.moved < lane.per_sample;
        const uint32_t *words = records + groups[group_of[index]].sent * record + 2;
        for (size_t before = 0; before < index; before++) words += lanes[before].words * lanes[before].per_sample;
        for (uint32_t k = 0; k < lane.words; k++) {
            bench.inputs[lane.first + k] = has_word ? words[lane.moved * lane.words + k] : ~bench.inputs[lane.first + k];
        }
        set_bit(bench.offered, index, has_word);
    };

    std::vector<size_t> moved_lanes;
    for (; cycle < limit && cycle - last_output <= (received < samples ? patience : tail) && !context.gotFinish(); cycle++) {
        for (size_t index = 0; index < groups.size(); index++) {
            Group &group = groups[index];
            if (group.open_lanes || group.sent == samples || cycle < group.due) continue;
            group.due = cycle + input_interval;
            for (size_t lane = 0; lane < lanes.size(); lane++) {
                if (group_of[lane] != index) continue;
                group.open_lanes++;
                lanes[lane].moved = 0;
                offer(lane);
            }
        }
        bench.start = streams || groups[0].open_lanes;
        bench.accept = stall_left == 0;
        bench.eval();

        bool gave_output = false;
        for (size_t first = 0; first < probes.size(); first += 32) {
            for (uint32_t fired = bench.fired[first / 32]; fired; fired &= fired - 1) {
                const size_t index = first + __builtin_ctz(fired);
                Lane &probe = probes[index];
                note(index);
                if (probe.words) std::fwrite(&bench.values[probe.first], 4, probe.words, events);
                gave_output |= probe.moved++ < samples * probe.per_sample;
            }
        }
        if (bench.done) note(probes.size());
        if (bench.pending && stall_left) stall_left--;
        if (gave_output) {
            last_output = cycle;
            bool is_whole = true;
            for (const Lane &probe : probes) is_whole &= probe.moved >= (received + 1) * probe.per_sample;
            if (is_whole) stall_left = stall(++received);
        }
        moved_lanes.clear();
        for (size_t lane = 0; lane < lanes.size(); lane++) {
            if (bit(bench.offered, lane) && bit(bench.taken, lane)) moved_lanes.push_back(lane);
        }

        edge();
        for (const size_t lane : moved_lanes) {
            const bool is_last = ++lanes[lane].moved == lanes[lane].per_sample;
            offer(lane);
            Group &group = groups[group_of[lane]];
            if (is_last && --group.open_lanes == 0) group.due = std::max(group.due, cycle + 1 + gap(++group.sent));
        }
    }
    bench.final();
    note(probes.size() + 1);
    return std::ferror(events) || std::fclose(events) ? 1 : 0;
}
