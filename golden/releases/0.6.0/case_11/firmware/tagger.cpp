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

#include "tagger.h"
#include "parameters.h"

void tagger(
    input_t in0[N_INPUT_1_1],
    layer6_t layer6_out[N_LAYER_6],
    unsigned short &const_size_in_1,
    unsigned short &const_size_out_1
) {

    //hls-fpga-machine-learning insert IO
    #pragma HLS ARRAY_RESHAPE variable=in0 complete dim=0
    #pragma HLS ARRAY_PARTITION variable=layer6_out complete dim=0
    #pragma HLS INTERFACE ap_vld port=in0,layer6_out 
    #pragma HLS PIPELINE 

    const_size_in_1 = N_INPUT_1_1;
    const_size_out_1 = N_LAYER_6;

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        //hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<batchno_1_scale_t, 7>(s2, "s2.txt");
        nnet::load_weights_from_txt<batchno_1_bias_t, 7>(b2, "b2.txt");
        nnet::load_weights_from_txt<threshold8_t, 7>(t8, "t8.txt");
        nnet::load_weights_from_txt<dense_5_weight_t, 28>(w6, "w6.txt");
        nnet::load_weights_from_txt<dense_5_bias_t, 4>(b6, "b6.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    //hls-fpga-machine-learning insert layers

    layer2_t layer2_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer2_out complete dim=0
    nnet::normalize<input_t, layer2_t, config2>(in0, layer2_out, s2, b2); // batchno_1

    layer3_t layer3_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer3_out complete dim=0
    nnet::leaky_relu<layer2_t, layer3_t, LeakyReLU_config3>(layer2_out, 0.5, layer3_out); // leakyre_2

    layer8_t layer8_out[N_INPUT_1_1];
    #pragma HLS ARRAY_PARTITION variable=layer8_out complete dim=0
    nnet::normalize_binary_tanh<layer3_t, config8>(layer3_out, layer8_out, t8); // bnbt_batchno_3

    nnet::dense<layer8_t, layer6_t, config6>(layer8_out, layer6_out, w6, b6); // dense_5

}
