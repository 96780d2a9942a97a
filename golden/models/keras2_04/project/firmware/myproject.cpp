#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t in0[4*4*2],
    result_t layer11_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer11_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<conv2_weight_t, 36>(w3, "w3.txt");
        nnet::load_weights_from_txt<conv2_bias_t, 3>(b3, "b3.txt");
        nnet::load_weights_from_txt<separable4_depthwise_weight_t, 12>(w12, "w12.txt");
        nnet::load_weights_from_txt<bias12_t, 3>(b12, "b12.txt");
        nnet::load_weights_from_txt<separable4_pointwise_weight_t, 6>(w13, "w13.txt");
        nnet::load_weights_from_txt<separable4_pointwise_bias_t, 2>(b13, "b13.txt");
        nnet::load_weights_from_txt<dense7_weight_t, 14>(w10, "w10.txt");
        nnet::load_weights_from_txt<dense7_bias_t, 7>(b10, "b10.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[7*7*2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    conv2_result_t layer3_out[5*6*3];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    separable4_depthwise_result_t layer12_out[5*6*3];
    #pragma HLS ARRAY_PARTITION variable=layer12_out complete dim=0

    separable4_pointwise_result_t layer13_out[5*6*2];
    #pragma HLS ARRAY_PARTITION variable=layer13_out complete dim=0

    layer8_t layer8_out[5*2*2];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    layer9_t layer9_out[2];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    dense7_result_t layer10_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    nnet::zeropad2d_cl<input_t, layer2_t, config2>(in0, layer2_out); // pad1

    nnet::conv_2d_cl<layer2_t, conv2_result_t, config3>(layer2_out, layer3_out, w3, b3); // conv2

    nnet::depthwise_conv_2d_cl<conv2_result_t, separable4_depthwise_result_t, config12>(layer3_out, layer12_out, w12, b12); // separable4_depthwise

    nnet::pointwise_conv_2d_cl<separable4_depthwise_result_t, separable4_pointwise_result_t, config14>(layer12_out, layer13_out, w13, b13); // separable4_pointwise

    nnet::pooling2d_cl<separable4_pointwise_result_t, layer8_t, config8>(layer13_out, layer8_out); // avgpool5

    nnet::global_pooling2d_cl<layer8_t, layer9_t, config9>(layer8_out, layer9_out); // gmax6

    nnet::dense<layer9_t, dense7_result_t, config10>(layer9_out, layer10_out, w10, b10); // dense7

    nnet::hard_sigmoid<dense7_result_t, result_t, hard_sigmoid_config11>(layer10_out, layer11_out); // dense7_hard_sigmoid

}

