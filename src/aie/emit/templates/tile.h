// Where a kernel finds its operands in the objects that its core holds. Define AXES and OUTPUT_TYPE before this.
//
// An operand's part of a tile lies in runs of neighbouring bytes. The DMA moves the words that
// cover each run, always the same number, so the core picks the elements out of those.
#pragma once

#include "quantise.h"

constexpr uint32_t WORD = 4;
// The stride of an operand that does not vary along an axis.
constexpr uint32_t SAME = UINT32_MAX;

struct Axis {
    uint32_t size, extent;
    // The loop that goes along it, or -1, and that loop's trips.
    int loop;
    uint32_t trips;
    // The columns and the rows of cores that share it out.
    uint32_t columns, rows;
};

struct Operand {
    Type type;
    // How far into a word the tensor starts.
    uint32_t skew;
    // The memref that it is in, and its first word there.
    int memref;
    uint32_t word;
    // If the last input picks its rows: the bytes from one to the next. Otherwise 0.
    uint32_t picked_stride;
    uint32_t strides[AXES];
};

struct Design {
    Axis axes[AXES];
    // The inputs, and then the output.
    const Operand *operands;
    int inputs;
    // If the output shares words with other bytes: where the old words arrive, or else -1.
    int old_memref;
    uint32_t old_word, output_words;
    Rounding rounding;
    Saturation saturation;
    // Whether the kernel computes, and whether it takes f16 through bf16 to do so.
    bool is_arithmetic, converts_f16;
};

namespace {
// kernel.cc defines it. As a constant, it lets the compiler drop the code for all other types.
extern const Design DESIGN;
}

struct Tile {
    // A kernel that is fused behind the first has operands and axes of its own.
    const Design &design;
    uint8_t *const *memrefs;
    uint32_t origin[AXES], extents[AXES];
    // 0 where the tiles have run out for this core but not for its neighbours.
    uint32_t elements = 1;
    // Within a reduction.
    bool is_first = true, is_last = true;

    // `numbers` are the column, the row and the index of each loop.
    Tile(const Design &design, uint8_t *const *memrefs, const int32_t *numbers) : design(design), memrefs(memrefs) {
        for (int a = 0; a < AXES; a++) {
            const Axis &axis = design.axes[a];
            uint32_t column = axis.columns > 1 ? numbers[0] : 0, row = axis.rows > 1 ? numbers[1] : 0;
            uint32_t trip = axis.loop < 0 ? 0 : numbers[2 + axis.loop];
            origin[a] = ((column * axis.trips + trip) * axis.rows + row) * axis.extent;
            extents[a] = origin[a] < axis.size ? smaller(axis.extent, axis.size - origin[a]) : 0;
            elements *= extents[a];
            if (output().strides[a] == SAME) {
                is_first &= origin[a] == 0;
                is_last &= origin[a] + extents[a] == axis.size;
            }
        }
    }

    const Operand &output() const { return design.operands[design.inputs]; }
    uint32_t rows() const { return elements / extents[0]; }

    // What the kernel keeps from one tile of a reduction to the next. It may lie on any word.
    template <class T> T state(uint32_t index, T initial) const {
        return is_first ? initial : load<T>(memrefs[output().memref + 1] + index * sizeof(T));
    }

    // The same memory, for a kernel that needs it only during one call.
    uint8_t *scratch() const { return memrefs[output().memref + 1]; }

    template <class T> void keep(uint32_t index, T value) const { store(memrefs[output().memref + 1] + index * sizeof(T), value); }
};

// Elements count with the first axis fastest, over the axes that the operand varies along.
class Window {
  public:
    Window(const Tile &tile, int index) : tile(tile), operand(tile.design.operands[index]), start(operand.skew) {
        bytes = tile.memrefs[operand.memref] + operand.word * WORD;
        for (int a = 0; a < AXES; a++) {
            runs_apart[a] = 0;
            if (operand.strides[a] == SAME) continue;
            start += tile.origin[a] * operand.strides[a];
            elements *= tile.extents[a];
            if (tile.extents[a] == 1) continue;
            int at = steps++;
            for (; at > 0 && operand.strides[by_stride[at - 1]] > operand.strides[a]; at--) by_stride[at] = by_stride[at - 1];
            by_stride[at] = a;
        }
        if (operand.picked_stride && index_of(tile) > 0) start += operand.picked_stride * index_of(tile);
        uint32_t run_bytes = unit_bytes(operand.type), alignment = WORD | operand.picked_stride;
        for (int step = 0; step < steps; step++) {
            uint32_t axis = by_stride[step], stride = operand.strides[axis];
            if (runs == 1 && stride < run_bytes + WORD) {
                run_bytes += (tile.extents[axis] - 1) * stride;
            } else {
                runs_apart[axis] = runs;
                runs *= tile.extents[axis];
                alignment |= stride;
            }
        }
        alignment &= -alignment;
        pitch = (start % alignment + WORD - alignment + run_bytes + WORD - 1) / WORD * WORD;

        uint32_t before = 1;
        for (int a = 0; a < AXES; a++) {
            if (operand.strides[a] == SAME || tile.extents[a] == 1) continue;
            if (before == 1 && !runs_apart[a] && operand.strides[a] == uint32_t(unit_bytes(operand.type))) dense_row = tile.extents[a];
            is_plain &= (runs_apart[a] ? runs_apart[a] * pitch : operand.strides[a]) == before * unit_bytes(operand.type);
            before *= tile.extents[a];
        }
        is_plain &= alignment == WORD;
    }

    // The index that picks the tile's row. No tensor has so many rows that the low half of an i64 would not do.
    static int32_t index_of(const Tile &tile) { return load<int32_t>(Window(tile, DESIGN.inputs - 1).unit(0)); }

    // The value or the block that holds an element.
    uint8_t *unit(uint32_t element) const {
        if (is_plain) return bytes + start % WORD + element * unit_bytes(operand.type);
        uint32_t run = 0, address = start, in_run = 0;
        for (int a = 0; a < AXES; a++) {
            if (operand.strides[a] == SAME) continue;
            uint32_t index = element % tile.extents[a];
            element /= tile.extents[a];
            run += index * runs_apart[a];
            (runs_apart[a] ? address : in_run) += index * operand.strides[a];
        }
        return bytes + run * pitch + address % WORD + in_run;
    }

    bool lie_side_by_side(uint32_t first, uint32_t count) const { return is_plain || first % dense_row + count <= dense_row; }

    const Tile &tile;
    const Operand &operand;
    uint32_t elements = 1;
    // Whether the elements simply lie one after another.
    bool is_plain = true;

  protected:
    uint32_t address_of(uint32_t run) const {
        uint32_t address = start;
        for (int a = 0; a < AXES; a++)
            if (runs_apart[a]) address += run / runs_apart[a] % tile.extents[a] * operand.strides[a];
        return address;
    }

    uint8_t *bytes;
    // The address of the first element, and the bytes from one run to the next in the object.
    uint32_t start, pitch, runs = 1;
    // The elements along the fastest axis, if they lie one after another, and else 1.
    uint32_t dense_row = 1;
    // For each axis; 0 for one that lies within a run.
    uint32_t runs_apart[AXES];
    uint8_t by_stride[AXES], steps = 0;
};

struct Input : Window {
    using Window::Window;

    int64_t integer(uint32_t element) const { return decode_integer(operand.type, unit(element)); }

    float exact(uint32_t element) const { return decode(operand.type, unit(element), element % unit_len(operand.type)); }

    // An f16 may have passed through the conversion to bf16.
    float real(uint32_t element) const {
        float value = exact(element);
        bool converts = operand.type == Type::f16 && DESIGN.converts_f16 && !is_nan(value);
        return converts ? from_bf16(to_bf16(value, DESIGN.rounding)) : value;
    }

    // Its element that goes with an element of the tile.
    uint32_t broadcast(uint32_t element) const {
        if (elements == tile.elements) return element;
        uint32_t own = 0, before = 1;
        for (int a = 0; a < AXES; element /= tile.extents[a++]) {
            if (operand.strides[a] == SAME) continue;
            own += element % tile.extents[a] * before;
            before *= tile.extents[a];
        }
        return own;
    }
};

// It takes the elements in order.
class Output : public Window {
  public:
    explicit Output(const Tile &tile) : Window(tile, tile.design.inputs), merges(DESIGN.old_memref >= 0 && tile.is_last) {
        if (merges) memcpy(bytes, tile.memrefs[DESIGN.old_memref] + DESIGN.old_word * WORD, DESIGN.output_words * WORD);
    }

    // Runs are written in rising order. Where two share a word, the later must carry the earlier's bytes.
    ~Output() {
        for (uint32_t run = 1; merges && run < runs; run++) {
            uint32_t address = address_of(run), apart = address - address % WORD - address_of(run - 1) / WORD * WORD;
            if (apart < pitch) memcpy(bytes + run * pitch, bytes + (run - 1) * pitch + apart, address % WORD);
        }
    }

    // Leaves so many elements to the caller, and returns the first.
    uint32_t skip(uint32_t count) { return (next += count) - count; }

    void put_unit(const void *value) {
        memcpy(unit(next), value, unit_bytes(type()));
        next += unit_len(type());
    }

    void put(Wide value) {
        if (!is_integer(type())) return put(to_float(value));
        int64_t narrowed = narrow(value, 8 * unit_bytes(type()), DESIGN.saturation);
        put_unit(&narrowed);
    }

    void put(float value) {
        // GGML's casts truncate, as C's do.
        if (is_integer(type())) return put(to_integer(value, DESIGN.is_arithmetic ? DESIGN.rounding : Rounding::TowardZero));
        if (is_quantised(type())) {
            const uint32_t length = unit_len(type());
            block[next % length] = value;
            if (++next % length == 0) quantise(type(), block, unit(next - length));
            return;
        }
        if (type() == Type::f32) return put_unit(&value);
        uint16_t half = to_bf16(value, DESIGN.rounding);
        if (type() == Type::f16) half = to_f16(DESIGN.converts_f16 ? from_bf16(half) : value);
        put_unit(&half);
    }

  private:
    static constexpr Type type() { return OUTPUT_TYPE; }

    bool merges;
    uint32_t next = 0;
    float block[unit_len(OUTPUT_TYPE)];
};
