#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    x_t x[8*3],
    result_t layer28_out[3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer28_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer28_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<q_einsum_dense_bias_t, 48>(b3, "b3.txt");
        nnet::load_weights_from_txt<q_einsum_dense_1_bias_t, 48>(b5, "b5.txt");
        nnet::load_weights_from_txt<q_einsum_dense_2_bias_t, 48>(b7, "b7.txt");
        nnet::load_weights_from_txt<q_einsum_dense_3_bias_t, 48>(b13, "b13.txt");
        nnet::load_weights_from_txt<q_einsum_dense_4_bias_t, 48>(b18, "b18.txt");
        nnet::load_weights_from_txt<q_einsum_dense_5_bias_t, 48>(b23, "b23.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    q_einsum_dense_t layer3_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    q_einsum_dense_1_iq_t layer4_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    q_einsum_dense_1_t layer5_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    q_einsum_dense_2_iq_t layer6_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0

    q_einsum_dense_2_t layer7_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    quantizer_t layer8_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    quantizer_1_t layer9_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    q_einsum_t layer10_out[2*8*8];
    #pragma HLS ARRAY_PARTITION variable=layer10_out complete dim=0

    q_softmax_t layer11_out[2*8*8];
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0

    q_einsum_dense_3_iq_t layer12_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer12_out complete dim=0

    q_einsum_dense_3_t layer13_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer13_out complete dim=0

    quantizer_2_t layer14_out[2*8*8];
    #pragma HLS ARRAY_PARTITION variable=layer14_out complete dim=0

    quantizer_3_t layer15_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer15_out complete dim=0

    q_einsum_1_t layer16_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer16_out complete dim=0

    q_einsum_dense_4_iq_t layer17_out[8*2*3];
    #pragma HLS ARRAY_PARTITION variable=layer17_out complete dim=0

    q_einsum_dense_4_t layer18_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer18_out complete dim=0

    quantizer_4_t layer19_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer19_out complete dim=0

    quantizer_5_t layer20_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer20_out complete dim=0

    q_add_t layer21_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer21_out complete dim=0

    q_einsum_dense_5_iq_t layer22_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer22_out complete dim=0

    q_einsum_dense_5_t layer23_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer23_out complete dim=0

    q_einsum_dense_5_relu_t layer24_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer24_out complete dim=0

    q_global_average_pooling1d_iq_t layer25_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer25_out complete dim=0

    q_global_average_pooling1d_t layer26_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer26_out complete dim=0

    nnet::einsum_dense<x_t, q_einsum_dense_t, config3>(x, layer3_out, b3); // q_einsum_dense

    nnet::q_einsum_dense_1_iq<q_einsum_dense_t, q_einsum_dense_1_iq_t>(layer3_out, layer4_out); // q_einsum_dense_1_iq

    nnet::einsum_dense<q_einsum_dense_1_iq_t, q_einsum_dense_1_t, config5>(layer4_out, layer5_out, b5); // q_einsum_dense_1

    nnet::q_einsum_dense_2_iq<q_einsum_dense_t, q_einsum_dense_2_iq_t>(layer3_out, layer6_out); // q_einsum_dense_2_iq

    nnet::einsum_dense<q_einsum_dense_2_iq_t, q_einsum_dense_2_t, config7>(layer6_out, layer7_out, b7); // q_einsum_dense_2

    nnet::quantizer<q_einsum_dense_1_t, quantizer_t>(layer5_out, layer8_out); // quantizer

    nnet::quantizer_1<q_einsum_dense_2_t, quantizer_1_t>(layer7_out, layer9_out); // quantizer_1

    nnet::einsum<quantizer_t, quantizer_1_t, q_einsum_t, config10>(layer8_out, layer9_out, layer10_out); // q_einsum

    nnet::softmax_multidim<q_einsum_t, q_softmax_t, softmax_config11>(layer10_out, layer11_out); // q_softmax

    nnet::q_einsum_dense_3_iq<q_einsum_dense_t, q_einsum_dense_3_iq_t>(layer3_out, layer12_out); // q_einsum_dense_3_iq

    nnet::einsum_dense<q_einsum_dense_3_iq_t, q_einsum_dense_3_t, config13>(layer12_out, layer13_out, b13); // q_einsum_dense_3

    nnet::quantizer_2<q_softmax_t, quantizer_2_t>(layer11_out, layer14_out); // quantizer_2

    nnet::quantizer_3<q_einsum_dense_3_t, quantizer_3_t>(layer13_out, layer15_out); // quantizer_3

    nnet::einsum<quantizer_2_t, quantizer_3_t, q_einsum_1_t, config16>(layer14_out, layer15_out, layer16_out); // q_einsum_1

    nnet::q_einsum_dense_4_iq<q_einsum_1_t, q_einsum_dense_4_iq_t>(layer16_out, layer17_out); // q_einsum_dense_4_iq

    nnet::einsum_dense<q_einsum_dense_4_iq_t, q_einsum_dense_4_t, config18>(layer17_out, layer18_out, b18); // q_einsum_dense_4

    nnet::quantizer_4<q_einsum_dense_t, quantizer_4_t>(layer3_out, layer19_out); // quantizer_4

    nnet::quantizer_5<q_einsum_dense_4_t, quantizer_5_t>(layer18_out, layer20_out); // quantizer_5

    nnet::add<quantizer_4_t, quantizer_5_t, q_add_t, config21>(layer19_out, layer20_out, layer21_out); // q_add

    nnet::q_einsum_dense_5_iq<q_add_t, q_einsum_dense_5_iq_t>(layer21_out, layer22_out); // q_einsum_dense_5_iq

    nnet::einsum_dense<q_einsum_dense_5_iq_t, q_einsum_dense_5_t, config23>(layer22_out, layer23_out, b23); // q_einsum_dense_5

    nnet::relu<q_einsum_dense_5_t, q_einsum_dense_5_relu_t, relu_config24>(layer23_out, layer24_out); // q_einsum_dense_5_relu

    nnet::q_global_average_pooling1d_iq<q_einsum_dense_5_relu_t, q_global_average_pooling1d_iq_t>(layer24_out, layer25_out); // q_global_average_pooling1d_iq

    nnet::global_pooling1d_cl<q_global_average_pooling1d_iq_t, q_global_average_pooling1d_t, config26>(layer25_out, layer26_out); // q_global_average_pooling1d

    nnet::dense_da_28<q_global_average_pooling1d_t, result_t>(layer26_out, layer28_out); // q_dense

}

