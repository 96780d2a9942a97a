#include <iostream>

#include "jet_tagger.h"
#include "parameters.h"


void jet_tagger(
    input_t x0[8],
    result_t layer7_out[8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 32>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold_hi_8_t, 4>(th8, "th8.txt");
        nnet::load_weights_from_txt<threshold_lo_8_t, 4>(tl8, "tl8.txt");
        nnet::load_weights_from_txt<weight5_t, 32>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 8>(b5, "b5.txt");
        nnet::load_weights_from_txt<fc6_weight_t, 64>(w7, "w7.txt");
        nnet::load_weights_from_txt<fc6_bias_t, 8>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer8_t layer8_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer5_t layer5_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[8];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 4);
#endif

    nnet::normalize_ternary_tanh<layer2_t, config8>(layer2_out, layer8_out, th8, tl8); // bnbt_bn2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer8_t>(layer8_out, "bnbt_bn2", 4);
#endif

    nnet::dense<layer8_t, layer5_t, config5>(layer8_out, layer5_out, w5, b5); // fc4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "fc4", 8);
#endif

    nnet::thresholded_relu<layer5_t, act5_param_t, layer6_t, thresholded_relu_config6>(layer5_out, 0.298, layer6_out); // act5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "act5", 8);
#endif

    nnet::dense<layer6_t, result_t, config7>(layer6_out, layer7_out, w7, b7); // fc6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer7_out, "fc6", 8);
#endif

}

