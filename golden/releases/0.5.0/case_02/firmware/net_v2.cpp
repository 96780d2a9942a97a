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

#include "net_v2.h"
#include "parameters.h"

void net_v2(
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer7_out,
    unsigned short &const_size_in_1,
    unsigned short &const_size_out_1
) {

    //hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer7_out 
    #pragma HLS DATAFLOW 

    const_size_in_1 = N_INPUT_1_1;
    const_size_out_1 = N_LAYER_5;

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        //hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<batchno_2_scale_t, 4>(s3, "s3.txt");
        nnet::load_weights_from_txt<batchno_2_bias_t, 4>(b3, "b3.txt");
        nnet::load_weights_from_txt<dense_4_weight_t, 16>(w5, "w5.txt");
        nnet::load_weights_from_txt<dense_4_bias_t, 4>(b5, "b5.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    //hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1
    #pragma HLS STABLE variable=layer2_out
    nnet::selu<input_t, layer2_t, selu_config2>(in0, layer2_out); // activat_1

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=1
    #pragma HLS STABLE variable=layer3_out
    nnet::normalize<layer2_t, layer3_t, config3>(layer2_out, layer3_out, s3, b3); // batchno_2

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=1
    #pragma HLS STABLE variable=layer4_out
    nnet::hard_sigmoid<layer3_t, layer4_t, hard_sigmoid_config4>(layer3_out, layer4_out); // activat_3

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=1
    #pragma HLS STABLE variable=layer5_out
    nnet::dense<layer4_t, layer5_t, config5>(layer4_out, layer5_out, w5, b5); // dense_4

    nnet::softsign<layer5_t, result_t, softsign_config7>(layer5_out, layer7_out); // activat_5

}
