#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer15_out
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer15_out 
    #pragma HLS DATAFLOW

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<weight2_t, 18>(w2, "w2.txt");
        nnet::load_weights_from_txt<qconv1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight4_t, 24>(w4, "w4.txt");
        nnet::load_weights_from_txt<bias4_t, 3>(b4, "b4.txt");
        nnet::load_weights_from_txt<separable3_depthwise_weight_t, 3>(w16, "w16.txt");
        nnet::load_weights_from_txt<bias16_t, 3>(b16, "b16.txt");
        nnet::load_weights_from_txt<separable3_pointwise_weight_t, 9>(w17, "w17.txt");
        nnet::load_weights_from_txt<separable3_pointwise_bias_t, 3>(b17, "b17.txt");
        nnet::load_weights_from_txt<separable5_depthwise_weight_t, 3>(w18, "w18.txt");
        nnet::load_weights_from_txt<bias18_t, 3>(b18, "b18.txt");
        nnet::load_weights_from_txt<separable5_pointwise_weight_t, 9>(w19, "w19.txt");
        nnet::load_weights_from_txt<separable5_pointwise_bias_t, 3>(b19, "b19.txt");
        nnet::load_weights_from_txt<dense9_weight_t, 6>(w14, "w14.txt");
        nnet::load_weights_from_txt<dense9_bias_t, 6>(b14, "b14.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<qconv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=4

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1

    hls::stream<layer5_t> layer20_cpy1("layer20_cpy1");
    #pragma HLS STREAM variable=layer20_cpy1 depth=1

    hls::stream<layer5_t> layer20_cpy2("layer20_cpy2");
    #pragma HLS STREAM variable=layer20_cpy2 depth=1

    hls::stream<separable3_depthwise_result_t> layer16_out("layer16_out");
    #pragma HLS STREAM variable=layer16_out depth=1

    hls::stream<separable3_pointwise_result_t> layer17_out("layer17_out");
    #pragma HLS STREAM variable=layer17_out depth=1

    hls::stream<mul4_result_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=1

    hls::stream<mul4_result_t> layer21_cpy1("layer21_cpy1");
    #pragma HLS STREAM variable=layer21_cpy1 depth=1

    hls::stream<mul4_result_t> layer21_cpy2("layer21_cpy2");
    #pragma HLS STREAM variable=layer21_cpy2 depth=1

    hls::stream<separable5_depthwise_result_t> layer18_out("layer18_out");
    #pragma HLS STREAM variable=layer18_out depth=1

    hls::stream<separable5_pointwise_result_t> layer19_out("layer19_out");
    #pragma HLS STREAM variable=layer19_out depth=1

    hls::stream<layer10_t> layer10_out("layer10_out");
    #pragma HLS STREAM variable=layer10_out depth=1

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=1

    hls::stream<layer12_t> layer12_out("layer12_out");
    #pragma HLS STREAM variable=layer12_out depth=3

    hls::stream<layer13_t> layer13_out("layer13_out");
    #pragma HLS STREAM variable=layer13_out depth=1

    hls::stream<layer14_t> layer14_out("layer14_out");
    #pragma HLS STREAM variable=layer14_out depth=1

    nnet::conv_2d_cl<input_t, qconv1_result_t, config2>(in0, layer2_out, w2, b2); // qconv1

    nnet::conv_2d_cl<qconv1_result_t, layer4_t, config4>(layer2_out, layer4_out, w4, b4); // qconv2

    nnet::linear<layer4_t, layer5_t, linear_config5>(layer4_out, layer5_out); // qconv2_linear

    nnet::clone_stream<layer5_t, layer5_t, 3>(layer5_out, layer20_cpy1, layer20_cpy2); // clone_qconv2_linear

    nnet::depthwise_conv_2d_cl<layer5_t, separable3_depthwise_result_t, config16>(layer20_cpy1, layer16_out, w16, b16); // separable3_depthwise

    nnet::pointwise_conv_2d_cl<separable3_depthwise_result_t, separable3_pointwise_result_t, config22>(layer16_out, layer17_out, w17, b17); // separable3_pointwise

    nnet::multiply<separable3_pointwise_result_t, layer5_t, mul4_result_t, config8>(layer17_out, layer20_cpy2, layer8_out); // mul4

    nnet::clone_stream<mul4_result_t, mul4_result_t, 3>(layer8_out, layer21_cpy1, layer21_cpy2); // clone_mul4

    nnet::depthwise_conv_2d_cl<mul4_result_t, separable5_depthwise_result_t, config18>(layer21_cpy1, layer18_out, w18, b18); // separable5_depthwise

    nnet::pointwise_conv_2d_cl<separable5_depthwise_result_t, separable5_pointwise_result_t, config23>(layer18_out, layer19_out, w19, b19); // separable5_pointwise

    nnet::tanh<separable5_pointwise_result_t, layer10_t, tanh_config10>(layer19_out, layer10_out); // separable5_tanh

    nnet::add<layer10_t, mul4_result_t, layer11_t, config11>(layer10_out, layer21_cpy2, layer11_out); // add6

    nnet::transpose<layer11_t, layer12_t, config12>(layer11_out, layer12_out); // permute7

    nnet::global_pooling2d_cl<layer12_t, layer13_t, config13>(layer12_out, layer13_out); // gavg8

    nnet::dense<layer13_t, layer14_t, config14>(layer13_out, layer14_out, w14, b14); // dense9

    nnet::linear<layer14_t, result_t, linear_config15>(layer14_out, layer15_out); // dense9_linear

}

