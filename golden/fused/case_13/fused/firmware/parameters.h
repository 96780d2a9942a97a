#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_fixed.h"
#include "ap_int.h"

#include "nnet_utils/nnet_code_gen.h"
#include "nnet_utils/nnet_helpers.h"
// hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_dense_fused.h"

// hls-fpga-machine-learning insert weights
#include "weights/w2.h"
#include "weights/b2.h"
#include "weights/w4.h"
#include "weights/b4.h"


// hls-fpga-machine-learning insert layer-config
// fc1
struct config2 : nnet::dense_fused_config {
    static const unsigned n_in = 7;
    static const unsigned n_out = 8;
    static const unsigned reuse_factor = 10;
    static const unsigned multiplier_limit = 5;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_TANH;
    static const unsigned table_size = 1024;
    typedef act2_table_t table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc1_preact_t preact_t;
    typedef fc1_accum_t accum_t;
    typedef fc1_bias_t bias_t;
    typedef exponent_weight2_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::weight_exponential<x_T, y_T>;
};
const config2::param_t config2::activation_param = 0.0;
const config2::slope_t config2::slope = 0.0;
const config2::shift_t config2::shift = 0.0;

// fc3
struct config4 : nnet::dense_fused_config {
    static const unsigned n_in = 8;
    static const unsigned n_out = 7;
    static const unsigned reuse_factor = 10;
    static const unsigned multiplier_limit = 5;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_ELU;
    static const unsigned table_size = 512;
    typedef act4_table_t table_t;
    typedef act4_param_t param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc3_preact_t preact_t;
    typedef fc3_accum_t accum_t;
    typedef fc3_bias_t bias_t;
    typedef exponent_weight4_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::weight_exponential<x_T, y_T>;
};
const config4::param_t config4::activation_param = 0.46;
const config4::slope_t config4::slope = 0.0;
const config4::shift_t config4::shift = 0.0;



#endif
