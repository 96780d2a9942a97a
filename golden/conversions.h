// The fixed part of the program that conversions.py generates.

#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <sys/wait.h>
#include <unistd.h>

#include "ap_fixed.h"
#include "ap_int.h"

// Values travel as strings of bits, highest first, so that no other conversion is involved.
template <class T> T from_bits(const char *bits) {
    T value = 0;
    for (int i = 0; i < T::width; i++)
        value[i] = bits[T::width - 1 - i] == '1';
    return value;
}

// Prints one line: the bits of the converted value, or nothing where the headers assert.
template <class Target, class Source> void convert(const Source &source) {
    std::fflush(stdout);
    if (fork() == 0) {
        Target target(source);
        for (int i = Target::width - 1; i >= 0; i--)
            std::putchar(target[i] ? '1' : '0');
        std::fflush(stdout);
        _exit(0);
    }
    wait(nullptr);
    std::putchar('\n');
}

template <class Target, class Source> void from_fixed(std::initializer_list<const char *> values) {
    for (const char *bits : values)
        convert<Target>(from_bits<Source>(bits));
}

template <class Target> void from_double(std::initializer_list<double> values) {
    for (double value : values)
        convert<Target>(value);
}
