#ifndef NET_V2_H_
#define NET_V2_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void net_v2(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer7_out
);


#endif
