#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer11_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer11_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 2>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<separable2_depthwise_weight_t, 8>(w12, "w12.txt");
        nnet::load_weights_from_txt<bias12_t, 2>(b12, "b12.txt");
        nnet::load_weights_from_txt<separable2_pointwise_weight_t, 4>(w13, "w13.txt");
        nnet::load_weights_from_txt<separable2_pointwise_bias_t, 2>(b13, "b13.txt");
        nnet::load_weights_from_txt<weight7_t, 4>(w7, "w7.txt");
        nnet::load_weights_from_txt<bias7_t, 2>(b7, "b7.txt");
        nnet::load_weights_from_txt<norm5_scale_t, 2>(s9, "s9.txt");
        nnet::load_weights_from_txt<norm5_bias_t, 2>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<qconv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=4

    hls::stream<layer15_t> layer15_out("layer15_out");
    #pragma HLS STREAM variable=layer15_out depth=9

    hls::stream<layer12_t> layer12_out("layer12_out");
    #pragma HLS STREAM variable=layer12_out depth=4

    hls::stream<layer13_t> layer13_out("layer13_out");
    #pragma HLS STREAM variable=layer13_out depth=4

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=4

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=1

    hls::stream<layer6_t> layer14_cpy1("layer14_cpy1");
    #pragma HLS STREAM variable=layer14_cpy1 depth=1

    hls::stream<layer6_t> layer14_cpy2("layer14_cpy2");
    #pragma HLS STREAM variable=layer14_cpy2 depth=1

    hls::stream<qconv4_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=1

    hls::stream<norm5_result_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1

    hls::stream<avg6_result_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=1

    nnet::pointwise_conv_2d_cl<input_t, qconv1_result_t, config16>(in0, layer2_out, w2, b2); // qconv1

    nnet::zeropad2d_cl<qconv1_result_t, layer15_t, config15>(layer2_out, layer15_out); // zp2d_separable2_depthwise

    nnet::depthwise_conv_2d_cl<layer15_t, layer12_t, config12>(layer15_out, layer12_out, w12, b12); // separable2_depthwise

    nnet::pointwise_conv_2d_cl<layer12_t, layer13_t, config17>(layer12_out, layer13_out, w13, b13); // separable2_pointwise

    nnet::linear<layer13_t, layer5_t, linear_config5>(layer13_out, layer5_out); // separable2_linear

    nnet::pooling2d_cl<layer5_t, layer6_t, config6>(layer5_out, layer6_out); // maxpool3

    nnet::clone_stream<layer6_t, layer6_t, 2>(layer6_out, layer14_cpy1, layer14_cpy2); // clone_maxpool3

    nnet::pointwise_conv_2d_cl<layer6_t, qconv4_result_t, config18>(layer14_cpy1, layer7_out, w7, b7); // qconv4

    nnet::normalize<qconv4_result_t, norm5_result_t, config9>(layer7_out, layer9_out, s9, b9); // norm5

    nnet::average<norm5_result_t, layer6_t, avg6_result_t, config10>(layer9_out, layer14_cpy2, layer10_out); // avg6

    nnet::global_pooling2d_cl<avg6_result_t, result_t, config11>(layer10_out, layer11_out); // gavg7

}

