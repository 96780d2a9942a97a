#ifndef MYPROJECT_H_
#define MYPROJECT_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void myproject(
    x_t x[8*3],
    result_t layer28_out[3]
);

// hls-fpga-machine-learning insert emulator-defines


#endif
