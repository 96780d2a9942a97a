#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_int.h"
#include "ap_fixed.h"

#include "nnet_utils/nnet_helpers.h"
//hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_merge.h"
#include "nnet_utils/nnet_merge_stream.h"
 
//hls-fpga-machine-learning insert weights

//hls-fpga-machine-learning insert layer-config
// minimum_3
struct config3 : nnet::merge_config {
    static const unsigned n_elem = N_INPUT_1_1;
};

// average_2
struct config4 : nnet::merge_config {
    static const unsigned n_elem = N_INPUT_1_1;
};

// add_4
struct config5 : nnet::merge_config {
    static const unsigned n_elem = N_INPUT_1_1;
};

// concate_5
struct config6 : nnet::concat_config {
    static const unsigned n_elem1_0 = 4;
    static const unsigned n_elem1_1 = 0;
    static const unsigned n_elem1_2 = 0;
    static const unsigned n_elem2_0 = 4;
    static const unsigned n_elem2_1 = 0;
    static const unsigned n_elem2_2 = 0;

    static const unsigned axis = -1;
};


#endif
