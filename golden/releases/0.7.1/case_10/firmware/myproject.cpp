#include <iostream>

#include "myproject.h"
#include "parameters.h"

void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer7_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer7_out 
    #pragma HLS DATAFLOW 

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        // hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<conv1d_1_weight_t, 12>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1d_1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(d5, "d5.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(p5, "p5.txt");
        nnet::load_weights_from_txt<zero_bias5_t, 2>(z5, "z5.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b5, "b5.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=9
    nnet::conv_1d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv1d_1

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=9
    nnet::repack_stream<layer2_t, layer8_t, 18>(layer2_out, layer8_out); // repack_reshape_2

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=4
    nnet::separable_conv_2d_cl<layer8_t, layer5_t, config5>(layer8_out, layer5_out, d5, p5, z5, b5); // separab_3

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=4
    nnet::linear<layer5_t, layer6_t, linear_config6>(layer5_out, layer6_out); // separab_3_linear

    nnet::pooling2d_cl<layer6_t, result_t, config7>(layer6_out, layer7_out); // maxpool_4

}
