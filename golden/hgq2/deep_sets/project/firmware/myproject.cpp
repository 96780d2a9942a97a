#include <iostream>

#include "myproject.h"
#include "parameters.h"


void myproject(
    x_t x[8*3],
    result_t layer13_out[3]
) {

    // hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=x complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer13_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=x,layer13_out 
    #pragma HLS PIPELINE

    // hls-fpga-machine-learning insert load weights
#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        nnet::load_weights_from_txt<q_einsum_dense_batchnorm_bias_t, 48>(b3, "b3.txt");
        nnet::load_weights_from_txt<q_unary_function_lut_table_t, 64>(table13, "table13.txt");
        loaded_weights = true;    }
#endif
    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    // hls-fpga-machine-learning insert layers

    q_einsum_dense_batchnorm_t layer3_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0

    q_einsum_dense_batchnorm_relu_t layer4_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0

    q_dense_iq_t layer5_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0

    q_dense_t layer15_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer15_out complete dim=0

    q_dense_relu_t layer7_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer7_out complete dim=0

    q_global_average_pooling1d_iq_t layer8_out[8*6];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0

    q_global_average_pooling1d_t layer9_out[6];
    #pragma HLS ARRAY_PARTITION variable=layer9_out complete dim=0

    q_dense_1_t layer11_out[3];
    #pragma HLS ARRAY_PARTITION variable=layer11_out complete dim=0

    nnet::einsum_dense<x_t, q_einsum_dense_batchnorm_t, config3>(x, layer3_out, b3); // q_einsum_dense_batchnorm

    nnet::relu<q_einsum_dense_batchnorm_t, q_einsum_dense_batchnorm_relu_t, relu_config4>(layer3_out, layer4_out); // q_einsum_dense_batchnorm_relu

    nnet::q_dense_iq<q_einsum_dense_batchnorm_relu_t, q_dense_iq_t>(layer4_out, layer5_out); // q_dense_iq

    nnet::conv1d_cl<config15, q_dense_iq_t, q_dense_t>(layer5_out, layer15_out); // q_dense

    nnet::relu<q_dense_t, q_dense_relu_t, relu_config7>(layer15_out, layer7_out); // q_dense_relu

    nnet::q_global_average_pooling1d_iq<q_dense_relu_t, q_global_average_pooling1d_iq_t>(layer7_out, layer8_out); // q_global_average_pooling1d_iq

    nnet::global_pooling1d_cl<q_global_average_pooling1d_iq_t, q_global_average_pooling1d_t, config9>(layer8_out, layer9_out); // q_global_average_pooling1d

    nnet::dense_da_11<q_global_average_pooling1d_t, q_dense_1_t>(layer9_out, layer11_out); // q_dense_1

    nnet::unary_lut<q_dense_1_t, result_t, unary_lut_config13>(layer11_out, layer13_out, table13); // q_unary_function_lut

}

