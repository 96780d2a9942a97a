#ifndef PARAMETERS_H_
#define PARAMETERS_H_

#include "ap_fixed.h"
#include "ap_int.h"

#include "nnet_utils/nnet_code_gen.h"
#include "nnet_utils/nnet_helpers.h"
// hls-fpga-machine-learning insert includes
#include "nnet_utils/nnet_activation.h"
#include "nnet_utils/nnet_activation_stream.h"
#include "nnet_utils/nnet_dense.h"
#include "nnet_utils/nnet_einsum.h"
#include "nnet_utils/nnet_einsum_dense.h"
#include "nnet_utils/nnet_merge.h"
#include "nnet_utils/nnet_merge_stream.h"
#include "nnet_utils/nnet_pooling.h"
#include "nnet_utils/nnet_pooling_stream.h"

// hls-fpga-machine-learning insert weights
#include "weights/b3.h"
#include "weights/b5.h"
#include "weights/b7.h"
#include "weights/b13.h"
#include "weights/b18.h"
#include "weights/b23.h"


// hls-fpga-machine-learning insert layer-config
// q_einsum_dense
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

    typedef q_einsum_dense_accum_t accum_t;
    typedef q_einsum_dense_bias_t bias_t;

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

// q_einsum_dense_1
struct config5_tpose_inp {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config5_tpose_inp_from_shape[2] = {8, 6};
unsigned config5_tpose_inp_to_shape[2] = {8, 6};
unsigned config5_tpose_inp_perm[2] = {0, 1};
unsigned config5_tpose_inp_perm_strides[2] = {6, 1};

const unsigned* const config5_tpose_inp::from_shape = config5_tpose_inp_from_shape;
const unsigned* const config5_tpose_inp::to_shape = config5_tpose_inp_to_shape;
const unsigned* const config5_tpose_inp::perm = config5_tpose_inp_perm;
const unsigned* const config5_tpose_inp::perm_strides = config5_tpose_inp_perm_strides;


struct config5_tpose_out {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config5_tpose_out_from_shape[3] = {8, 2, 3};
unsigned config5_tpose_out_to_shape[3] = {8, 2, 3};
unsigned config5_tpose_out_perm[3] = {0, 1, 2};
unsigned config5_tpose_out_perm_strides[3] = {6, 3, 1};

const unsigned* const config5_tpose_out::from_shape = config5_tpose_out_from_shape;
const unsigned* const config5_tpose_out::to_shape = config5_tpose_out_to_shape;
const unsigned* const config5_tpose_out::perm = config5_tpose_out_perm;
const unsigned* const config5_tpose_out::perm_strides = config5_tpose_out_perm_strides;



struct config5 {
    typedef config5_tpose_inp tpose_inp_conf;
    typedef config5_tpose_out tpose_out_conf;

    typedef q_einsum_dense_1_accum_t accum_t;
    typedef q_einsum_dense_1_bias_t bias_t;

    constexpr static auto da_kernel = nnet::einsum_dense5_da_kernel<q_einsum_dense_1_iq_t, accum_t>;

    // Layer Sizes
    static const unsigned n_free_data = 8;
    static const unsigned n_free_kernel = 6;
    static const unsigned n_contract = 6;
    static const unsigned n_inplace = 1;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned reuse_factor = 1;
    static const unsigned parallelization_factor = 8; // Only useful when n_inplace > 1
};

// q_einsum_dense_2
struct config7_tpose_inp {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config7_tpose_inp_from_shape[2] = {8, 6};
unsigned config7_tpose_inp_to_shape[2] = {8, 6};
unsigned config7_tpose_inp_perm[2] = {0, 1};
unsigned config7_tpose_inp_perm_strides[2] = {6, 1};

const unsigned* const config7_tpose_inp::from_shape = config7_tpose_inp_from_shape;
const unsigned* const config7_tpose_inp::to_shape = config7_tpose_inp_to_shape;
const unsigned* const config7_tpose_inp::perm = config7_tpose_inp_perm;
const unsigned* const config7_tpose_inp::perm_strides = config7_tpose_inp_perm_strides;


struct config7_tpose_out {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config7_tpose_out_from_shape[3] = {8, 2, 3};
unsigned config7_tpose_out_to_shape[3] = {8, 2, 3};
unsigned config7_tpose_out_perm[3] = {0, 1, 2};
unsigned config7_tpose_out_perm_strides[3] = {6, 3, 1};

const unsigned* const config7_tpose_out::from_shape = config7_tpose_out_from_shape;
const unsigned* const config7_tpose_out::to_shape = config7_tpose_out_to_shape;
const unsigned* const config7_tpose_out::perm = config7_tpose_out_perm;
const unsigned* const config7_tpose_out::perm_strides = config7_tpose_out_perm_strides;



struct config7 {
    typedef config7_tpose_inp tpose_inp_conf;
    typedef config7_tpose_out tpose_out_conf;

    typedef q_einsum_dense_2_accum_t accum_t;
    typedef q_einsum_dense_2_bias_t bias_t;

    constexpr static auto da_kernel = nnet::einsum_dense7_da_kernel<q_einsum_dense_2_iq_t, accum_t>;

    // Layer Sizes
    static const unsigned n_free_data = 8;
    static const unsigned n_free_kernel = 6;
    static const unsigned n_contract = 6;
    static const unsigned n_inplace = 1;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned reuse_factor = 1;
    static const unsigned parallelization_factor = 8; // Only useful when n_inplace > 1
};

// q_einsum
struct config10_tpose_inp0 {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config10_tpose_inp0_from_shape[3] = {8, 2, 3};
unsigned config10_tpose_inp0_to_shape[3] = {2, 8, 3};
unsigned config10_tpose_inp0_perm[3] = {1, 0, 2};
unsigned config10_tpose_inp0_perm_strides[3] = {3, 6, 1};

const unsigned* const config10_tpose_inp0::from_shape = config10_tpose_inp0_from_shape;
const unsigned* const config10_tpose_inp0::to_shape = config10_tpose_inp0_to_shape;
const unsigned* const config10_tpose_inp0::perm = config10_tpose_inp0_perm;
const unsigned* const config10_tpose_inp0::perm_strides = config10_tpose_inp0_perm_strides;


struct config10_tpose_inp1 {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config10_tpose_inp1_from_shape[3] = {8, 2, 3};
unsigned config10_tpose_inp1_to_shape[3] = {2, 8, 3};
unsigned config10_tpose_inp1_perm[3] = {1, 0, 2};
unsigned config10_tpose_inp1_perm_strides[3] = {3, 6, 1};

const unsigned* const config10_tpose_inp1::from_shape = config10_tpose_inp1_from_shape;
const unsigned* const config10_tpose_inp1::to_shape = config10_tpose_inp1_to_shape;
const unsigned* const config10_tpose_inp1::perm = config10_tpose_inp1_perm;
const unsigned* const config10_tpose_inp1::perm_strides = config10_tpose_inp1_perm_strides;


struct config10_tpose_out {
    static const unsigned dims = 3;
    static const unsigned N = 128;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config10_tpose_out_from_shape[3] = {2, 8, 8};
unsigned config10_tpose_out_to_shape[3] = {2, 8, 8};
unsigned config10_tpose_out_perm[3] = {0, 1, 2};
unsigned config10_tpose_out_perm_strides[3] = {64, 8, 1};

const unsigned* const config10_tpose_out::from_shape = config10_tpose_out_from_shape;
const unsigned* const config10_tpose_out::to_shape = config10_tpose_out_to_shape;
const unsigned* const config10_tpose_out::perm = config10_tpose_out_perm;
const unsigned* const config10_tpose_out::perm_strides = config10_tpose_out_perm_strides;



struct config10 {
    typedef config10_tpose_inp0 tpose_inp0_config;
    typedef config10_tpose_inp1 tpose_inp1_config;
    typedef config10_tpose_out tpose_out_conf;

    typedef q_einsum_accum_t accum_t;

    // Layer Sizes
    static const unsigned n_free0 = 8;
    static const unsigned n_free1 = 8;
    static const unsigned n_contract = 3;
    static const unsigned n_inplace = 2;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::latency;
    static const unsigned reuse_factor = 1;
    static const unsigned multiplier_limit = 384;
    static const bool store_weights_in_bram = false; // NOT USED

    template <class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};

// q_softmax
struct softmax_config11 : nnet::activ_config {
    static const unsigned n_in = 128;
    static const unsigned n_slice = 8;
    static const unsigned n_outer = 16;
    static const unsigned n_inner = 1;
    static const unsigned parallelization_factor = 16;
    static const unsigned exp_table_size = 512;
    static const unsigned inv_table_size = 128;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 1;
    static const unsigned axis = -1;
    static const nnet::softmax_implementation implementation = nnet::softmax_implementation::stable;
    static constexpr float exp_scale = 1.0;
    typedef q_softmax_exp_table_t exp_table_t;
    typedef q_softmax_inv_table_t inv_table_t;
    typedef q_softmax_accum_t accum_t;
    typedef q_softmax_inv_inp_t inv_inp_t;
    typedef q_softmax_inp_norm_t inp_norm_t;
};

// q_einsum_dense_3
struct config13_tpose_inp {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config13_tpose_inp_from_shape[2] = {8, 6};
unsigned config13_tpose_inp_to_shape[2] = {8, 6};
unsigned config13_tpose_inp_perm[2] = {0, 1};
unsigned config13_tpose_inp_perm_strides[2] = {6, 1};

const unsigned* const config13_tpose_inp::from_shape = config13_tpose_inp_from_shape;
const unsigned* const config13_tpose_inp::to_shape = config13_tpose_inp_to_shape;
const unsigned* const config13_tpose_inp::perm = config13_tpose_inp_perm;
const unsigned* const config13_tpose_inp::perm_strides = config13_tpose_inp_perm_strides;


struct config13_tpose_out {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config13_tpose_out_from_shape[3] = {8, 2, 3};
unsigned config13_tpose_out_to_shape[3] = {8, 2, 3};
unsigned config13_tpose_out_perm[3] = {0, 1, 2};
unsigned config13_tpose_out_perm_strides[3] = {6, 3, 1};

const unsigned* const config13_tpose_out::from_shape = config13_tpose_out_from_shape;
const unsigned* const config13_tpose_out::to_shape = config13_tpose_out_to_shape;
const unsigned* const config13_tpose_out::perm = config13_tpose_out_perm;
const unsigned* const config13_tpose_out::perm_strides = config13_tpose_out_perm_strides;



struct config13 {
    typedef config13_tpose_inp tpose_inp_conf;
    typedef config13_tpose_out tpose_out_conf;

    typedef q_einsum_dense_3_accum_t accum_t;
    typedef q_einsum_dense_3_bias_t bias_t;

    constexpr static auto da_kernel = nnet::einsum_dense13_da_kernel<q_einsum_dense_3_iq_t, accum_t>;

    // Layer Sizes
    static const unsigned n_free_data = 8;
    static const unsigned n_free_kernel = 6;
    static const unsigned n_contract = 6;
    static const unsigned n_inplace = 1;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned reuse_factor = 1;
    static const unsigned parallelization_factor = 8; // Only useful when n_inplace > 1
};

// q_einsum_1
struct config16_tpose_inp0 {
    static const unsigned dims = 3;
    static const unsigned N = 128;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config16_tpose_inp0_from_shape[3] = {2, 8, 8};
unsigned config16_tpose_inp0_to_shape[3] = {2, 8, 8};
unsigned config16_tpose_inp0_perm[3] = {0, 1, 2};
unsigned config16_tpose_inp0_perm_strides[3] = {64, 8, 1};

const unsigned* const config16_tpose_inp0::from_shape = config16_tpose_inp0_from_shape;
const unsigned* const config16_tpose_inp0::to_shape = config16_tpose_inp0_to_shape;
const unsigned* const config16_tpose_inp0::perm = config16_tpose_inp0_perm;
const unsigned* const config16_tpose_inp0::perm_strides = config16_tpose_inp0_perm_strides;


struct config16_tpose_inp1 {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config16_tpose_inp1_from_shape[3] = {8, 2, 3};
unsigned config16_tpose_inp1_to_shape[3] = {2, 3, 8};
unsigned config16_tpose_inp1_perm[3] = {1, 2, 0};
unsigned config16_tpose_inp1_perm_strides[3] = {3, 1, 6};

const unsigned* const config16_tpose_inp1::from_shape = config16_tpose_inp1_from_shape;
const unsigned* const config16_tpose_inp1::to_shape = config16_tpose_inp1_to_shape;
const unsigned* const config16_tpose_inp1::perm = config16_tpose_inp1_perm;
const unsigned* const config16_tpose_inp1::perm_strides = config16_tpose_inp1_perm_strides;


struct config16_tpose_out {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config16_tpose_out_from_shape[3] = {2, 8, 3};
unsigned config16_tpose_out_to_shape[3] = {8, 2, 3};
unsigned config16_tpose_out_perm[3] = {1, 0, 2};
unsigned config16_tpose_out_perm_strides[3] = {3, 24, 1};

const unsigned* const config16_tpose_out::from_shape = config16_tpose_out_from_shape;
const unsigned* const config16_tpose_out::to_shape = config16_tpose_out_to_shape;
const unsigned* const config16_tpose_out::perm = config16_tpose_out_perm;
const unsigned* const config16_tpose_out::perm_strides = config16_tpose_out_perm_strides;



struct config16 {
    typedef config16_tpose_inp0 tpose_inp0_config;
    typedef config16_tpose_inp1 tpose_inp1_config;
    typedef config16_tpose_out tpose_out_conf;

    typedef q_einsum_1_accum_t accum_t;

    // Layer Sizes
    static const unsigned n_free0 = 8;
    static const unsigned n_free1 = 3;
    static const unsigned n_contract = 8;
    static const unsigned n_inplace = 2;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::latency;
    static const unsigned reuse_factor = 1;
    static const unsigned multiplier_limit = 384;
    static const bool store_weights_in_bram = false; // NOT USED

    template <class x_T, class y_T>
    using product = nnet::product::mult<x_T, y_T>;
};

// q_einsum_dense_4
struct config18_tpose_inp {
    static const unsigned dims = 3;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config18_tpose_inp_from_shape[3] = {8, 2, 3};
unsigned config18_tpose_inp_to_shape[3] = {8, 2, 3};
unsigned config18_tpose_inp_perm[3] = {0, 1, 2};
unsigned config18_tpose_inp_perm_strides[3] = {6, 3, 1};

const unsigned* const config18_tpose_inp::from_shape = config18_tpose_inp_from_shape;
const unsigned* const config18_tpose_inp::to_shape = config18_tpose_inp_to_shape;
const unsigned* const config18_tpose_inp::perm = config18_tpose_inp_perm;
const unsigned* const config18_tpose_inp::perm_strides = config18_tpose_inp_perm_strides;


struct config18_tpose_out {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config18_tpose_out_from_shape[2] = {8, 6};
unsigned config18_tpose_out_to_shape[2] = {8, 6};
unsigned config18_tpose_out_perm[2] = {0, 1};
unsigned config18_tpose_out_perm_strides[2] = {6, 1};

const unsigned* const config18_tpose_out::from_shape = config18_tpose_out_from_shape;
const unsigned* const config18_tpose_out::to_shape = config18_tpose_out_to_shape;
const unsigned* const config18_tpose_out::perm = config18_tpose_out_perm;
const unsigned* const config18_tpose_out::perm_strides = config18_tpose_out_perm_strides;



struct config18 {
    typedef config18_tpose_inp tpose_inp_conf;
    typedef config18_tpose_out tpose_out_conf;

    typedef q_einsum_dense_4_accum_t accum_t;
    typedef q_einsum_dense_4_bias_t bias_t;

    constexpr static auto da_kernel = nnet::einsum_dense18_da_kernel<q_einsum_dense_4_iq_t, accum_t>;

    // Layer Sizes
    static const unsigned n_free_data = 8;
    static const unsigned n_free_kernel = 6;
    static const unsigned n_contract = 6;
    static const unsigned n_inplace = 1;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned reuse_factor = 1;
    static const unsigned parallelization_factor = 8; // Only useful when n_inplace > 1
};

// q_add
struct config21 : nnet::merge_config {
    static const unsigned n_elem = 8*6;
    static const unsigned n_elem1 = 8*6;
    static const unsigned n_elem2 = 8*6;
    static const unsigned reuse_factor = 1;
};

// q_einsum_dense_5
struct config23_tpose_inp {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config23_tpose_inp_from_shape[2] = {8, 6};
unsigned config23_tpose_inp_to_shape[2] = {8, 6};
unsigned config23_tpose_inp_perm[2] = {0, 1};
unsigned config23_tpose_inp_perm_strides[2] = {6, 1};

const unsigned* const config23_tpose_inp::from_shape = config23_tpose_inp_from_shape;
const unsigned* const config23_tpose_inp::to_shape = config23_tpose_inp_to_shape;
const unsigned* const config23_tpose_inp::perm = config23_tpose_inp_perm;
const unsigned* const config23_tpose_inp::perm_strides = config23_tpose_inp_perm_strides;


struct config23_tpose_out {
    static const unsigned dims = 2;
    static const unsigned N = 48;
    static const unsigned* const from_shape;
    static const unsigned* const to_shape;
    static const unsigned* const perm;
    static const unsigned* const perm_strides;
};

unsigned config23_tpose_out_from_shape[2] = {8, 6};
unsigned config23_tpose_out_to_shape[2] = {8, 6};
unsigned config23_tpose_out_perm[2] = {0, 1};
unsigned config23_tpose_out_perm_strides[2] = {6, 1};

const unsigned* const config23_tpose_out::from_shape = config23_tpose_out_from_shape;
const unsigned* const config23_tpose_out::to_shape = config23_tpose_out_to_shape;
const unsigned* const config23_tpose_out::perm = config23_tpose_out_perm;
const unsigned* const config23_tpose_out::perm_strides = config23_tpose_out_perm_strides;



struct config23 {
    typedef config23_tpose_inp tpose_inp_conf;
    typedef config23_tpose_out tpose_out_conf;

    typedef q_einsum_dense_5_accum_t accum_t;
    typedef q_einsum_dense_5_bias_t bias_t;

    constexpr static auto da_kernel = nnet::einsum_dense23_da_kernel<q_einsum_dense_5_iq_t, accum_t>;

    // Layer Sizes
    static const unsigned n_free_data = 8;
    static const unsigned n_free_kernel = 6;
    static const unsigned n_contract = 6;
    static const unsigned n_inplace = 1;

    // Resource reuse info
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned strategy = nnet::distributed_arithmetic;
    static const unsigned reuse_factor = 1;
    static const unsigned parallelization_factor = 8; // Only useful when n_inplace > 1
};

// q_einsum_dense_5_relu
struct relu_config24 : nnet::activ_config {
    static const unsigned n_in = 48;
    static const unsigned table_size = 16384;
    static const unsigned io_type = nnet::io_parallel;
    static const unsigned reuse_factor = 1;
    typedef q_einsum_dense_5_relu_table_t table_t;
};

// q_global_average_pooling1d
struct config26 : nnet::pooling1d_config {
    static const unsigned n_in = 8;
    static const unsigned n_filt = 6;
    static const nnet::Pool_Op pool_op = nnet::Average;
    static const unsigned reuse_factor = 1;
    typedef q_global_average_pooling1d_accum_t accum_t;
};



#endif
