//
//    rfnoc-hls-neuralnet: Vivado HLS code for neural-net building blocks
//
//    Copyright (C) 2017 EJ Kreinar
//
//    This program is free software: you can redistribute it and/or modify
//    it under the terms of the GNU General Public License as published by
//    the Free Software Foundation, either version 3 of the License, or
//    (at your option) any later version.
//
//    This program is distributed in the hope that it will be useful,
//    but WITHOUT ANY WARRANTY; without even the implied warranty of
//    MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE.  See the
//    GNU General Public License for more details.
//
//    You should have received a copy of the GNU General Public License
//    along with this program.  If not, see <http://www.gnu.org/licenses/>.
//
#include <iostream>

#include "myproject.h"
#include "parameters.h"

void myproject(
    input_t in0[N_INPUT_1_1],
    result_t layer8_out[N_LAYER_6],
    unsigned short &const_size_in_1,
    unsigned short &const_size_out_1
) {

    //hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer8_out 
    #pragma HLS DATAFLOW 

    const_size_in_1 = N_INPUT_1_1;
    const_size_out_1 = N_LAYER_6;

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        //hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<dense_1_weight_t, 36>(w2, "w2.txt");
        nnet::load_weights_from_txt<dense_1_bias_t, 6>(b2, "b2.txt");
        nnet::load_weights_from_txt<dense_4_weight_t, 24>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense_4_bias_t, 4>(b6, "b6.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    //hls-fpga-machine-learning insert layers

    layer2_t layer2_out[N_LAYER_2];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    #pragma HLS STABLE variable=layer2_out
    nnet::dense<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // dense_1

    layer4_t layer4_out[N_LAYER_2];
    #pragma HLS ARRAY_PARTITION variable=layer4_out complete dim=0
    #pragma HLS STABLE variable=layer4_out
    nnet::leaky_relu<layer2_t, layer4_t, LeakyReLU_config4>(layer2_out, 0.3499999940395355, layer4_out); // leakyre_2

    layer5_t layer5_out[N_LAYER_2];
    #pragma HLS ARRAY_PARTITION variable=layer5_out complete dim=0
    #pragma HLS STABLE variable=layer5_out
    nnet::elu<layer4_t, layer5_t, ELU_config5>(layer4_out, 1.7000000476837158, layer5_out); // elu_3

    layer6_t layer6_out[N_LAYER_6];
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS STABLE variable=layer6_out
    nnet::dense<layer5_t, layer6_t, config6>(layer5_out, layer6_out, w6, b6); // dense_4

    nnet::thresholded_relu<layer6_t, result_t, ThresholdedReLU_config8>(layer6_out, 0.11999999731779099, layer8_out); // thresho_5

}
