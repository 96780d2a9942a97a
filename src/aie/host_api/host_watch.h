// What the API tells bitbeat of a kernel under `--kernel`. `serve.cpp` listens. Elsewhere nothing does.
#pragma once

namespace aie::host {

#ifdef __AIE_ARCH__
constexpr bool IS_NPU1 = __AIE_ARCH__ == 20, IS_NPU2 = __AIE_ARCH__ == 21;
#else
constexpr bool IS_NPU1 = false, IS_NPU2 = false;
#endif

// The parts of a core that work side by side.
enum class Unit { load, store, arithmetic, move, scalar };

constexpr unsigned divide_up(unsigned amount, unsigned at_once) { return (amount + at_once - 1) / at_once; }

#ifdef AIE_HOST_WATCH

// The compiler reports each access to memory, except in functions with this mark.
#define AIE_HOST_UNWATCHED __attribute__((noinline, no_sanitize_thread))
// It also reports a pointer that breaks such an alignment.
#define AIE_HOST_ALIGNED(bytes) alignas(bytes)

void occupy(Unit unit, unsigned cycles);
void read_vector(void *to, const void *from, unsigned bytes, unsigned alignment);
void write_vector(void *to, const void *from, unsigned bytes, unsigned alignment);
void read_entry(void *to, const void *from, unsigned bytes);
bool is_in_a_buffer(const void *address);
// Each moves one word, and may wait for the neighbour.
constexpr unsigned CASCADE_BYTES = 64;
void put_cascade(const void *word);
void get_cascade(void *word);
// The result of `call` is near the silicon's, but need not have its bits.
void approximate(const char *call);

#else

#define AIE_HOST_UNWATCHED
#define AIE_HOST_ALIGNED(bytes)

inline void occupy(Unit, unsigned) {}
inline void read_vector(void *to, const void *from, unsigned bytes, unsigned) { __builtin_memcpy(to, from, bytes); }
inline void write_vector(void *to, const void *from, unsigned bytes, unsigned) { __builtin_memcpy(to, from, bytes); }

#endif

} // namespace aie::host
