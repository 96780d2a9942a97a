// Lookup tables. A core reads four entries at once, from two tables that each hold every 16 bytes twice.
#pragma once

#include <algorithm>
#include <cmath>

#include "host_products.h"

namespace aie {

enum class lut_oor_policy { saturate, truncate };

template <unsigned AT_ONCE, class Offset, class Slope = Offset> struct lut {
    static_assert(AT_ONCE == 4, "aie::lut supports only 4 parallel accesses");
    using offset_type = Offset;
    using slope_type = Slope;

    int len;
    const void *tables[2];

    lut(unsigned len, const void *ab, const void *cd) : len(len), tables{ab, cd} {}

    // The lanes take the four copies in turn, so a table that lacks one gives wrong values here too.
    template <class Entry> Entry read(int index, unsigned lane) const {
        constexpr unsigned BANK_BYTES = 16;
        const unsigned byte = index * sizeof(Entry), bank = byte / BANK_BYTES * 2 + lane % 2;
        host::occupy(host::Unit::load, lane % AT_ONCE == 0);
        Entry entry;
        host::read_entry(&entry, static_cast<const char *>(tables[lane / 2 % 2]) + bank * BANK_BYTES + byte % BANK_BYTES, sizeof entry);
        return entry;
    }
};

template <class T, class Table, lut_oor_policy POLICY = lut_oor_policy::saturate> class parallel_lookup {
    using Value = typename Table::offset_type;
    // A byte is stored as 16 bits.
    using Entry = std::conditional_t<sizeof(Value) == 1, uint16, Value>;

    Table table;
    unsigned step_bits;
    int bias;

  public:
    parallel_lookup(const Table &table, unsigned step_bits = 0, unsigned bias = 0) : table(table), step_bits(step_bits), bias(bias) {}

    template <unsigned N> vector<Value, N> fetch(const vector<T, N> &input) const {
        if (step_bits > 0 && get_rounding() != rounding_mode::floor) host::approximate("aie::parallel_lookup outside the rounding mode floor");
        return host::moved<vector<Value, N>>([&](unsigned i) {
            const int64_t index = (int64_t(input[i]) >> step_bits) + bias;
            const int64_t wrapped = (index % table.len + table.len) % table.len;
            const int64_t inside = POLICY == lut_oor_policy::truncate ? wrapped : std::clamp<int64_t>(index, 0, table.len - 1);
            return Value(table.template read<Entry>(inside, i));
        });
    }
};

template <class T, class Table> class linear_approx {
    static_assert(sizeof(T) == 2, "bitbeat has aie::linear_approx only for int16 and bfloat16");
    using Number = typename Table::offset_type;
    using Tag = std::conditional_t<host::Float<T>, accfloat, acc64>;

    struct Entry {
        Number slope, offset;
    };

    Table table;
    int step_bits, bias, offset_shift;

    Entry entry(double steps, unsigned lane) const { return table.template read<Entry>(std::fmax(0, std::fmin(steps + bias, table.len - 1)), lane); }

  public:
    linear_approx(const Table &table, int step_bits, int bias = 0, int offset_shift = 0) : table(table), step_bits(step_bits), bias(bias), offset_shift(offset_shift) {}

    template <unsigned N> accum<Tag, N> compute(const vector<T, N> &input) const {
        host::occupy(host::Unit::arithmetic, host::product_cycles<T, T>(N));
        return host::each<accum<Tag, N>>([&](unsigned i) {
            if constexpr (host::Float<T>) {
                const float x = host::flushed(input[i]);
                const Entry line = entry(std::floor(std::ldexp(x, -step_bits)), i);
                const float slope = bfloat16::from_bits(__builtin_bit_cast(uint32, line.slope) >> 16);
                return host::flushed(slope * x + line.offset);
            } else {
                const Entry line = entry(input[i] >> step_bits, i);
                return int64_t(line.slope) * (input[i] & ((1 << step_bits) - 1)) + (int64_t(line.offset) << offset_shift);
            }
        });
    }
};

} // namespace aie
