#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer10_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer10_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<model_default_t, 5>(s2, "s2.txt");
        nnet::load_weights_from_txt<model_default_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 40>(w3, "w3.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b3, "b3.txt");
        nnet::load_weights_from_txt<model_default_t, 64>(w6, "w6.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(b6, "b6.txt");
        nnet::load_weights_from_txt<model_default_t, 48>(w9, "w9.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    nnet::normalize<input_t, layer2_t, config2>(in0, layer2_out, s2, b2); // norm1

    nnet::dense<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // dense2

    nnet::thresholded_relu<layer3_t, model_default_t, layer5_t, ThresholdedReLU_config5>(layer3_out, 0.4099999964237213, layer5_out); // thresholded3

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // dense4

    nnet::elu<layer6_t, model_default_t, layer8_t, ELU_config8>(layer6_out, 1.0, layer8_out); // elu5

    nnet::dense<layer8_t, layer9_t, config9>(layer8_out, layer9_out, w9, b9); // dense6

    nnet::softplus<layer9_t, result_t, softplus_config10>(layer9_out, layer10_out); // dense6_softplus

}

