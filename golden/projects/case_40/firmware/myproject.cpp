#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &x0,
    hls::stream<result_t> &layer8_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=x0,layer8_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 72>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 9>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold9_t, 9>(t9, "t9.txt");
        nnet::load_weights_from_txt<weight5_t, 72>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 8>(b5, "b5.txt");
        nnet::load_weights_from_txt<bn5_scale_t, 8>(s6, "s6.txt");
        nnet::load_weights_from_txt<bn5_bias_t, 8>(b6, "b6.txt");
        nnet::load_weights_from_txt<weight7_t, 88>(w7, "w7.txt");
        nnet::load_weights_from_txt<fc6_bias_t, 11>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 9);
#endif

    nnet::normalize_binary_tanh<layer2_t, config9>(layer2_out, layer9_out, t9); // bnbt_bn2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer9_t>(layer9_out, "bnbt_bn2", 9);
#endif

    nnet::dense<layer9_t, layer5_t, config5>(layer9_out, layer5_out, w5, b5); // fc4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "fc4", 8);
#endif

    nnet::normalize<layer5_t, layer6_t, config6>(layer5_out, layer6_out, s6, b6); // bn5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "bn5", 8);
#endif

    nnet::dense<layer6_t, layer7_t, config7>(layer6_out, layer7_out, w7, b7); // fc6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer7_t>(layer7_out, "fc6", 11);
#endif

    nnet::linear<layer7_t, result_t, linear_config8>(layer7_out, layer8_out); // act7
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer8_out, "act7", 11);
#endif

}

