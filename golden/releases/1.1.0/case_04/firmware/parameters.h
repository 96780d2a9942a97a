#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_fixed.h"
#include "ap_int.h"

#include "nnet_utils/nnet_code_gen.h"
#include "nnet_utils/nnet_helpers.h"
// hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_merge.h"
#include "nnet_utils/nnet_merge_stream.h"

// hls-fpga-machine-learning insert weights


// hls-fpga-machine-learning insert layer-config
// concate_2
struct config3 : nnet::concat_config {
    static const unsigned n_elem1_0 = 2;
    static const unsigned n_elem1_1 = 2;
    static const unsigned n_elem1_2 = 2;
    static const unsigned n_elem2_0 = 2;
    static const unsigned n_elem2_1 = 2;
    static const unsigned n_elem2_2 = 2;

    static const int axis = -1;
};



#endif
