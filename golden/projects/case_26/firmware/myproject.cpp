#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[9],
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

    layer2_t layer2_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 4);
#endif

    nnet::softplus<layer2_t, layer3_t, softplus_config3>(layer2_out, layer3_out); // act2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer3_t>(layer3_out, "act2", 4);
#endif

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // fc3
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer4_t>(layer4_out, "fc3", 4);
#endif

    nnet::softsign<layer4_t, layer5_t, softsign_config5>(layer4_out, layer5_out); // act4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "act4", 4);
#endif

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // fc5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "fc5", 9);
#endif

    nnet::softmax<layer6_t, result_t, softmax_config7>(layer6_out, layer7_out); // softmax6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer7_out, "softmax6", 9);
#endif

}

