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
        nnet::load_weights_from_txt<weight2_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<bias2_t, 3>(b2, "b2.txt");
        nnet::load_weights_from_txt<norm3_scale_t, 3>(s5, "s5.txt");
        nnet::load_weights_from_txt<norm3_bias_t, 3>(b5, "b5.txt");
        nnet::load_weights_from_txt<weight6_t, 81>(w6, "w6.txt");
        nnet::load_weights_from_txt<bias6_t, 3>(b6, "b6.txt");
        nnet::load_weights_from_txt<weight9_t, 81>(w9, "w9.txt");
        nnet::load_weights_from_txt<qconv6_bias_t, 3>(b9, "b9.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    hls::stream<qconv1_result_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=9

    hls::stream<layer4_t> layer14_out("layer14_out");
    #pragma HLS STREAM variable=layer14_out depth=9

    hls::stream<norm3_result_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=9

    hls::stream<norm3_result_t> layer15_cpy1("layer15_cpy1");
    #pragma HLS STREAM variable=layer15_cpy1 depth=9

    hls::stream<norm3_result_t> layer15_cpy2("layer15_cpy2");
    #pragma HLS STREAM variable=layer15_cpy2 depth=9

    hls::stream<layer17_t> layer17_out("layer17_out");
    #pragma HLS STREAM variable=layer17_out depth=25

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=9

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=9

    hls::stream<sub5_result_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=9

    hls::stream<sub5_result_t> layer16_cpy1("layer16_cpy1");
    #pragma HLS STREAM variable=layer16_cpy1 depth=9

    hls::stream<sub5_result_t> layer16_cpy2("layer16_cpy2");
    #pragma HLS STREAM variable=layer16_cpy2 depth=9

    hls::stream<layer18_t> layer18_out("layer18_out");
    #pragma HLS STREAM variable=layer18_out depth=25

    hls::stream<qconv6_result_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=9

    hls::stream<layer11_t> layer11_out("layer11_out");
    #pragma HLS STREAM variable=layer11_out depth=9

    hls::stream<max8_result_t> layer12_out("layer12_out");
    #pragma HLS STREAM variable=layer12_out depth=9

    nnet::conv_2d_cl<input_t, qconv1_result_t, config2>(in0, layer2_out, w2, b2); // qconv1

    nnet::repack_stream<qconv1_result_t, layer4_t, 27>(layer2_out, layer14_out); // repack_reshape2

    nnet::normalize<layer4_t, norm3_result_t, config5>(layer14_out, layer5_out, s5, b5); // norm3

    nnet::clone_stream<norm3_result_t, norm3_result_t, 27>(layer5_out, layer15_cpy1, layer15_cpy2); // clone_norm3

    nnet::zeropad2d_cl<norm3_result_t, layer17_t, config17>(layer15_cpy1, layer17_out); // zp2d_qconv4

    nnet::conv_2d_cl<layer17_t, layer6_t, config6>(layer17_out, layer6_out, w6, b6); // qconv4

    nnet::linear<layer6_t, layer7_t, linear_config7>(layer6_out, layer7_out); // qconv4_linear

    nnet::subtract<layer7_t, norm3_result_t, sub5_result_t, config8>(layer7_out, layer15_cpy2, layer8_out); // sub5

    nnet::clone_stream<sub5_result_t, sub5_result_t, 27>(layer8_out, layer16_cpy1, layer16_cpy2); // clone_sub5

    nnet::zeropad2d_cl<sub5_result_t, layer18_t, config18>(layer16_cpy1, layer18_out); // zp2d_qconv6

    nnet::conv_2d_cl<layer18_t, qconv6_result_t, config9>(layer18_out, layer9_out, w9, b9); // qconv6

    nnet::relu<qconv6_result_t, layer11_t, relu_config11>(layer9_out, layer11_out); // qact7

    nnet::maximum<layer11_t, sub5_result_t, max8_result_t, config12>(layer11_out, layer16_cpy2, layer12_out); // max8

    nnet::global_pooling2d_cl<max8_result_t, result_t, config13>(layer12_out, layer13_out); // gmax9

}

