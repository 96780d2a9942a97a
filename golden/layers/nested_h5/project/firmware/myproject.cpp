#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t features[6],
    result_t layer5_out[2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=features complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=features,layer5_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 24>(w2, "w2.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 20>(w8, "w8.txt");
        nnet::load_weights_from_txt<model_default_t, 5>(b8, "b8.txt");
        nnet::load_weights_from_txt<model_default_t, 15>(w12, "w12.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b12, "b12.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(s14, "s14.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b14, "b14.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(w5, "w5.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer8_t layer8_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer9_t layer9_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    layer12_t layer12_out[3];
    #pragma HLS ARRAY_PARTITION variable=layer12_out complete dim=0

    layer13_t layer13_out[3];
    #pragma HLS ARRAY_PARTITION variable=layer13_out complete dim=0

    layer14_t layer14_out[3];
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(features, layer2_out, w2, b2); // dense_3

    nnet::dense<layer2_t, layer8_t, config8>(layer2_out, layer8_out, w8, b8); // dense_1

    nnet::relu<layer8_t, layer9_t, relu_config9>(layer8_out, layer9_out); // dense_1_relu

    nnet::dense<layer9_t, layer12_t, config12>(layer9_out, layer12_out, w12, b12); // dense

    nnet::tanh<layer12_t, layer13_t, tanh_config13>(layer12_out, layer13_out); // dense_tanh

    nnet::normalize<layer13_t, layer14_t, config14>(layer13_out, layer14_out, s14, b14); // batch_normalization

    nnet::dense<layer14_t, result_t, config5>(layer14_out, layer5_out, w5, b5); // dense_2

}

