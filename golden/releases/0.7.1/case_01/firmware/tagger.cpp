#include <iostream>

#include "tagger.h"
#include "parameters.h"

void tagger(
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
        nnet::load_weights_from_txt<dense_1_weight_t, 16>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense_1_bias_t, 4>(b2, "b2.txt");
        nnet::load_weights_from_txt<prelu_2_alpha_t, 4>(a4, "a4.txt");
        nnet::load_weights_from_txt<dense_3_weight_t, 20>(w5, "w5.txt");
        nnet::load_weights_from_txt<dense_3_bias_t, 5>(b5, "b5.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1
    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense_1

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1
    nnet::prelu<layer2_t, layer4_t, PReLU_config4>(layer2_out, a4, layer4_out); // prelu_2

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1
    nnet::dense<layer4_t, layer5_t, config5>(layer4_out, layer5_out, w5, b5); // dense_3

    nnet::softmax<layer5_t, result_t, Softmax_config7>(layer5_out, layer7_out); // softmax_4

}
