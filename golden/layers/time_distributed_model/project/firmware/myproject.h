#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    input_t input_1[2*5*5*1],
    result_t layer4_out[2*2*2*2]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
