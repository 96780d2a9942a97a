#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    input_t in1[3], input4_t in0[4],
    result_t layer13_out[8]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
