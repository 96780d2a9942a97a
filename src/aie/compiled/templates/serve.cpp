// Runs the kernels of one file for one core. `session.rs` is the other end of its two pipes, on which every number has 64 bits.
//
// The kernels are compiled with g++'s sanitizers, but without their libraries. The functions at the end take the place of
// those, and so see every access to memory.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <string>
#include <sys/time.h>
#include <unistd.h>
#include <vector>

#include "entries.h"

using aie::host::modes;
using aie::host::Unit;

extern "C" {
void *__real_memcpy(void *, const void *, size_t);
void *__real_memmove(void *, const void *, size_t);
void *__real_memset(void *, int, size_t);
// The linker puts the variables of the program between these.
extern char etext, end;
}

namespace {

enum Status : uint64_t { RETURNED, READS_OUTSIDE, WRITES_OUTSIDE, MISALIGNED, ENDLESS, PUTS, GETS };

constexpr uint64_t NONE = UINT64_MAX;
// A buffer starts in the middle of a slot, so that an access far beside it is still put down to it.
constexpr size_t SLOT_BYTES = 2 << 20;
constexpr size_t BUFFER_ALIGNMENT = 64;
// Far more than any kernel needs for the memory of a core. The message in `messages.rs` names it.
constexpr int MOST_SECONDS = 3;
constexpr unsigned ACCESS_BYTES = aie::host::IS_NPU2 ? 64 : 32;
// A read may reach so far beside its buffer, if it changes no result. A call that does so is run with each of these bytes
// there, which make a large number, a low one, a NaN and a zero.
constexpr size_t MARGIN_BYTES = 1024;
constexpr uint8_t FILLERS[] = {0x5a, 0x80, 0xff, 0};

struct Contents {
    std::vector<uint8_t> bytes;
    // One for each byte, or none if all are known.
    std::vector<uint8_t> unknown;
};

// From the first byte to one past the last. It is empty if `first` is not below `past`.
struct Hull {
    uint64_t first = NONE, past = 0;
};

struct Buffer {
    Contents given;
    uint8_t *bytes;
    size_t len;
    std::vector<uint8_t> unknown;
    Hull read, written;
};

// `buffer` is NONE if there was none.
struct Access {
    uint64_t buffer = NONE, start = 0, len = 0;
};

// What the running call has done.
struct Record {
    uint64_t cycles[size_t(Unit::scalar) + 1] = {};
    Access first_unknown_read, first_read_outside;
    bool has_written_a_variable = false, has_used_the_cascade = false, has_got_unknown = false;
    std::string approximations;
};

// What calls have done to one byte of the program's variables.
struct VariableByte {
    // The last call that wrote it, counting from 1.
    uint32_t writer;
    // Whether a call has read it without having written it first.
    bool is_inherited;
};

FILE *questions, *answers;
uint8_t *slots;
size_t slot_count;
std::vector<Buffer> buffers;
// It is 0 between calls.
size_t watched_bytes;
bool is_in_a_call;
Record record;
bool has_unknown_variables;
uint32_t call_count;
VariableByte *variable_bytes;
// Whether one call could see what another has written. A scratch array that each call fills first is no state.
bool keeps_state;

uint64_t receive() {
    uint64_t number;
    if (std::fread(&number, sizeof number, 1, questions) != 1) _exit(0);
    return number;
}

void receive(uint8_t *bytes, size_t len) {
    if (std::fread(bytes, 1, len, questions) != len) _exit(0);
}

void send(const void *bytes, size_t len) { std::fwrite(bytes, 1, len, answers); }
void send(std::initializer_list<uint64_t> numbers) { send(numbers.begin(), numbers.size() * sizeof(uint64_t)); }

[[noreturn]] void stop(Status status, Access access) {
    send({status, access.buffer, access.start, access.len});
    _exit(std::fflush(answers) != 0);
}

void note(Access &first, Access access) {
    if (first.buffer == NONE) first = access;
}

void access_variable(const char *address, size_t len, bool writes) {
    record.has_written_a_variable |= writes;
    VariableByte *const first = variable_bytes + (address - &etext);
    for (VariableByte *byte = first; byte < first + std::min<size_t>(len, &end - address); byte++) {
        if (writes) byte->writer = call_count;
        else byte->is_inherited |= byte->writer != call_count;
        keeps_state |= byte->is_inherited && byte->writer != 0;
    }
}

// Checks an access, and follows what is unknown. Returns false if it is not near a buffer.
bool access(const void *address, size_t len, bool writes, unsigned alignment = 1) {
    const size_t place = uintptr_t(address) - uintptr_t(slots);
    if (place >= watched_bytes) {
        const bool is_a_mode = uintptr_t(address) - uintptr_t(&modes) < sizeof modes;
        const bool is_a_variable = address >= &etext && address < &end && !is_a_mode;
        if (is_in_a_call && is_a_variable) access_variable(static_cast<const char *>(address), len, writes);
        return false;
    }
    const size_t slot = place / SLOT_BYTES;
    Buffer &buffer = buffers[slot];
    size_t start = uintptr_t(address) - uintptr_t(buffer.bytes);
    auto lies_within = [&](size_t margin) { return len <= buffer.len + 2 * margin && start + margin <= buffer.len + 2 * margin - len; };
    if (!lies_within(writes ? 0 : MARGIN_BYTES)) stop(writes ? WRITES_OUTSIDE : READS_OUTSIDE, {slot, start, len});
    if (start % alignment != 0) stop(MISALIGNED, {slot, start, alignment});
    if (!lies_within(0)) {
        note(record.first_read_outside, {slot, start, len});
        auto inside = [&](size_t byte) { return size_t(std::clamp<int64_t>(byte, 0, buffer.len)); };
        len = inside(start + len) - inside(start);
        start = inside(start);
    }
    Hull &hull = writes ? buffer.written : buffer.read;
    if (len > 0) hull = {std::min<uint64_t>(hull.first, start), std::max<uint64_t>(hull.past, start + len)};
    if (buffer.unknown.empty()) return true;
    uint8_t *const flags = buffer.unknown.data();
    if (writes) __real_memset(flags + start, 0, len);
    else if (const void *first = std::memchr(flags + start, 1, len)) note(record.first_unknown_read, {slot, uintptr_t(first) - uintptr_t(flags), 1});
    return true;
}

void plain_access(const void *address, size_t len, bool writes) {
    if (len == 0 || !access(address, len, writes)) return;
    if (len <= sizeof(uint64_t)) aie::host::occupy(Unit::scalar, 1);
    else aie::host::occupy(writes ? Unit::store : Unit::load, aie::host::divide_up(len, ACCESS_BYTES));
}

void receive_buffers() {
    buffers.resize(receive());
    if (buffers.size() > slot_count) {
        std::free(slots);
        slot_count = buffers.size();
        slots = static_cast<uint8_t *>(std::aligned_alloc(BUFFER_ALIGNMENT, slot_count * SLOT_BYTES));
    }
    for (size_t slot = 0; slot < buffers.size(); slot++) {
        Buffer &buffer = buffers[slot];
        buffer.bytes = slots + slot * SLOT_BYTES + SLOT_BYTES / 2;
        buffer.len = receive();
        buffer.given.bytes.resize(buffer.len);
        buffer.given.unknown.resize(receive());
        receive(buffer.given.bytes.data(), buffer.len);
        receive(buffer.given.unknown.data(), buffer.given.unknown.size());
    }
}

std::vector<uint64_t> receive_arguments() {
    std::vector<uint64_t> arguments(receive());
    for (uint64_t &argument : arguments) {
        const bool is_buffer = receive();
        argument = is_buffer ? uintptr_t(buffers[receive()].bytes) : receive();
    }
    return arguments;
}

void limit_time(int seconds) {
    const itimerval timer = {{}, {seconds, 0}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

struct Call {
    bitbeat::Entry entry;
    aie::host::Modes modes;
    std::vector<uint64_t> arguments;
};

// From the buffers as they were given, with `filler` beside them.
uint64_t run(const Call &call, uint8_t filler) {
    for (Buffer &buffer : buffers) {
        __real_memset(buffer.bytes - MARGIN_BYTES, filler, buffer.len + 2 * MARGIN_BYTES);
        __real_memcpy(buffer.bytes, buffer.given.bytes.data(), buffer.len);
        buffer.unknown = buffer.given.unknown;
        buffer.read = buffer.written = {};
    }
    record = {};
    modes = call.modes;
    watched_bytes = buffers.size() * SLOT_BYTES;
    limit_time(MOST_SECONDS);
    call_count++;
    is_in_a_call = true;
    const uint64_t result = call.entry.call(call.arguments.data());
    is_in_a_call = false;
    limit_time(0);
    watched_bytes = 0;
    return result;
}

std::vector<uint8_t> all_bytes() {
    std::vector<uint8_t> all;
    for (const Buffer &buffer : buffers) all.insert(all.end(), buffer.bytes, buffer.bytes + buffer.len);
    return all;
}

// Stops unless the call gives the same whatever lies beside its buffers. One that keeps a state or uses the cascade cannot be tried again.
void judge_reads_outside(const Call &call, uint64_t result) {
    const Access read = record.first_read_outside;
    const std::vector<uint8_t> bytes = all_bytes();
    for (size_t other = 1; other < sizeof FILLERS; other++)
        if (record.has_written_a_variable || record.has_used_the_cascade || run(call, FILLERS[other]) != result || all_bytes() != bytes) stop(READS_OUTSIDE, read);
}

// Anything that a call writes may come of what it has read.
bool has_read_unknown() { return record.first_unknown_read.buffer != NONE || record.has_got_unknown || has_unknown_variables; }

void serve_a_call() {
    Call call = {bitbeat::ENTRIES[receive()]};
    const uint64_t rounding = receive();
    call.modes = {aie::rounding_mode(rounding == NONE ? 0 : rounding), aie::saturation_mode(receive()), rounding != NONE};
    receive_buffers();
    call.arguments = receive_arguments();
    const uint64_t result = run(call, FILLERS[0]);
    if (record.first_read_outside.buffer != NONE) judge_reads_outside(call, result);

    const bool is_unknown = has_read_unknown();
    has_unknown_variables |= is_unknown && record.has_written_a_variable;
    send({RETURNED});
    for (const Access &read : {record.first_read_outside, record.first_unknown_read}) send(&read, sizeof read);
    send({result, is_unknown, modes.is_rounding_set ? uint64_t(modes.rounding) : NONE, uint64_t(modes.saturation), modes.has_rounded_down, keeps_state});
    send(record.cycles, sizeof record.cycles);
    send({record.approximations.size()});
    send(record.approximations.data(), record.approximations.size());
    for (const Buffer &buffer : buffers) {
        const size_t first = std::min(buffer.written.first, buffer.written.past), len = buffer.written.past - first;
        send({buffer.read.first, buffer.read.past, first, first + len});
        send(buffer.bytes + first, len);
        send({buffer.unknown.empty() ? 0 : len});
        if (!buffer.unknown.empty()) send(buffer.unknown.data() + first, len);
    }
    std::fflush(answers);
}

// It runs before the user's constructors. What a kernel reads or prints must stay off the pipes.
__attribute__((constructor(101))) void take_the_pipes() {
    questions = fdopen(dup(STDIN_FILENO), "r");
    answers = fdopen(dup(STDOUT_FILENO), "w");
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    std::signal(SIGPROF, [](int) { stop(ENDLESS, {}); });
    limit_time(MOST_SECONDS);
}

} // namespace

int main() {
    variable_bytes = static_cast<VariableByte *>(std::calloc(&end - &etext, sizeof(VariableByte)));
    // The greeting says which entries can be called, and what their parameters take.
    send({RETURNED, bitbeat::ENTRY_COUNT});
    for (unsigned index = 0; index < bitbeat::ENTRY_COUNT; index++) {
        const bitbeat::Entry &entry = bitbeat::ENTRIES[index];
        send({entry.call != nullptr, entry.parameter_count});
        send(entry.parameters, entry.parameter_count);
    }
    std::fflush(answers);
    while (true) serve_a_call();
}

void aie::host::occupy(Unit unit, unsigned count) { record.cycles[size_t(unit)] += count; }
bool aie::host::is_in_a_buffer(const void *address) { return uintptr_t(address) - uintptr_t(slots) < watched_bytes; }

void aie::host::read_vector(void *to, const void *from, unsigned bytes, unsigned alignment) {
    access(from, bytes, false, alignment);
    occupy(Unit::load, divide_up(bytes, ACCESS_BYTES));
    __real_memcpy(to, from, bytes);
}

void aie::host::write_vector(void *to, const void *from, unsigned bytes, unsigned alignment) {
    access(to, bytes, true, alignment);
    occupy(Unit::store, divide_up(bytes, ACCESS_BYTES));
    __real_memcpy(to, from, bytes);
}

void aie::host::read_entry(void *to, const void *from, unsigned bytes) {
    access(from, bytes, false);
    __real_memcpy(to, from, bytes);
}

void aie::host::put_cascade(const void *word) {
    record.has_used_the_cascade = true;
    occupy(Unit::move, 1);
    send({PUTS, has_read_unknown()});
    send(word, CASCADE_BYTES);
    send(record.cycles, sizeof record.cycles);
}

void aie::host::get_cascade(void *word) {
    record.has_used_the_cascade = true;
    occupy(Unit::move, 1);
    send({GETS});
    send(record.cycles, sizeof record.cycles);
    std::fflush(answers);
    record.has_got_unknown |= receive();
    receive(static_cast<uint8_t *>(word), CASCADE_BYTES);
}

void aie::host::approximate(const char *call) {
    const std::string line = std::string(call) + '\n';
    if (record.approximations.find(line) == std::string::npos) record.approximations += line;
}

#define WATCH(bytes)                                                            \
    void __tsan_read##bytes(void *address) { plain_access(address, bytes, false); } \
    void __tsan_write##bytes(void *address) { plain_access(address, bytes, true); }

extern "C" {

WATCH(1) WATCH(2) WATCH(4) WATCH(8) WATCH(16)
void __tsan_read_range(void *address, size_t len) { plain_access(address, len, false); }
void __tsan_write_range(void *address, size_t len) { plain_access(address, len, true); }
void __tsan_vptr_update(void **, void *) {}
void __tsan_init() {}

// The start of what g++ tells of a check.
struct Check {
    const char *file;
    uint32_t line, column;
    const void *type;
    uint8_t alignment_bits;
};

void __ubsan_handle_out_of_bounds(const Check *check, size_t index) {
    std::fprintf(stderr, "%s:%u: the index %zd is outside its array or its vector\n", check->file, check->line, index);
    _exit(1);
}

void __ubsan_handle_type_mismatch_v1(const Check *check, const void *address) {
    // A core asks 4 bytes of a scalar of 8.
    const size_t alignment = check->alignment_bits == 3 ? 4 : size_t(1) << check->alignment_bits;
    if (aie::host::is_in_a_buffer(address)) access(address, 0, false, alignment);
}

void *__wrap_memmove(void *to, const void *from, size_t len) {
    plain_access(from, len, false);
    plain_access(to, len, true);
    return __real_memmove(to, from, len);
}

void *__wrap_memcpy(void *to, const void *from, size_t len) { return __wrap_memmove(to, from, len); }

void *__wrap_memset(void *to, int value, size_t len) {
    plain_access(to, len, true);
    return __real_memset(to, value, len);
}
}
