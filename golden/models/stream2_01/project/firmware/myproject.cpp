#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer13_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer13_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<separable1_depthwise_weight_t, 4>(w15, "w15.txt");
        nnet::load_weights_from_txt<bias15_t, 1>(b15, "b15.txt");
        nnet::load_weights_from_txt<separable1_pointwise_weight_t, 4>(w16, "w16.txt");
        nnet::load_weights_from_txt<bias16_t, 4>(b16, "b16.txt");
        nnet::load_weights_from_txt<conv3_weight_t, 4>(w5, "w5.txt");
        nnet::load_weights_from_txt<conv3_bias_t, 1>(b5, "b5.txt");
        nnet::load_weights_from_txt<separable5_depthwise_weight_t, 16>(w17, "w17.txt");
        nnet::load_weights_from_txt<bias17_t, 1>(b17, "b17.txt");
        nnet::load_weights_from_txt<separable5_pointwise_weight_t, 16>(w18, "w18.txt");
        nnet::load_weights_from_txt<separable5_pointwise_bias_t, 4>(b18, "b18.txt");
        nnet::load_weights_from_txt<dense9_weight_t, 192>(w13, "w13.txt");
        nnet::load_weights_from_txt<dense9_bias_t, 8>(b13, "b13.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<separable1_depthwise_result_t> layer15_out("layer15_out");
    #pragma HLS STREAM variable=layer15_out depth=28

    hls::stream<layer16_t> layer16_out("layer16_out");
    #pragma HLS STREAM variable=layer16_out depth=28

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=28

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=6

    hls::stream<layer4_t> layer19_cpy1("layer19_cpy1");
    #pragma HLS STREAM variable=layer19_cpy1 depth=6

    hls::stream<layer4_t> layer19_cpy2("layer19_cpy2");
    #pragma HLS STREAM variable=layer19_cpy2 depth=6

    hls::stream<conv3_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=6

    hls::stream<layer22_t> layer22_out("layer22_out");
    #pragma HLS STREAM variable=layer22_out depth=6

    hls::stream<add4_result_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=6

    hls::stream<add4_result_t> layer20_cpy1("layer20_cpy1");
    #pragma HLS STREAM variable=layer20_cpy1 depth=6

    hls::stream<add4_result_t> layer20_cpy2("layer20_cpy2");
    #pragma HLS STREAM variable=layer20_cpy2 depth=6

    hls::stream<layer21_t> layer21_out("layer21_out");
    #pragma HLS STREAM variable=layer21_out depth=12

    hls::stream<separable5_depthwise_result_t> layer17_out("layer17_out");
    #pragma HLS STREAM variable=layer17_out depth=6

    hls::stream<separable5_pointwise_result_t> layer18_out("layer18_out");
    #pragma HLS STREAM variable=layer18_out depth=6

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=6

    auto& layer12_out = layer11_out;
    nnet::depthwise_conv_2d_cl<input_t, separable1_depthwise_result_t, config15>(in0, layer15_out, w15, b15); // separable1_depthwise

    nnet::pointwise_conv_2d_cl<separable1_depthwise_result_t, layer16_t, config23>(layer15_out, layer16_out, w16, b16); // separable1_pointwise

    nnet::linear<layer16_t, layer3_t, linear_config3>(layer16_out, layer3_out); // separable1_linear

    nnet::pooling2d_cl<layer3_t, layer4_t, config4>(layer3_out, layer4_out); // maxpool2

    nnet::clone_stream<layer4_t, layer4_t, 24>(layer4_out, layer19_cpy1, layer19_cpy2); // clone_maxpool2

    nnet::pointwise_conv_2d_cl<layer4_t, conv3_result_t, config24>(layer19_cpy1, layer5_out, w5, b5); // conv3

    nnet::broadcast_stream<conv3_result_t, layer22_t, config22>(layer5_out, layer22_out); // broadcast_conv3

    nnet::add<layer22_t, layer4_t, add4_result_t, config7>(layer22_out, layer19_cpy2, layer7_out); // add4

    nnet::clone_stream<add4_result_t, add4_result_t, 24>(layer7_out, layer20_cpy1, layer20_cpy2); // clone_add4

    nnet::zeropad2d_cl<add4_result_t, layer21_t, config21>(layer20_cpy1, layer21_out); // zp2d_separable5_depthwise

    nnet::depthwise_conv_2d_cl<layer21_t, separable5_depthwise_result_t, config17>(layer21_out, layer17_out, w17, b17); // separable5_depthwise

    nnet::pointwise_conv_2d_cl<separable5_depthwise_result_t, separable5_pointwise_result_t, config25>(layer17_out, layer18_out, w18, b18); // separable5_pointwise

    nnet::minimum<separable5_pointwise_result_t, add4_result_t, layer11_t, config11>(layer18_out, layer20_cpy2, layer11_out); // min7

    nnet::dense<layer11_t, result_t, config13>(layer12_out, layer13_out, w13, b13); // dense9

}

