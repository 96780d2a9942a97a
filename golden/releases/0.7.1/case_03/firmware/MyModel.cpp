#include <iostream>

#include "MyModel.h"
#include "parameters.h"

void MyModel(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer5_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer5_out 
    #pragma HLS DATAFLOW 

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        // hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<weight2_t, 30>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 6>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense_3_weight_t, 24>(w5, "w5.txt");
        nnet::load_weights_from_txt<dense_3_bias_t, 4>(b5, "b5.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1
    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // qdense_1

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1
    nnet::binary_tanh<layer2_t, layer4_t, binary_tanh_config4>(layer2_out, layer4_out); // qactiva_2

    nnet::dense<layer4_t, result_t, config5>(layer4_out, layer5_out, w5, b5); // dense_3

}
