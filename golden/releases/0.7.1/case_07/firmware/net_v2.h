#ifndef NET_V2_H_
#define NET_V2_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"

// Prototype of top level function for C-synthesis
void net_v2(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1],
    result_t layer4_out[N_OUTPUTS_4*N_FILT_4]
);

#endif
