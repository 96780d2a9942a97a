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
#include "weights/w3.h"
#include "weights/b3.h"
#include "weights/w5.h"
#include "weights/b5.h"
#include "weights/w7.h"
#include "weights/b7.h"
#include "weights/w9.h"
#include "weights/b9.h"


// hls-fpga-machine-learning insert layer-config
// fc1
struct config2 : nnet::dense_fused_config {
    static const unsigned n_in = 9;
    static const unsigned n_out = 7;
    static const unsigned reuse_factor = 31;
    static const unsigned multiplier_limit = 2;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_LINEAR;
    static const unsigned table_size = 1024;
    typedef ap_fixed<18,8> table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef layer2_t preact_t;
    typedef fc1_accum_t accum_t;
    typedef fc1_bias_t bias_t;
    typedef fc1_weight_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config2::param_t config2::activation_param = 0.0;
const config2::slope_t config2::slope = 0.0;
const config2::shift_t config2::shift = 0.0;

// fc2
struct config3 : nnet::dense_fused_config {
    static const unsigned n_in = 7;
    static const unsigned n_out = 11;
    static const unsigned reuse_factor = 31;
    static const unsigned multiplier_limit = 2;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_LINEAR;
    static const unsigned table_size = 1024;
    typedef ap_fixed<18,8> table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc2_preact_t preact_t;
    typedef fc2_accum_t accum_t;
    typedef fc2_bias_t bias_t;
    typedef fc2_weight_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config3::param_t config3::activation_param = 0.0;
const config3::slope_t config3::slope = 0.0;
const config3::shift_t config3::shift = 0.0;

// fc4
struct config5 : nnet::dense_fused_config {
    static const unsigned n_in = 11;
    static const unsigned n_out = 9;
    static const unsigned reuse_factor = 31;
    static const unsigned multiplier_limit = 3;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_SOFTSIGN;
    static const unsigned table_size = 1024;
    typedef act5_table_t table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc4_preact_t preact_t;
    typedef fc4_accum_t accum_t;
    typedef bias5_t bias_t;
    typedef fc4_weight_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config5::param_t config5::activation_param = 0.0;
const config5::slope_t config5::slope = 0.0;
const config5::shift_t config5::shift = 0.0;

// fc6
struct config7 : nnet::dense_fused_config {
    static const unsigned n_in = 9;
    static const unsigned n_out = 11;
    static const unsigned reuse_factor = 31;
    static const unsigned multiplier_limit = 3;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_SELU;
    static const unsigned table_size = 512;
    typedef act7_table_t table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc6_preact_t preact_t;
    typedef fc6_accum_t accum_t;
    typedef fc6_bias_t bias_t;
    typedef fc6_weight_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config7::param_t config7::activation_param = 0.0;
const config7::slope_t config7::slope = 0.0;
const config7::shift_t config7::shift = 0.0;

// fc8
struct config9 : nnet::dense_fused_config {
    static const unsigned n_in = 11;
    static const unsigned n_out = 7;
    static const unsigned reuse_factor = 31;
    static const unsigned multiplier_limit = 2;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_TANH;
    static const unsigned table_size = 128;
    typedef act9_table_t table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc8_preact_t preact_t;
    typedef fc8_accum_t accum_t;
    typedef fc8_bias_t bias_t;
    typedef fc8_weight_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config9::param_t config9::activation_param = 0.0;
const config9::slope_t config9::slope = 0.0;
const config9::shift_t config9::shift = 0.0;



#endif
