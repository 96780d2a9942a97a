#ifndef TAGGER_H_
#define TAGGER_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void tagger(
    hls::stream<input2_t> &in1, hls::stream<input_t> &in0,
    hls::stream<layer4_t> &layer10_cpy1, hls::stream<layer9_t> &layer9_out
);

// hls-fpga-machine-learning insert emulator-defines


#endif
