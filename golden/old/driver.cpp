// Runs a compiled project: driver LIBRARY FUNCTION OUTPUT_SIZE INPUT_SIZE...
// Samples come from standard input and results go to standard output, both as raw doubles.
#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int count, char **words) {
    void *library = dlopen(words[1], RTLD_NOW);
    void *symbol = library ? dlsym(library, words[2]) : nullptr;
    if (!symbol) {
        std::fprintf(stderr, "error: %s\n", dlerror());
        return 1;
    }
    // hls::stream reports to standard output, which must not mix with the results.
    std::FILE *results = fdopen(dup(1), "wb");
    dup2(2, 1);

    std::vector<std::vector<double>> inputs;
    for (int word = 4; word < count; word++) inputs.emplace_back(std::atoi(words[word]));
    std::vector<double> output(std::atoi(words[3]));

    // Up to 0.6 each port has a size port too. Later bridges ignore the surplus pointers.
    unsigned short size;
    std::vector<void *> ports;
    for (auto &input : inputs) ports.push_back(input.data());
    ports.push_back(output.data());
    ports.resize(6, &size);

    auto top = reinterpret_cast<void (*)(void *, void *, void *, void *, void *, void *)>(symbol);
    for (;;) {
        for (auto &input : inputs) {
            if (!std::fread(input.data(), input.size() * sizeof(double), 1, stdin)) return 0;
        }
        top(ports[0], ports[1], ports[2], ports[3], ports[4], ports[5]);
        std::fwrite(output.data(), sizeof(double), output.size(), results);
    }
}
