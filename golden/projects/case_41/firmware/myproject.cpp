#include <iostream>

#include "myproject.h"
#include "parameters.h"

namespace trigger {

void myproject(
    input_t x0[7],
    result_t layer7_out[9]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer8_t layer8_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer5_t layer5_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 6);
#endif

    nnet::normalize_ternary_tanh<layer2_t, config8>(layer2_out, layer8_out, th8, tl8); // bnbt_bn2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer8_t>(layer8_out, "bnbt_bn2", 6);
#endif

    nnet::dense<layer8_t, layer5_t, config5>(layer8_out, layer5_out, w5, b5); // fc4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "fc4", 7);
#endif

    nnet::thresholded_relu<layer5_t, act5_param_t, layer6_t, ThresholdedReLU_config6>(layer5_out, 0.621, layer6_out); // act5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "act5", 7);
#endif

    nnet::dense<layer6_t, result_t, config7>(layer6_out, layer7_out, w7, b7); // fc6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer7_out, "fc6", 9);
#endif

}

}
