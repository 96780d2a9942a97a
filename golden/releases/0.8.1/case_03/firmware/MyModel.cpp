#include <iostream>

#include "MyModel.h"
#include "parameters.h"

void MyModel(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1*N_INPUT_3_1],
    result_t layer8_out[N_FILT_8]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS DATAFLOW 

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        // hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<conv2d_2_weight_t, 16>(w3, "w3.txt");
        nnet::load_weights_from_txt<conv2d_2_bias_t, 2>(b3, "b3.txt");
        nnet::load_weights_from_txt<conv2d_4_weight_t, 6>(w9, "w9.txt");
        nnet::load_weights_from_txt<conv2d_4_bias_t, 3>(b9, "b9.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[OUT_HEIGHT_2*OUT_WIDTH_2*N_CHAN_2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    nnet::zeropad2d_cl<input_t, layer2_t, config2>(in0, layer2_out); // zeropad_1

    layer3_t layer3_out[OUT_HEIGHT_3*OUT_WIDTH_3*N_FILT_3];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    nnet::conv_2d_cl<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // conv2d_2

    layer5_t layer5_out[OUT_HEIGHT_5*OUT_WIDTH_5*N_FILT_5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    nnet::pooling2d_cl<layer3_t, layer5_t, config5>(layer3_out, layer5_out); // maxpool_3

    layer9_t layer9_out[OUT_HEIGHT_9*OUT_WIDTH_9*N_FILT_9];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0
    nnet::pointwise_conv_2d_cl<layer5_t, layer9_t, config9>(layer5_out, layer9_out, w9, b9); // conv2d_4

    nnet::global_pooling2d_cl<layer9_t, result_t, config8>(layer9_out, layer8_out); // globala_5

}
