#include <iostream>

#include "MyModel.h"
#include "parameters.h"


void MyModel(
    input_t in0[N_INPUT_1_1*N_INPUT_2_1*N_INPUT_3_1],
    result_t layer3_out[OUT_HEIGHT_2*OUT_WIDTH_2*N_FILT_2]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer3_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 8>(w4, "w4.txt");
        nnet::load_weights_from_txt<bias4_t, 2>(b4, "b4.txt");
        nnet::load_weights_from_txt<model_default_t, 4>(w5, "w5.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(b5, "b5.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer4_t layer4_out[OUT_HEIGHT_4*OUT_WIDTH_4*N_CHAN_4];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    nnet::depthwise_conv_2d_cl<input_t, layer4_t, config4>(in0, layer4_out, w4, b4); // separab_1_depthwise

    layer5_t layer5_out[OUT_HEIGHT_5*OUT_WIDTH_5*N_FILT_5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    nnet::pointwise_conv_2d_cl<layer4_t, layer5_t, config6>(layer4_out, layer5_out, w5, b5); // separab_1_pointwise

    nnet::linear<layer5_t, result_t, linear_config3>(layer5_out, layer3_out); // separab_1_linear

}

