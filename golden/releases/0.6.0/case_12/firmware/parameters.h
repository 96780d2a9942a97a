#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_int.h"
#include "ap_fixed.h"

#include "nnet_utils/nnet_helpers.h"
//hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_activation.h"
#include "nnet_utils/nnet_activation_stream.h"
 
//hls-fpga-machine-learning insert weights

//hls-fpga-machine-learning insert layer-config
// softmax_1
struct Softmax_config2 : nnet::activ_config {
    static const unsigned n_in = N_INPUT_1_1;
    static const unsigned table_size = 256;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 1;
    static const unsigned axis = -1;
    static const nnet::softmax_implementation implementation = nnet::softmax_implementation::stable;
    typedef ap_fixed<16,6,AP_RND,AP_SAT,0> exp_table_t;
    typedef ap_fixed<14,4,AP_RND,AP_SAT,0> inv_table_t;
};


#endif
