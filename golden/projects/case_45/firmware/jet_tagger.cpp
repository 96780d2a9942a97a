#include <iostream>

#include "jet_tagger.h"
#include "parameters.h"


void jet_tagger(
    input_t x0[4],
    result_t layer5_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer5_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 28>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<act2_param_t, 7>(a3, "a3.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 35>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 5>(b4, "b4.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 7);
#endif

    nnet::prelu<layer2_t, act2_param_t, layer3_t, PReLU_config3>(layer2_out, a3, layer3_out); // act2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer3_t>(layer3_out, "act2", 7);
#endif

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // fc3
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer4_t>(layer4_out, "fc3", 5);
#endif

    nnet::hard_sigmoid<layer4_t, result_t, hard_sigmoid_config5>(layer4_out, layer5_out); // act4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer5_out, "act4", 5);
#endif

}

