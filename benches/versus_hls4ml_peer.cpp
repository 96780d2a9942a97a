// Runs hls4ml's C simulation from one npy file to another: peer IN.npy OUT.npy SAMPLES.
//
// It calls the bridge that `hls_model.predict` calls, without the cost of Python on each sample.
// The input is a float64 matrix in C order and in version 1.0 of the format, as numpy writes it.
// INPUTS and OUTPUTS, the lengths of a row, are defined on the compiler's command line.

#include <cstdio>
#include <cstdlib>

extern "C" void myproject_double(double *input, double *output);

namespace {

void require(bool holds, const char *complaint) {
    if (!holds) {
        std::fprintf(stderr, "peer: %s\n", complaint);
        std::exit(2);
    }
}

void skip_header(std::FILE *file) {
    unsigned char start[10];
    require(std::fread(start, sizeof start, 1, file) == 1 && start[6] == 1, "not an npy 1.0 file");
    std::fseek(file, start[8] | start[9] << 8, SEEK_CUR);
}

void write_header(std::FILE *file, long samples) {
    // With the ten bytes before it, the description ends on a multiple of 64 bytes.
    const int length = 118;
    char description[length];
    std::snprintf(description, length,
                  "{'descr': '<f8', 'fortran_order': False, 'shape': (%ld, %d), }", samples,
                  OUTPUTS);
    std::fprintf(file, "\x93NUMPY%c%c%c%c%-*s\n", 1, 0, length, 0, length - 1, description);
}

} // namespace

int main(int argc, char **argv) {
    require(argc == 4, "usage: peer IN.npy OUT.npy SAMPLES");
    std::FILE *in = std::fopen(argv[1], "rb");
    std::FILE *out = std::fopen(argv[2], "wb");
    require(in && out, "cannot open the input or the output");
    const long samples = std::atol(argv[3]);
    skip_header(in);
    write_header(out, samples);
    for (long sample = 0; sample < samples; sample++) {
        double input[INPUTS], output[OUTPUTS];
        require(std::fread(input, sizeof input, 1, in) == 1, "the input ends early");
        myproject_double(input, output);
        require(std::fwrite(output, sizeof output, 1, out) == 1, "cannot write the output");
    }
    require(std::fclose(out) == 0, "cannot write the output");
}
