#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[12],
    result_t layer11_out[6]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer11_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 132>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 11>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 66>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 6>(b4, "b4.txt");
        nnet::load_weights_from_txt<fc5_weight_t, 42>(w6, "w6.txt");
        nnet::load_weights_from_txt<fc5_bias_t, 7>(b6, "b6.txt");
        nnet::load_weights_from_txt<fc7_weight_t, 49>(w8, "w8.txt");
        nnet::load_weights_from_txt<fc7_bias_t, 7>(b8, "b8.txt");
        nnet::load_weights_from_txt<fc9_weight_t, 42>(w10, "w10.txt");
        nnet::load_weights_from_txt<fc9_bias_t, 6>(b10, "b10.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[11];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=8

    layer6_t layer6_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=8

    layer10_t layer10_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    nnet::dense_fused<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1

    nnet::dense_fused_dot<layer2_t, layer4_t, config4>(layer2_out, layer4_out, w4, b4); // fc3

    nnet::dense_fused_axpy<layer4_t, layer6_t, config6>(layer4_out, layer6_out, w6, b6); // fc5

    nnet::dense_fused_dot<layer6_t, layer8_t, config8>(layer6_out, layer8_out, w8, b8); // fc7

    nnet::dense_fused_axpy<layer8_t, layer10_t, config10>(layer8_out, layer10_out, w10, b10); // fc9

    nnet::softmax<layer10_t, result_t, softmax_config11>(layer10_out, layer11_out); // softmax10

}

