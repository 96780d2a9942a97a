#ifndef MYMODEL_H_
#define MYMODEL_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"

// Prototype of top level function for C-synthesis
void MyModel(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer5_out
);

#endif
