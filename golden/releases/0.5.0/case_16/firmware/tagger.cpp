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
    hls::stream<input_t> &in0,
    hls::stream<result_t> &layer7_out,
    unsigned short &const_size_in_1,
    unsigned short &const_size_out_1
) {

    //hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer7_out 
    #pragma HLS DATAFLOW 

    const_size_in_1 = N_INPUT_1_1*N_INPUT_2_1;
    const_size_out_1 = OUT_HEIGHT_7*OUT_WIDTH_7*N_FILT_7;

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        //hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<conv1d_1_weight_t, 12>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv1d_1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<model_default_t, 8>(d5, "d5.txt");
        nnet::load_weights_from_txt<model_default_t, 6>(p5, "p5.txt");
        nnet::load_weights_from_txt<model_default_t, 2>(z5, "z5.txt");
        nnet::load_weights_from_txt<model_default_t, 3>(b5, "b5.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    //hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=9
    nnet::conv_1d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv1d_1

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=9
    nnet::repack_stream<layer2_t, layer8_t, 18>(layer2_out, layer8_out); // repack_reshape_2

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=4
    nnet::separable_conv_2d_cl<layer8_t, layer5_t, config5>(layer8_out, layer5_out, d5, p5, z5, b5); // separab_3

    hls::stream<layer6_t> layer6_out("layer6_out");
    #pragma HLS STREAM variable=layer6_out depth=4
    nnet::linear<layer5_t, layer6_t, linear_config6>(layer5_out, layer6_out); // separab_3_linear

    nnet::pooling2d_cl<layer6_t, result_t, config7>(layer6_out, layer7_out); // maxpool_4

}
