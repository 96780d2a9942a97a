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

#include "hls_top.h"
#include "parameters.h"

void hls_top(
    hls::stream<input_t> &in0,
    hls::stream<layer7_t> &layer7_out,
    unsigned short &const_size_in_1,
    unsigned short &const_size_out_1
) {

    //hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer7_out 
    #pragma HLS DATAFLOW 

    const_size_in_1 = N_INPUT_1_1;
    const_size_out_1 = N_LAYER_7;

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        //hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<batchno_1_scale_t, 5>(s2, "s2.txt");
        nnet::load_weights_from_txt<batchno_1_bias_t, 5>(b2, "b2.txt");
        nnet::load_weights_from_txt<weight3_t, 35>(w3, "w3.txt");
        nnet::load_weights_from_txt<bias3_t, 7>(b3, "b3.txt");
        nnet::load_weights_from_txt<threshold9_t, 7>(t9, "t9.txt");
        nnet::load_weights_from_txt<weight7_t, 35>(w7, "w7.txt");
        nnet::load_weights_from_txt<bias7_t, 5>(b7, "b7.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    //hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=1
    nnet::normalize<input_t, layer2_t, config2>(in0, layer2_out, s2, b2); // batchno_1

    hls::stream<layer3_t> layer3_out("layer3_out");
    #pragma HLS STREAM variable=layer3_out depth=1
    nnet::dense<layer2_t, layer3_t, config3>(layer2_out, layer3_out, w3, b3); // qdense_2

    hls::stream<layer9_t> layer9_out("layer9_out");
    #pragma HLS STREAM variable=layer9_out depth=1
    nnet::normalize_binary_tanh<layer3_t, config9>(layer3_out, layer9_out, t9); // bnbt_batchno_3

    nnet::dense<layer9_t, layer7_t, config7>(layer9_out, layer7_out, w7, b7); // qdense_5

}
