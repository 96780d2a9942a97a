#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_fixed.h"
#include "ap_int.h"

#include "nnet_utils/nnet_code_gen.h"
#include "nnet_utils/nnet_helpers.h"
// hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_activation.h"
#include "nnet_utils/nnet_activation_stream.h"
#include "nnet_utils/nnet_dense_fused.h"

// hls-fpga-machine-learning insert weights
#include "weights/w2.h"
#include "weights/b2.h"
#include "weights/w4.h"
#include "weights/b4.h"
#include "weights/w6.h"
#include "weights/b6.h"
#include "weights/w8.h"
#include "weights/b8.h"


// hls-fpga-machine-learning insert layer-config
// fc1
struct config2 : nnet::dense_fused_config {
    static const unsigned n_in = 64;
    static const unsigned n_out = 32;
    static const unsigned reuse_factor = 64;
    static const unsigned multiplier_limit = 32;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_RELU;
    static const unsigned table_size = 1024;
    typedef ap_fixed<18,8> table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc1_preact_t preact_t;
    typedef Dense_accum_t accum_t;
    typedef model_default_t bias_t;
    typedef model_default_t weight_t;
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
struct config4 : nnet::dense_fused_config {
    static const unsigned n_in = 32;
    static const unsigned n_out = 32;
    static const unsigned reuse_factor = 64;
    static const unsigned multiplier_limit = 16;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_RELU;
    static const unsigned table_size = 1024;
    typedef ap_fixed<18,8> table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc2_preact_t preact_t;
    typedef Dense_accum_t accum_t;
    typedef model_default_t bias_t;
    typedef model_default_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config4::param_t config4::activation_param = 0.0;
const config4::slope_t config4::slope = 0.0;
const config4::shift_t config4::shift = 0.0;

// fc3
struct config6 : nnet::dense_fused_config {
    static const unsigned n_in = 32;
    static const unsigned n_out = 32;
    static const unsigned reuse_factor = 64;
    static const unsigned multiplier_limit = 16;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_RELU;
    static const unsigned table_size = 1024;
    typedef ap_fixed<18,8> table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef fc3_preact_t preact_t;
    typedef Dense_accum_t accum_t;
    typedef model_default_t bias_t;
    typedef model_default_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config6::param_t config6::activation_param = 0.0;
const config6::slope_t config6::slope = 0.0;
const config6::shift_t config6::shift = 0.0;

// fc4
struct config8 : nnet::dense_fused_config {
    static const unsigned n_in = 32;
    static const unsigned n_out = 10;
    static const unsigned reuse_factor = 64;
    static const unsigned multiplier_limit = 5;
    static const unsigned pad_cycles = 0;
    static const unsigned activation = nnet::FUSED_LINEAR;
    static const unsigned table_size = 1024;
    typedef ap_fixed<18,8> table_t;
    typedef ap_fixed<16,6> param_t;
    typedef ap_ufixed<16,0> slope_t;
    typedef ap_ufixed<2,0> shift_t;
    typedef layer8_t preact_t;
    typedef Dense_accum_t accum_t;
    typedef model_default_t bias_t;
    typedef model_default_t weight_t;
    static const param_t activation_param;
    static const slope_t slope;
    static const shift_t shift;
    template<class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};
const config8::param_t config8::activation_param = 0.0;
const config8::slope_t config8::slope = 0.0;
const config8::shift_t config8::shift = 0.0;

// softmax
struct softmax_config9 : nnet::activ_config {
    static const unsigned n_in = 10;
    static const unsigned n_slice = 10;
    static const unsigned n_outer = 1;
    static const unsigned n_inner = 1;
    static const unsigned parallelization_factor = -1;
    static const unsigned exp_table_size = 1024;
    static const unsigned inv_table_size = 1024;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 64;
    static const unsigned axis = -1;
    static const nnet::softmax_implementation implementation = nnet::softmax_implementation::stable;
    static constexpr float exp_scale = 1.0;
    typedef softmax_exp_table_t exp_table_t;
    typedef softmax_inv_table_t inv_table_t;
    typedef model_default_t accum_t;
    typedef softmax_inv_inp_t inv_inp_t;
    typedef softmax_inp_norm_t inp_norm_t;
};



#endif
