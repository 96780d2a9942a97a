#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_fixed.h"
#include "ap_int.h"

#include "nnet_utils/nnet_code_gen.h"
#include "nnet_utils/nnet_helpers.h"
// hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_activation.h"
#include "nnet_utils/nnet_activation_stream.h"
#include "nnet_utils/nnet_conv1d.h"
#include "nnet_utils/nnet_conv_stream.h"
#include "nnet_utils/nnet_da_wrappers.h"
#include "nnet_utils/nnet_dense.h"
#include "nnet_utils/nnet_einsum_dense.h"
#include "nnet_utils/nnet_pooling.h"
#include "nnet_utils/nnet_pooling_stream.h"

// hls-fpga-machine-learning insert weights
#include "weights/b3.h"
#include "weights/table13.h"


// hls-fpga-machine-learning insert layer-config
// q_einsum_dense_batchnorm
struct config3_tpose_inp {
    static const unsigned dims = 2;
    static const unsigned N = 24;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config3_tpose_inp_from_shape[2] = {8, 3};
unsigned config3_tpose_inp_to_shape[2] = {8, 3};
unsigned config3_tpose_inp_perm[2] = {0, 1};
unsigned config3_tpose_inp_perm_strides[2] = {3, 1};

const unsigned* const config3_tpose_inp::from_shape = config3_tpose_inp_from_shape;
const unsigned* const config3_tpose_inp::to_shape = config3_tpose_inp_to_shape;
const unsigned* const config3_tpose_inp::perm = config3_tpose_inp_perm;
const unsigned* const config3_tpose_inp::perm_strides = config3_tpose_inp_perm_strides;


struct config3_tpose_out {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config3_tpose_out_from_shape[2] = {8, 6};
unsigned config3_tpose_out_to_shape[2] = {8, 6};
unsigned config3_tpose_out_perm[2] = {0, 1};
unsigned config3_tpose_out_perm_strides[2] = {6, 1};

const unsigned* const config3_tpose_out::from_shape = config3_tpose_out_from_shape;
const unsigned* const config3_tpose_out::to_shape = config3_tpose_out_to_shape;
const unsigned* const config3_tpose_out::perm = config3_tpose_out_perm;
const unsigned* const config3_tpose_out::perm_strides = config3_tpose_out_perm_strides;



struct config3 {
    typedef config3_tpose_inp tpose_inp_conf;
    typedef config3_tpose_out tpose_out_conf;

    typedef q_einsum_dense_batchnorm_accum_t accum_t;
    typedef q_einsum_dense_batchnorm_bias_t bias_t;

    constexpr static auto da_kernel = nnet::einsum_dense3_da_kernel<x_t, accum_t>;

    // Layer Sizes
    static const unsigned n_free_data = 8;
    static const unsigned n_free_kernel = 6;
    static const unsigned n_contract = 3;
    static const unsigned n_inplace = 1;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned reuse_factor = 1;
    static const unsigned parallelization_factor = 8; // Only useful when n_inplace > 1
};

// q_einsum_dense_batchnorm_relu
struct relu_config4 : nnet::activ_config {
    static const unsigned n_in = 48;
    static const unsigned table_size = 16384;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 1;
    typedef q_einsum_dense_batchnorm_relu_table_t table_t;
};

// q_dense
struct config15 {
    static const unsigned in_height = -1;
    static const unsigned in_width = 8;
    static const unsigned n_chan = 6;
    static const unsigned out_height = -1;
    static const unsigned out_width = 8;
    static const unsigned n_filt = 6;
    static const unsigned filt_height = -1;
    static const unsigned filt_width = 1;
    static const unsigned stride_height = -1;
    static const unsigned stride_width = 1;

    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned n_partitions = 1;
    static const unsigned n_pixels = 8;
    constexpr static auto dense_da = nnet::dense_da_15<q_dense_iq_t, q_dense_t>;
    template<class data_T, class CONFIG_T>
    using fill_buffer = nnet::fill_buffer_15<data_T, CONFIG_T>;
};

// q_dense_relu
struct relu_config7 : nnet::activ_config {
    static const unsigned n_in = 48;
    static const unsigned table_size = 8192;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 1;
    typedef q_dense_relu_table_t table_t;
};

// q_global_average_pooling1d
struct config9 : nnet::pooling1d_config {
    static const unsigned n_in = 8;
    static const unsigned n_filt = 6;
    static const nnet::Pool_Op pool_op = nnet::Average;
    static const unsigned reuse_factor = 1;
    typedef q_global_average_pooling1d_accum_t accum_t;
};

// q_unary_function_lut
struct unary_lut_config13 : nnet::activ_config {
    static const unsigned n_in = 3;
    static const unsigned table_size = 64;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 1;
    typedef q_unary_function_lut_table_t table_t;
};



#endif
