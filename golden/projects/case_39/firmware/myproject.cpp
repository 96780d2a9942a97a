#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    input_t x0[9],
    result_t layer7_out[4]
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
        nnet::load_weights_from_txt<bn1_scale_t, 9>(s2, "s2.txt");
        nnet::load_weights_from_txt<bn1_bias_t, 9>(b2, "b2.txt");
        nnet::load_weights_from_txt<fc3_weight_t, 54>(w4, "w4.txt");
        nnet::load_weights_from_txt<fc3_bias_t, 6>(b4, "b4.txt");
        nnet::load_weights_from_txt<fc5_weight_t, 24>(w6, "w6.txt");
        nnet::load_weights_from_txt<fc5_bias_t, 4>(b6, "b6.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    layer2_t layer2_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0

    layer3_t layer3_out[9];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    layer4_t layer4_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    layer5_t layer5_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    layer6_t layer6_out[4];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    nnet::normalize<input_t, layer2_t, config2>(x0, layer2_out, s2, b2); // bn1
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer2_t>(layer2_out, "bn1", 9);
#endif

    nnet::elu<layer2_t, act2_param_t, layer3_t, elu_config3>(layer2_out, 1.059, layer3_out); // act2
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer3_t>(layer3_out, "act2", 9);
#endif

    nnet::dense<layer3_t, layer4_t, config4>(layer3_out, layer4_out, w4, b4); // fc3
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer4_t>(layer4_out, "fc3", 6);
#endif

    nnet::leaky_relu<layer4_t, act4_param_t, layer5_t, LeakyReLU_config5>(layer4_out, 1.17, layer5_out); // act4
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer5_t>(layer5_out, "act4", 6);
#endif

    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // fc5
#ifndef __SYNTHESIS__
    nnet::save_layer_output<layer6_t>(layer6_out, "fc5", 4);
#endif

    nnet::softmax<layer6_t, result_t, softmax_config7>(layer6_out, layer7_out); // softmax6
#ifndef __SYNTHESIS__
    nnet::save_layer_output<result_t>(layer7_out, "softmax6", 4);
#endif

}

