#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    input_t in0[5], input2_t in1[4],
    layer3_t layer3_out[5], sub3_result_t layer6_out[5], dense6_result_t layer9_out[8]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
