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

#include "MyModel.h"
#include "parameters.h"

void MyModel(
    hls::stream<input_t> &in0,
    hls::stream<layer10_t> &layer10_out,
    unsigned short &const_size_in_1,
    unsigned short &const_size_out_1
) {

    //hls-fpga-machine-learning insert IO
    #pragma HLS INTERFACE axis port=in0,layer10_out 
    #pragma HLS DATAFLOW 

    const_size_in_1 = N_INPUT_1_1*N_INPUT_2_1*N_INPUT_3_1;
    const_size_out_1 = N_LAYER_10;

#ifndef __SYNTHESIS__
    static bool loaded_weights = false;
    if (!loaded_weights) {
        //hls-fpga-machine-learning insert load weights
        nnet::load_weights_from_txt<conv2d_1_weight_t, 16>(w2, "w2.txt");
        nnet::load_weights_from_txt<conv2d_1_bias_t, 2>(b2, "b2.txt");
        nnet::load_weights_from_txt<conv2d_3_weight_t, 36>(w5, "w5.txt");
        nnet::load_weights_from_txt<conv2d_3_bias_t, 2>(b5, "b5.txt");
        nnet::load_weights_from_txt<dense_7_weight_t, 32>(w10, "w10.txt");
        nnet::load_weights_from_txt<dense_7_bias_t, 4>(b10, "b10.txt");
        loaded_weights = true;
    }
#endif

    // ****************************************
    // NETWORK INSTANTIATION
    // ****************************************

    //hls-fpga-machine-learning insert layers

    hls::stream<layer2_t> layer2_out("layer2_out");
    #pragma HLS STREAM variable=layer2_out depth=16
    nnet::conv_2d_cl<input_t, layer2_t, config2>(in0, layer2_out, w2, b2); // conv2d_1

    hls::stream<layer4_t> layer4_out("layer4_out");
    #pragma HLS STREAM variable=layer4_out depth=16
    nnet::relu<layer2_t, layer4_t, relu_config4>(layer2_out, layer4_out); // activat_2

    hls::stream<layer13_t> layer13_cpy1("layer13_cpy1");
    #pragma HLS STREAM variable=layer13_cpy1 depth=16
    hls::stream<layer13_t> layer13_cpy2("layer13_cpy2");
    #pragma HLS STREAM variable=layer13_cpy2 depth=16
    nnet::clone_stream<layer4_t, layer13_t, 32>(layer4_out, layer13_cpy1, layer13_cpy2); // clone_activat_2

    hls::stream<layer12_t> layer12_out("layer12_out");
    #pragma HLS STREAM variable=layer12_out depth=36
    nnet::zeropad2d_cl<layer13_t, layer12_t, config12>(layer13_cpy1, layer12_out); // zp2d_conv2d_3

    hls::stream<layer5_t> layer5_out("layer5_out");
    #pragma HLS STREAM variable=layer5_out depth=16
    nnet::conv_2d_cl<layer12_t, layer5_t, config5>(layer12_out, layer5_out, w5, b5); // conv2d_3

    hls::stream<layer7_t> layer7_out("layer7_out");
    #pragma HLS STREAM variable=layer7_out depth=16
    nnet::add<layer5_t, layer13_t, layer7_t, config7>(layer5_out, layer13_cpy2, layer7_out); // add_4

    hls::stream<layer8_t> layer8_out("layer8_out");
    #pragma HLS STREAM variable=layer8_out depth=4
    nnet::pooling2d_cl<layer7_t, layer8_t, config8>(layer7_out, layer8_out); // average_5

    nnet::dense<layer8_t, layer10_t, config10>(layer8_out, layer10_out, w10, b10); // dense_7

}
