// Serves one layer of a project to bitbeat. Every number on the two pipes is a 128-bit integer.
//
// The program greets with one number. With the lengths of its variables as arguments, it then takes a count of samples
// and their inputs, and answers with their outputs, again and again. With no arguments, it measures those lengths.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <unistd.h>
#include <vector>

namespace bitbeat {

struct Number {
    unsigned long long low, high;
};
typedef std::vector<Number> Numbers;

// The most values that a layer may read from a stream in one call.
const size_t most_values = 1 << 20;
const unsigned most_seconds = 60;

static FILE *answers;
static std::vector<size_t> lens;

[[noreturn]] inline void stop(const char *cause) {
    write(STDERR_FILENO, cause, std::strlen(cause));
    _exit(1);
}

template <class T> T from_bits(Number bits) {
    T value = 0;
    value.range(std::min(int(T::width), 64) - 1, 0) = bits.low;
    if (T::width > 64)
        value.range(T::width - 1, 64) = bits.high;
    return value;
}

template <class T> Number to_bits(T value) {
    Number bits = {value.range(std::min(int(T::width), 64) - 1, 0).to_uint64(), 0};
    if (T::width > 64)
        bits.high = value.range(T::width - 1, 64).to_uint64();
    return bits;
}

// `put` fills a variable, `left` counts what a call has left in it, and `take` empties it. First for arrays.
template <class T, size_t N> void put(T (&array)[N], const Number *values, size_t) {
    std::transform(values, values + N, array, from_bits<T>);
}

template <class T, size_t N> void take(T (&array)[N], Numbers &values) {
    for (const T &value : array)
        values.push_back(to_bits(value));
}

template <class T, size_t N> size_t left(T (&)[N]) { return 0; }

template <class T, size_t N> bool holds(T (&array)[N], const Number *values) {
    return std::equal(array, array + N, values, [](T value, Number bits) { return value == from_bits<T>(bits); });
}

// Then for streams of words.
template <template <class> class Stream, class Word> void put(Stream<Word> &stream, const Number *values, size_t len) {
    for (size_t first = 0; first + Word::size <= len; first += Word::size) {
        Word word;
        put(word.data, values + first, Word::size);
        stream.write(word);
    }
}

template <template <class> class Stream, class Word> void take(Stream<Word> &stream, Numbers &values) {
    while (!stream.empty()) {
        Word word = stream.read();
        take(word.data, values);
    }
}

template <template <class> class Stream, class Word> size_t left(Stream<Word> &stream) {
    return stream.size() * Word::size;
}

inline void answer(const Numbers &values) {
    std::fwrite(values.data(), sizeof(Number), values.size(), answers);
    std::fflush(answers);
}

// `call(inputs, outputs)` runs the layer on one sample.
template <class Call> void serve(Call call) {
    size_t input_len = 0;
    for (size_t input = 0; input + 1 < lens.size(); input++)
        input_len += lens[input];
    Number samples;
    while (std::fread(&samples, sizeof samples, 1, stdin) == 1) {
        Numbers inputs(samples.low * input_len), outputs;
        if (std::fread(inputs.data(), sizeof(Number), inputs.size(), stdin) != inputs.size())
            return;
        for (size_t sample = 0; sample < samples.low; sample++) {
            alarm(most_seconds);
            call(&inputs[sample * input_len], outputs);
            if (outputs.size() != (sample + 1) * lens.back())
                stop("it writes more values for some samples than for others");
        }
        alarm(0);
        answer(outputs);
    }
}

} // namespace bitbeat

extern "C" void bitbeat_layer();

int main(int count, char **arguments) {
    for (int index = 1; index < count; index++)
        bitbeat::lens.push_back(std::strtoull(arguments[index], 0, 10));
    // What the layer prints must stay out of the answers.
    bitbeat::answers = fdopen(dup(STDOUT_FILENO), "w");
    std::freopen("/dev/null", "w", stdout);
    std::signal(SIGALRM, [](int) { bitbeat::stop("one sample took over a minute"); });
    // The compiler's check of an index ends in one of these.
    for (int trap : {SIGILL, SIGTRAP})
        std::signal(trap, [](int) { bitbeat::stop("it reaches outside an array, so its result is undefined"); });
    bitbeat_layer();
    std::fflush(0);
    _exit(0);
}
