#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[10],
    result_t layer6_out[5]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x0,layer6_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<fc1_weight_t, 50>(w2, "w2.txt");
        nnet::load_weights_from_txt<fc1_bias_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 25>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 5>(b4, "b4.txt");
        nnet::load_weights_from_txt<bn5_scale_t, 5>(s6, "s6.txt");
        nnet::load_weights_from_txt<bn5_bias_t, 5>(b6, "b6.txt");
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

    fc3_result_t layer4_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[5];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    nnet::dense<input_t, layer2_t, config2>(x0, layer2_out, w2, b2); // fc1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "fc1", 5);
#endif

    nnet::elu<layer2_t, act2_param_t, layer3_t, ELU_config3>(layer2_out, 0.784, layer3_out); // act2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer3_t>(layer3_out, "act2", 5);
#endif

    nnet::dense<layer3_t, fc3_result_t, config4>(layer3_out, layer4_out, w4, b4); // fc3
#ifndef __SYNTHESIS__
    nnet::save_layer_output<fc3_result_t>(layer4_out, "fc3", 5);
#endif

    nnet::hard_sigmoid<fc3_result_t, layer5_t, hard_sigmoid_config5>(layer4_out, layer5_out); // act4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "act4", 5);
#endif

    nnet::normalize<layer5_t, result_t, config6>(layer5_out, layer6_out, s6, b6); // bn5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer6_out, "bn5", 5);
#endif

}

