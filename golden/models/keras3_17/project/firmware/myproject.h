#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    input_t in0[5*5*1],
    dense5_result_t layer6_out[6], conv1_result_t layer2_out[5*5*3]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
