#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[7],
    result_t layer5_out[6]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer5_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 6);
#endif

    nnet::hard_sigmoid<layer2_t, layer3_t, hard_sigmoid_config3>(layer2_out, layer3_out); // act2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer3_t>(layer3_out, "act2", 6);
#endif

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // fc3
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer4_t>(layer4_out, "fc3", 6);
#endif

    nnet::softsign<layer4_t, result_t, softsign_config5>(layer4_out, layer5_out); // act4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer5_out, "act4", 6);
#endif

}

