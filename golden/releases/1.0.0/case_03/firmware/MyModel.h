#ifndef MYMODEL_H_
#define MYMODEL_H_

#include "ap_fixed.h"
#include "ap_int.h"
#include "hls_stream.h"

#include "defines.h"


// Prototype of top level function for C-synthesis
void MyModel(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1],
    result_t layer2_out[N_OUTPUTS_2*N_FILT_2]
);


#endif
