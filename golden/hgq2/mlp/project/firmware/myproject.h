#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    x_t x[16],
    result_t layer9_out[5]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
