#ifndef TAGGER_H_
#define TAGGER_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void tagger(
    input_t in0[N_INPUT_1_1],
    result_t layer7_out[N_LAYER_5]
);


#endif
