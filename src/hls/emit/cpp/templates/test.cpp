{% from "macros.cpp" import variable %}
// Runs the samples, and fails if any output differs from the expected one.
// Usage: test [INPUTS EXPECTED [RESULTS]]. Each file has a line for each sample, with the bits of
// each value in hexadecimal.
#include <fstream>
#include <iostream>
#include <string>

#include "firmware/${top}.h"

namespace bench {

const std::string DIGITS = "0123456789abcdef";

template <class T> bool read(std::istream &file, T &value) {
    std::string text;
    if (!(file >> text) || text.size() != (T::width + 3) / 4 || text.find_first_not_of(DIGITS) != std::string::npos) {
        return false;
    }
    value = 0;
    for (int bit = 0; bit < T::width; bit++) {
        value[bit] = (DIGITS.find(text[text.size() - 1 - bit / 4]) >> bit % 4 & 1) != 0;
    }
    return true;
}

template <class T> std::string bits_of(const T &value) {
    std::string text;
    for (int low = 0; low < T::width; low += 4) {
        int digit = 0;
        for (int bit = low; bit < low + 4 && bit < T::width; bit++) digit |= int(bool(value[bit])) << (bit - low);
        text.insert(text.begin(), DIGITS[digit]);
    }
    return text;
}

struct Files {
    std::ifstream inputs, expected;
    std::ofstream results;
    long samples = 0, mismatches = 0;

    template <class T, unsigned N, class Port> bool feed(Port &port) {
        static T values[N];
        for (T &value : values) {
            if (!read(inputs, value)) return false;
        }
        kernels::store<N>(port, values);
        return true;
    }

    template <class T, unsigned N, class Port> bool check(Port &port, const char *name) {
        static T values[N];
        kernels::load<N>(values, port);
        for (unsigned element = 0; element < N; element++) {
            T wanted;
            if (!read(expected, wanted)) return false;
            results << bits_of(values[element]) << ' ';
            if (bits_of(values[element]) != bits_of(wanted) && mismatches++ < 10) {
                std::cout << "sample " << samples << ", " << name << '[' << element << "]: got "
                          << values[element].to_double() << ", expected " << wanted.to_double() << '\n';
            }
        }
        return true;
    }

    bool run_sample() {
{% for port in inputs + outputs %}
        static ${variable(port, "port" ~ loop.index0)};
{% endfor %}
{% for port in inputs %}
        if (!feed<${port.type}, ${port.len}>(port${loop.index0})) return false;
{% endfor %}
        ::${top}({% for port in inputs + outputs %}port${loop.index0}${"" if loop.last else ", "}{% endfor %});
{% for port in outputs %}
        if (!check<${port.type}, ${port.len}>(port${loop.index0 + inputs | length}, "${port.name}")) return false;
{% endfor %}
        results << '\n';
        return true;
    }
};

bool has_more(std::istream &file) { return (file >> std::ws).peek() != EOF; }

} // namespace bench

int main(int count, char **arguments) {
    bench::Files files;
    files.inputs.open(count > 2 ? arguments[1] : "tb_data/inputs.dat");
    files.expected.open(count > 2 ? arguments[2] : "tb_data/expected.dat");
    if (count > 3) files.results.open(arguments[3]);

    do {
        if (!files.run_sample()) {
            std::cout << "FAILED: the data of sample " << files.samples << " is missing or malformed\n";
            return 2;
        }
        files.samples++;
    } while (bench::has_more(files.inputs) || bench::has_more(files.expected));

    std::cout << (files.mismatches ? "FAILED: " : "PASSED: ") << files.mismatches << " values differ in "
              << files.samples << " samples\n";
    return files.mismatches ? 1 : 0;
}
