#include <iostream>

#include "tagger.h"
#include "parameters.h"


void tagger(
    input_t in0[N_INPUT_1_1],
    result_t layer7_out[N_LAYER_5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<batchno_2_scale_t, 4>(s3, "s3.txt");
        nnet::load_weights_from_txt<batchno_2_bias_t, 4>(b3, "b3.txt");
        nnet::load_weights_from_txt<dense_4_weight_t, 16>(w5, "w5.txt");
        nnet::load_weights_from_txt<dense_4_bias_t, 4>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    nnet::selu<input_t, layer2_t, selu_config2>(in0, layer2_out); // activat_1

    layer3_t layer3_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    nnet::normalize<layer2_t, layer3_t, config3>(layer2_out, layer3_out, s3, b3); // batchno_2

    layer4_t layer4_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    nnet::hard_sigmoid<layer3_t, layer4_t, hard_sigmoid_config4>(layer3_out, layer4_out); // activat_3

    layer5_t layer5_out[N_LAYER_5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    nnet::dense<layer4_t, layer5_t, config5>(layer4_out, layer5_out, w5, b5); // dense_4

    nnet::softsign<layer5_t, result_t, softsign_config7>(layer5_out, layer7_out); // activat_5

}

