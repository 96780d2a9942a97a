#ifndef MYMODEL_H_
#define MYMODEL_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void MyModel(
    input_t in0[4], input2_t in1[4],
    result_t layer6_out[8]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
