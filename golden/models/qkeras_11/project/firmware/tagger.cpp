#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[8],
    result_t layer9_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer9_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<dense1_weight_t, 56>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight6_t, 42>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 6>(b6, "b6.txt");
        nnet::load_weights_from_txt<threshold_hi_12_t, 6>(th12, "th12.txt");
        nnet::load_weights_from_txt<threshold_lo_12_t, 6>(tl12, "tl12.txt");
        nnet::load_weights_from_txt<dense6_weight_t, 42>(w9, "w9.txt");
        nnet::load_weights_from_txt<dense6_bias_t, 7>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    dense1_result_t layer2_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer5_t layer5_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    qdense4_result_t layer6_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    layer12_t layer12_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer12_out complete dim=0

    nnet::dense<input_t, dense1_result_t, config2>(in0, layer2_out, w2, b2); // dense1

    nnet::binary_tanh<dense1_result_t, layer5_t, binary_tanh_config5>(layer2_out, layer5_out); // qact3

    nnet::dense<layer5_t, qdense4_result_t, config6>(layer5_out, layer6_out, w6, b6); // qdense4

    nnet::normalize_ternary_tanh<qdense4_result_t, config12>(layer6_out, layer12_out, th12, tl12); // bnbt_qact5_scale

    nnet::dense<layer12_t, result_t, config9>(layer12_out, layer9_out, w9, b9); // dense6

}

