#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[5],
    result_t layer7_out[7]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer7_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 25>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<bn3_scale_t, 5>(s4, "s4.txt");
        nnet::load_weights_from_txt<bn3_bias_t, 5>(b4, "b4.txt");
        nnet::load_weights_from_txt<fc5_weight_t, 35>(w6, "w6.txt");
        nnet::load_weights_from_txt<fc5_bias_t, 7>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[7];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 5);
#endif

    nnet::tanh<layer2_t, layer3_t, tanh_config3>(layer2_out, layer3_out); // act2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer3_t>(layer3_out, "act2", 5);
#endif

    nnet::normalize<layer3_t, layer4_t, config4>(layer3_out, layer4_out, s4, b4); // bn3
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer4_t>(layer4_out, "bn3", 5);
#endif

    nnet::selu<layer4_t, layer5_t, selu_config5>(layer4_out, layer5_out); // act4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "act4", 5);
#endif

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // fc5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "fc5", 7);
#endif

    nnet::softmax<layer6_t, result_t, softmax_config7>(layer6_out, layer7_out); // softmax6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer7_out, "softmax6", 7);
#endif

}

