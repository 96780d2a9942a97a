#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &x0,
    hls::stream<result_t> &layer7_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=x0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 9>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold_hi_8_t, 9>(th8, "th8.txt");
        nnet::load_weights_from_txt<threshold_lo_8_t, 9>(tl8, "tl8.txt");
        nnet::load_weights_from_txt<weight5_t, 54>(w5, "w5.txt");
        nnet::load_weights_from_txt<bias5_t, 6>(b5, "b5.txt");
        nnet::load_weights_from_txt<fc6_weight_t, 36>(w7, "w7.txt");
        nnet::load_weights_from_txt<fc6_bias_t, 6>(b7, "b7.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 9);
#endif

    nnet::normalize_ternary_tanh<layer2_t, config8>(layer2_out, layer8_out, th8, tl8); // bnbt_bn2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer8_t>(layer8_out, "bnbt_bn2", 9);
#endif

    nnet::dense<layer8_t, layer5_t, config5>(layer8_out, layer5_out, w5, b5); // fc4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "fc4", 6);
#endif

    nnet::thresholded_relu<layer5_t, act5_param_t, layer6_t, ThresholdedReLU_config6>(layer5_out, 0.803, layer6_out); // act5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "act5", 6);
#endif

    nnet::dense<layer6_t, result_t, config7>(layer6_out, layer7_out, w7, b7); // fc6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer7_out, "fc6", 6);
#endif

}

