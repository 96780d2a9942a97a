#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t global_in[6],
    result_t layer14_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=global_in complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=global_in,layer14_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 36>(w17, "w17.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b17, "b17.txt");
        nnet::load_weights_from_txt<scale15_t, 6>(s15, "s15.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b15, "b15.txt");
        nnet::load_weights_from_txt<model_default_t, 30>(w18, "w18.txt");
        nnet::load_weights_from_txt<model_default_t, 5>(b18, "b18.txt");
        nnet::load_weights_from_txt<model_default_t, 25>(w19, "w19.txt");
        nnet::load_weights_from_txt<model_default_t, 5>(b19, "b19.txt");
        nnet::load_weights_from_txt<scale16_t, 5>(s16, "s16.txt");
        nnet::load_weights_from_txt<model_default_t, 5>(b16, "b16.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer17_t layer17_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer17_out complete dim=0

    layer15_t layer15_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer15_out complete dim=0

    layer9_t layer9_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    layer18_t layer18_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer18_out complete dim=0

    layer11_t layer11_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0

    layer19_t layer19_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer19_out complete dim=0

    layer16_t layer16_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer16_out complete dim=0

    nnet::dense<input_t, layer17_t, config17>(global_in, layer17_out, w17, b17); // Dense_MatMul_0

    nnet::normalize<layer17_t, layer15_t, config15>(layer17_out, layer15_out, s15, b15); // bn_Add_0

    nnet::tanh<layer15_t, layer9_t, tanh_config9>(layer15_out, layer9_out); // Tanh_0

    nnet::dense<layer9_t, layer18_t, config18>(layer9_out, layer18_out, w18, b18); // Dense_MatMul_1

    nnet::leaky_relu<layer18_t, model_default_t, layer11_t, LeakyReLU_config11>(layer18_out, 0.30000001192092896, layer11_out); // LeakyRelu_0

    nnet::dense<layer11_t, layer19_t, config19>(layer11_out, layer19_out, w19, b19); // Dense_MatMul_2

    nnet::normalize<layer19_t, layer16_t, config16>(layer19_out, layer16_out, s16, b16); // bn_Add_1

    nnet::sigmoid<layer16_t, result_t, sigmoid_config14>(layer16_out, layer14_out); // Sigmoid_0

}

