#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    input4_t in0[5], input_t in1[3],
    dense6_result_t layer10_out[5], layer7_t layer7_out[8]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
