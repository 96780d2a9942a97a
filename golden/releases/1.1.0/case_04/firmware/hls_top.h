#ifndef HLS_TOP_H_
#define HLS_TOP_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void hls_top(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1*N_INPUT_3_1], input2_t in1[N_INPUT_1_2*N_INPUT_2_2*N_INPUT_3_2],
    result_t layer3_out[OUT_CONCAT_0_3*OUT_CONCAT_1_3*OUT_CONCAT_2_3]
);


#endif
