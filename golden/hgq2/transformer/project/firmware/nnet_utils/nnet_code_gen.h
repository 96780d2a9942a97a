#ifndef NNET_INSTR_GEN_H_
#define NNET_INSTR_GEN_H_

#include "nnet_conv1d_latency.h"
#include "nnet_helpers.h"

#include "hls_stream.h"
#include "nnet_common.h"
#include "nnet_function_stubs.h"
#include "nnet_mult.h"

namespace nnet {

template <class data_T, class res_T, typename CONFIG_T> class PointwiseConv1D {
  public:
    static void pointwise_conv(data_T data[CONFIG_T::in_width * CONFIG_T::n_chan],
                               res_T res[CONFIG_T::out_width * CONFIG_T::n_filt],
                               typename CONFIG_T::weight_t weights[CONFIG_T::n_chan * CONFIG_T::n_filt],
                               typename CONFIG_T::bias_t biases[CONFIG_T::n_filt]) {
        // To be implemented in subclasses
    }
};

// hls4ml insert code
template <typename inp_t, typename out_t>
void einsum_3_da_0_of_1(inp_t model_inp[3], out_t model_out[6]) { // ap_fixed<8,4> -> ap_fixed<14,6>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<8,4> v2 = model_inp[2]; // 0.0
    ap_fixed<11,5> v3 = v2 - bit_shift<-2>(v2); // 1.0
    ap_fixed<9,5> v4 = v0 - v1; // 1.0
    ap_fixed<10,6> v5 = v1 + bit_shift<1>(v0); // 1.0
    ap_fixed<10,5> v6 = v2 + bit_shift<-1>(v1); // 1.0
    ap_fixed<10,6> v7 = v2 - bit_shift<1>(v1); // 1.0
    ap_fixed<11,5> v8 = v0 + bit_shift<-2>(v1); // 1.0
    ap_fixed<12,6> v9 = v1 - v3; // 2.0
    ap_fixed<12,8> v10 = v1 - bit_shift<2>(v4); // 2.0
    ap_fixed<12,8> v11 = v5 - bit_shift<3>(v6); // 2.0
    ap_fixed<11,7> v12 = v4 + bit_shift<1>(v7); // 2.0
    ap_fixed<14,6> v13 = v4 - bit_shift<-2>(v8); // 2.0
    ap_fixed<13,9> v14 = v0 + bit_shift<1>(v10); // 3.0
    ap_fixed<13,5> v15 = v2 - bit_shift<-4>(v10); // 3.0
    ap_fixed<14,6> v16 = v13 - bit_shift<-1>(v3); // 3.0
    ap_fixed<14,8> v17 = v9 + bit_shift<2>(v15); // 4.0
    ap_fixed<14,10> v18 = v11 - v14; // 4.0
    ap_fixed<13,9> v19 = v12 + v14; // 4.0
    ap_fixed<14,8> v20 = v9 + bit_shift<2>(v16); // 4.0

    model_out[0] = ap_fixed<12,5>(bit_shift<-1>(v9));
    model_out[1] = ap_fixed<13,5>(bit_shift<-4>(v14));
    model_out[2] = ap_fixed<14,6>(bit_shift<-2>(v17));
    model_out[3] = ap_fixed<14,6>(bit_shift<-4>(v18));
    model_out[4] = ap_fixed<13,5>(bit_shift<-4>(v19));
    model_out[5] = ap_fixed<14,6>(bit_shift<-2>(v20));
}



template <typename inp_t, typename out_t>
void einsum_dense3_da_kernel(
    inp_t inp_tpose[24],
    out_t out_tpose[48],
    int l0
) {
    einsum_3_da_0_of_1(&inp_tpose[(0 * 8 + l0) * 3], &out_tpose[(0 * 8 + l0) * 6]);
}

template<typename input_t, typename output_t>
void q_einsum_dense_1_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void einsum_5_da_0_of_1(inp_t model_inp[6], out_t model_out[6]) { // ap_fixed<8,4> -> ap_fixed<13,5>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<8,4> v2 = model_inp[2]; // 0.0
    ap_fixed<8,4> v3 = model_inp[3]; // 0.0
    ap_fixed<7,3> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<9,5> v6 = v3 - v4; // 1.0
    ap_fixed<9,4> v7 = v4 - bit_shift<-1>(v5); // 1.0
    ap_fixed<9,5> v8 = v0 - v2; // 1.0
    ap_fixed<9,5> v9 = v1 - v5; // 1.0
    ap_fixed<10,6> v10 = v5 + bit_shift<1>(v0); // 1.0
    ap_fixed<9,5> v11 = v2 - v4; // 1.0
    ap_fixed<11,7> v12 = v1 + bit_shift<2>(v1); // 1.0
    ap_fixed<10,5> v13 = v2 - bit_shift<-1>(v3); // 1.0
    ap_fixed<9,5> v14 = v0 + v2; // 1.0
    ap_fixed<11,5> v15 = v5 - bit_shift<-2>(v4); // 1.0
    ap_fixed<11,7> v16 = v6 + bit_shift<2>(v7); // 2.0
    ap_fixed<10,6> v17 = v8 + v9; // 2.0
    ap_fixed<12,8> v18 = v9 + bit_shift<2>(v10); // 2.0
    ap_fixed<11,5> v19 = v11 + bit_shift<-2>(v8); // 2.0
    ap_fixed<11,7> v20 = v12 - v8; // 2.0
    ap_fixed<11,7> v21 = v11 + bit_shift<2>(v13); // 2.0
    ap_fixed<12,7> v22 = v14 + bit_shift<1>(v15); // 2.0
    ap_fixed<11,5> v23 = v6 + bit_shift<-2>(v9); // 2.0
    ap_fixed<10,6> v24 = v6 - bit_shift<1>(v1); // 2.0
    ap_fixed<12,8> v25 = v16 - bit_shift<1>(v8); // 3.0
    ap_fixed<13,9> v26 = v18 - bit_shift<2>(v19); // 3.0
    ap_fixed<13,9> v27 = v20 - bit_shift<1>(v16); // 3.0
    ap_fixed<12,8> v28 = v21 - bit_shift<1>(v9); // 3.0
    ap_fixed<13,8> v29 = v22 - bit_shift<1>(v23); // 3.0
    ap_fixed<11,6> v30 = v14 + bit_shift<-1>(v24); // 3.0
    ap_fixed<13,8> v31 = v25 - bit_shift<-1>(v17); // 4.0
    ap_fixed<13,7> v32 = v30 - bit_shift<-2>(v17); // 4.0

    model_out[0] = ap_fixed<13,5>(bit_shift<-3>(v31));
    model_out[1] = ap_fixed<13,5>(bit_shift<-4>(v26));
    model_out[2] = ap_fixed<13,5>(bit_shift<-4>(v27));
    model_out[3] = ap_fixed<12,4>(bit_shift<-4>(v28));
    model_out[4] = ap_fixed<13,5>(bit_shift<-3>(v29));
    model_out[5] = ap_fixed<13,5>(bit_shift<-2>(v32));
}



template <typename inp_t, typename out_t>
void einsum_dense5_da_kernel(
    inp_t inp_tpose[48],
    out_t out_tpose[48],
    int l0
) {
    einsum_5_da_0_of_1(&inp_tpose[(0 * 8 + l0) * 6], &out_tpose[(0 * 8 + l0) * 6]);
}

template<typename input_t, typename output_t>
void q_einsum_dense_2_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void einsum_7_da_0_of_1(inp_t model_inp[6], out_t model_out[6]) { // ap_fixed<8,4> -> ap_fixed<14,6>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<8,4> v2 = model_inp[2]; // 0.0
    ap_fixed<8,4> v3 = model_inp[3]; // 0.0
    ap_fixed<7,3> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<9,5> v6 = v3 - bit_shift<1>(v4); // 1.0
    ap_fixed<9,5> v7 = v0 - v1; // 1.0
    ap_fixed<9,5> v8 = v1 - v5; // 1.0
    ap_fixed<11,5> v9 = v2 - bit_shift<-2>(v2); // 1.0
    ap_fixed<10,5> v10 = v3 + bit_shift<-1>(v5); // 1.0
    ap_fixed<11,5> v11 = v0 - bit_shift<-2>(v0); // 1.0
    ap_fixed<11,7> v12 = v4 - bit_shift<2>(v5); // 1.0
    ap_fixed<10,6> v13 = v3 - bit_shift<2>(v4); // 1.0
    ap_fixed<9,5> v14 = v5 + v3; // 1.0
    ap_fixed<9,5> v15 = v3 - v4; // 1.0
    ap_fixed<11,7> v16 = v1 + bit_shift<2>(v0); // 1.0
    ap_fixed<10,6> v17 = v6 + v7; // 2.0
    ap_fixed<12,6> v18 = v9 + v10; // 2.0
    ap_fixed<12,6> v19 = v11 + v6; // 2.0
    ap_fixed<12,8> v20 = v12 - bit_shift<3>(v1); // 2.0
    ap_fixed<12,8> v21 = v8 - bit_shift<3>(v9); // 2.0
    ap_fixed<12,8> v22 = v13 + bit_shift<3>(v11); // 2.0
    ap_fixed<11,5> v23 = v15 - bit_shift<-2>(v15); // 2.0
    ap_fixed<12,8> v24 = v7 + bit_shift<2>(v8); // 2.0
    ap_fixed<10,6> v25 = v2 - v7; // 2.0
    ap_fixed<12,7> v26 = v6 + bit_shift<-1>(v12); // 2.0
    ap_fixed<12,8> v27 = v16 + bit_shift<2>(v9); // 2.0
    ap_fixed<10,6> v28 = v8 - v15; // 2.0
    ap_fixed<13,9> v29 = v17 + bit_shift<3>(v8); // 3.0
    ap_fixed<13,9> v30 = v20 + v21; // 3.0
    ap_fixed<13,9> v31 = v22 - bit_shift<3>(v14); // 3.0
    ap_fixed<12,8> v32 = v24 - bit_shift<2>(v9); // 3.0
    ap_fixed<12,8> v33 = v25 - bit_shift<1>(v26); // 3.0
    ap_fixed<13,9> v34 = v27 + bit_shift<2>(v28); // 3.0
    ap_fixed<13,9> v35 = v29 + bit_shift<2>(v18); // 4.0
    ap_fixed<14,8> v36 = v19 + bit_shift<-2>(v30); // 4.0
    ap_fixed<14,10> v37 = v31 - v21; // 4.0
    ap_fixed<13,6> v38 = v23 + bit_shift<-3>(v32); // 4.0

    model_out[0] = ap_fixed<13,5>(-bit_shift<-4>(v35));
    model_out[1] = ap_fixed<14,6>(bit_shift<-2>(v36));
    model_out[2] = ap_fixed<14,6>(bit_shift<-4>(v37));
    model_out[3] = ap_fixed<13,5>(bit_shift<-1>(v38));
    model_out[4] = ap_fixed<12,4>(bit_shift<-4>(v33));
    model_out[5] = ap_fixed<13,5>(bit_shift<-4>(v34));
}



template <typename inp_t, typename out_t>
void einsum_dense7_da_kernel(
    inp_t inp_tpose[48],
    out_t out_tpose[48],
    int l0
) {
    einsum_7_da_0_of_1(&inp_tpose[(0 * 8 + l0) * 6], &out_tpose[(0 * 8 + l0) * 6]);
}

template<typename input_t, typename output_t>
void quantizer(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[47]);
}

template<typename input_t, typename output_t>
void quantizer_1(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[47]);
}

template<typename input_t, typename output_t>
void q_einsum_dense_3_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void einsum_13_da_0_of_1(inp_t model_inp[6], out_t model_out[6]) { // ap_fixed<8,4> -> ap_fixed<14,6>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<8,4> v2 = model_inp[2]; // 0.0
    ap_fixed<8,4> v3 = model_inp[3]; // 0.0
    ap_fixed<7,3> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<9,5> v6 = v3 - v4; // 1.0
    ap_fixed<9,5> v7 = v0 + v5; // 1.0
    ap_fixed<9,5> v8 = v0 - v5; // 1.0
    ap_fixed<9,5> v9 = v0 + v2; // 1.0
    ap_fixed<10,5> v10 = v3 + bit_shift<-1>(v4); // 1.0
    ap_fixed<11,7> v11 = v3 + bit_shift<2>(v0); // 1.0
    ap_fixed<10,5> v12 = v1 - bit_shift<-1>(v2); // 1.0
    ap_fixed<9,5> v13 = v2 - v4; // 1.0
    ap_fixed<12,8> v14 = v2 - bit_shift<3>(v2); // 1.0
    ap_fixed<9,5> v15 = v2 - v1; // 1.0
    ap_fixed<10,6> v16 = v6 - bit_shift<2>(v4); // 2.0
    ap_fixed<10,5> v17 = v2 - bit_shift<-1>(v8); // 2.0
    ap_fixed<10,6> v18 = v1 - v6; // 2.0
    ap_fixed<12,8> v19 = v9 - bit_shift<3>(v0); // 2.0
    ap_fixed<11,5> v20 = v10 - bit_shift<-2>(v8); // 2.0
    ap_fixed<12,8> v21 = v11 + bit_shift<2>(v12); // 2.0
    ap_fixed<11,6> v22 = v12 + bit_shift<1>(v10); // 2.0
    ap_fixed<11,6> v23 = v13 - bit_shift<-1>(v7); // 2.0
    ap_fixed<11,7> v24 = v1 - bit_shift<1>(v8); // 2.0
    ap_fixed<12,7> v25 = v6 + bit_shift<-1>(v14); // 2.0
    ap_fixed<12,8> v26 = v15 - bit_shift<3>(v5); // 2.0
    ap_fixed<12,8> v27 = v16 - bit_shift<2>(v7); // 3.0
    ap_fixed<12,8> v28 = v18 + v19; // 3.0
    ap_fixed<13,7> v29 = v20 + bit_shift<-2>(v21); // 3.0
    ap_fixed<13,8> v30 = v22 + bit_shift<2>(v23); // 3.0
    ap_fixed<13,9> v31 = v24 + bit_shift<1>(v25); // 3.0
    ap_fixed<11,6> v32 = v17 - v10; // 3.0
    ap_fixed<12,8> v33 = v27 - bit_shift<1>(v17); // 4.0
    ap_fixed<13,7> v34 = v18 + bit_shift<-2>(v28); // 4.0
    ap_fixed<14,10> v35 = v31 - bit_shift<2>(v24); // 4.0
    ap_fixed<13,9> v36 = v26 + bit_shift<2>(v32); // 4.0

    model_out[0] = ap_fixed<12,4>(bit_shift<-4>(v33));
    model_out[1] = ap_fixed<13,5>(bit_shift<-2>(v34));
    model_out[2] = ap_fixed<13,5>(bit_shift<-2>(v29));
    model_out[3] = ap_fixed<13,5>(bit_shift<-3>(v30));
    model_out[4] = ap_fixed<14,6>(bit_shift<-4>(v35));
    model_out[5] = ap_fixed<13,5>(bit_shift<-4>(v36));
}



template <typename inp_t, typename out_t>
void einsum_dense13_da_kernel(
    inp_t inp_tpose[48],
    out_t out_tpose[48],
    int l0
) {
    einsum_13_da_0_of_1(&inp_tpose[(0 * 8 + l0) * 6], &out_tpose[(0 * 8 + l0) * 6]);
}

template<typename input_t, typename output_t>
void quantizer_2(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[47]);
    out[48] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[48]);
    out[49] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[49]);
    out[50] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[50]);
    out[51] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[51]);
    out[52] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[52]);
    out[53] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[53]);
    out[54] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[54]);
    out[55] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[55]);
    out[56] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[56]);
    out[57] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[57]);
    out[58] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[58]);
    out[59] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[59]);
    out[60] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[60]);
    out[61] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[61]);
    out[62] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[62]);
    out[63] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[63]);
    out[64] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[64]);
    out[65] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[65]);
    out[66] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[66]);
    out[67] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[67]);
    out[68] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[68]);
    out[69] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[69]);
    out[70] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[70]);
    out[71] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[71]);
    out[72] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[72]);
    out[73] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[73]);
    out[74] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[74]);
    out[75] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[75]);
    out[76] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[76]);
    out[77] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[77]);
    out[78] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[78]);
    out[79] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[79]);
    out[80] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[80]);
    out[81] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[81]);
    out[82] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[82]);
    out[83] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[83]);
    out[84] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[84]);
    out[85] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[85]);
    out[86] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[86]);
    out[87] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[87]);
    out[88] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[88]);
    out[89] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[89]);
    out[90] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[90]);
    out[91] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[91]);
    out[92] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[92]);
    out[93] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[93]);
    out[94] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[94]);
    out[95] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[95]);
    out[96] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[96]);
    out[97] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[97]);
    out[98] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[98]);
    out[99] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[99]);
    out[100] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[100]);
    out[101] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[101]);
    out[102] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[102]);
    out[103] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[103]);
    out[104] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[104]);
    out[105] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[105]);
    out[106] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[106]);
    out[107] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[107]);
    out[108] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[108]);
    out[109] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[109]);
    out[110] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[110]);
    out[111] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[111]);
    out[112] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[112]);
    out[113] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[113]);
    out[114] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[114]);
    out[115] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[115]);
    out[116] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[116]);
    out[117] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[117]);
    out[118] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[118]);
    out[119] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[119]);
    out[120] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[120]);
    out[121] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[121]);
    out[122] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[122]);
    out[123] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[123]);
    out[124] = ap_ufixed<4,0,AP_RND,AP_WRAP>(inp[124]);
    out[125] = ap_ufixed<3,-1,AP_RND,AP_WRAP>(inp[125]);
    out[126] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[126]);
    out[127] = ap_ufixed<2,-2,AP_RND,AP_WRAP>(inp[127]);
}

template<typename input_t, typename output_t>
void quantizer_3(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[47]);
}

template<typename input_t, typename output_t>
void q_einsum_dense_4_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<4,0,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void einsum_18_da_0_of_1(inp_t model_inp[6], out_t model_out[6]) { // ap_fixed<8,4> -> ap_fixed<13,5>
    #pragma HLS INLINE

    ap_fixed<5,1> v0 = model_inp[0]; // 0.0
    ap_fixed<7,3> v1 = model_inp[1]; // 0.0
    ap_fixed<7,3> v2 = model_inp[2]; // 0.0
    ap_fixed<6,2> v3 = model_inp[3]; // 0.0
    ap_fixed<7,3> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<7,3> v6 = v3 - v0; // 1.0
    ap_fixed<8,3> v7 = v0 - bit_shift<-1>(v2); // 1.0
    ap_fixed<9,5> v8 = v3 + v5; // 1.0
    ap_fixed<9,4> v9 = v1 + bit_shift<-1>(v4); // 1.0
    ap_fixed<8,4> v10 = v1 - bit_shift<2>(v0); // 1.0
    ap_fixed<11,4> v11 = v1 - bit_shift<-3>(v4); // 1.0
    ap_fixed<9,4> v12 = v2 - bit_shift<-1>(v4); // 1.0
    ap_fixed<9,5> v13 = v3 - v5; // 1.0
    ap_fixed<8,4> v14 = v1 + v4; // 1.0
    ap_fixed<9,5> v15 = v0 + v5; // 1.0
    ap_fixed<9,5> v16 = v5 + bit_shift<1>(v3); // 1.0
    ap_fixed<8,4> v17 = v1 + bit_shift<1>(v0); // 1.0
    ap_fixed<10,6> v18 = v2 + bit_shift<1>(v5); // 1.0
    ap_fixed<8,4> v19 = v2 - bit_shift<1>(v3); // 1.0
    ap_fixed<9,5> v20 = v6 + bit_shift<2>(v7); // 2.0
    ap_fixed<10,5> v21 = v8 - v9; // 2.0
    ap_fixed<10,6> v22 = v10 + bit_shift<1>(v8); // 2.0
    ap_fixed<11,4> v23 = v12 + bit_shift<-3>(v13); // 2.0
    ap_fixed<11,5> v24 = v14 - bit_shift<-2>(v14); // 2.0
    ap_fixed<10,6> v25 = v15 - bit_shift<2>(v2); // 2.0
    ap_fixed<11,6> v26 = v7 - bit_shift<1>(v16); // 2.0
    ap_fixed<11,4> v27 = v11 - v7; // 2.0
    ap_fixed<11,4> v28 = v11 - bit_shift<-3>(v17); // 2.0
    ap_fixed<10,6> v29 = v18 - v3; // 2.0
    ap_fixed<12,8> v30 = v19 + bit_shift<3>(v13); // 2.0
    ap_fixed<13,9> v31 = v20 + bit_shift<3>(v21); // 3.0
    ap_fixed<12,7> v32 = v22 - bit_shift<2>(v11); // 3.0
    ap_fixed<12,8> v33 = v25 - bit_shift<2>(v8); // 3.0
    ap_fixed<12,8> v34 = v5 + bit_shift<3>(v27); // 3.0
    ap_fixed<11,7> v35 = v29 - bit_shift<2>(v12); // 3.0
    ap_fixed<13,8> v36 = v32 - bit_shift<2>(v23); // 4.0
    ap_fixed<13,6> v37 = v24 + bit_shift<-3>(v33); // 4.0
    ap_fixed<12,7> v38 = v26 + bit_shift<-1>(v34); // 4.0
    ap_fixed<13,6> v39 = v28 + bit_shift<-2>(v35); // 4.0
    ap_fixed<13,9> v40 = v30 + v34; // 4.0

    model_out[0] = ap_fixed<13,5>(bit_shift<-4>(v31));
    model_out[1] = ap_fixed<13,5>(bit_shift<-3>(v36));
    model_out[2] = ap_fixed<13,5>(bit_shift<-1>(v37));
    model_out[3] = ap_fixed<12,4>(bit_shift<-3>(v38));
    model_out[4] = ap_fixed<13,5>(bit_shift<-1>(v39));
    model_out[5] = ap_fixed<13,5>(bit_shift<-4>(v40));
}



template <typename inp_t, typename out_t>
void einsum_dense18_da_kernel(
    inp_t inp_tpose[48],
    out_t out_tpose[48],
    int l0
) {
    einsum_18_da_0_of_1(&inp_tpose[(0 * 8 + l0) * 6], &out_tpose[(0 * 8 + l0) * 6]);
}

template<typename input_t, typename output_t>
void quantizer_4(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[47]);
}

template<typename input_t, typename output_t>
void quantizer_5(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<5,1,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[47]);
}

template<typename input_t, typename output_t>
void q_einsum_dense_5_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_fixed<9,5,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_fixed<6,2,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void einsum_23_da_0_of_1(inp_t model_inp[6], out_t model_out[6]) { // ap_fixed<9,5> -> ap_fixed<15,7>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<9,5> v2 = model_inp[2]; // 0.0
    ap_fixed<8,4> v3 = model_inp[3]; // 0.0
    ap_fixed<7,3> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<11,5> v6 = v5 - bit_shift<-2>(v5); // 1.0
    ap_fixed<10,6> v7 = v1 + v2; // 1.0
    ap_fixed<11,5> v8 = v3 + bit_shift<-2>(v4); // 1.0
    ap_fixed<10,6> v9 = v2 + bit_shift<1>(v4); // 1.0
    ap_fixed<10,5> v10 = v3 + bit_shift<-1>(v4); // 1.0
    ap_fixed<10,5> v11 = v0 + bit_shift<-1>(v3); // 1.0
    ap_fixed<9,5> v12 = v0 + v5; // 1.0
    ap_fixed<11,7> v13 = v1 + bit_shift<1>(v2); // 1.0
    ap_fixed<11,5> v14 = v1 - bit_shift<-2>(v0); // 1.0
    ap_fixed<11,6> v15 = v2 + bit_shift<-1>(v3); // 1.0
    ap_fixed<10,6> v16 = v4 + bit_shift<1>(v5); // 1.0
    ap_fixed<11,6> v17 = v2 - bit_shift<-1>(v3); // 1.0
    ap_fixed<13,5> v18 = v5 - bit_shift<-2>(v6); // 2.0
    ap_fixed<11,7> v19 = v7 - bit_shift<2>(v8); // 2.0
    ap_fixed<11,5> v20 = v10 - bit_shift<-1>(v11); // 2.0
    ap_fixed<12,7> v21 = v12 + bit_shift<-1>(v13); // 2.0
    ap_fixed<12,6> v22 = v14 - bit_shift<-1>(v15); // 2.0
    ap_fixed<13,9> v23 = v16 - bit_shift<4>(v5); // 2.0
    ap_fixed<10,6> v24 = v5 + bit_shift<1>(v10); // 2.0
    ap_fixed<12,8> v25 = v12 + bit_shift<2>(v17); // 2.0
    ap_fixed<11,5> v26 = v6 - bit_shift<-1>(v1); // 2.0
    ap_fixed<12,5> v27 = v10 + bit_shift<-2>(v10); // 2.0
    ap_fixed<13,6> v28 = v17 + bit_shift<-3>(v13); // 2.0
    ap_fixed<13,9> v29 = v19 - bit_shift<2>(v9); // 3.0
    ap_fixed<14,8> v30 = v20 - bit_shift<1>(v21); // 3.0
    ap_fixed<13,7> v31 = v22 + bit_shift<-2>(v23); // 3.0
    ap_fixed<14,10> v32 = v24 + bit_shift<2>(v25); // 3.0
    ap_fixed<13,7> v33 = v26 - bit_shift<1>(v27); // 3.0
    ap_fixed<14,6> v34 = v18 + bit_shift<-1>(v28); // 3.0
    ap_fixed<14,6> v35 = v18 + bit_shift<-4>(v29); // 4.0
    ap_fixed<15,9> v36 = v30 - v31; // 4.0
    ap_fixed<15,9> v37 = v33 - bit_shift<2>(v34); // 4.0
    ap_fixed<15,7> v38 = v35 - bit_shift<-2>(v36); // 5.0
    ap_fixed<15,11> v39 = v32 + bit_shift<2>(v36); // 5.0

    model_out[0] = ap_fixed<15,7>(v38);
    model_out[1] = ap_fixed<15,7>(-bit_shift<-2>(v36));
    model_out[2] = ap_fixed<15,7>(bit_shift<-4>(v39));
    model_out[3] = ap_fixed<15,7>(bit_shift<-2>(v37));
    model_out[4] = ap_fixed<13,5>(bit_shift<-2>(v33));
    model_out[5] = ap_fixed<14,6>(bit_shift<-2>(v30));
}



template <typename inp_t, typename out_t>
void einsum_dense23_da_kernel(
    inp_t inp_tpose[48],
    out_t out_tpose[48],
    int l0
) {
    einsum_23_da_0_of_1(&inp_tpose[(0 * 8 + l0) * 6], &out_tpose[(0 * 8 + l0) * 6]);
}

template<typename input_t, typename output_t>
void q_global_average_pooling1d_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void dense_da_28(inp_t model_inp[6], out_t model_out[3]) { // ap_ufixed<6,2> -> ap_fixed<12,4>
    #pragma HLS INLINE
  ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_0 = model_inp[0];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_1 = model_inp[1];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_2 = model_inp[2];
    ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_3 = model_inp[3];
    ap_ufixed<4, 0, AP_RND, AP_WRAP> model_inp_q_4 = model_inp[4];
    ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_5 = model_inp[5];

    ap_ufixed<5,1> v0 = model_inp_q_0; // 0.0
    ap_ufixed<6,2> v1 = model_inp_q_1; // 0.0
    ap_ufixed<6,2> v2 = model_inp_q_2; // 0.0
    ap_ufixed<5,1> v3 = model_inp_q_3; // 0.0
    ap_ufixed<4,0> v4 = model_inp_q_4; // 0.0
    ap_ufixed<5,1> v5 = model_inp_q_5; // 0.0
    ap_ufixed<6,1> v6 = v4 + bit_shift<-1>(v5); // 1.0
    ap_ufixed<10,6> v7 = v0 + bit_shift<3>(v1); // 1.0
    ap_fixed<7,3> v8 = v1 - v2; // 1.0
    ap_ufixed<7,1> v9 = v4 + bit_shift<-2>(v4); // 1.0
    ap_fixed<7,2> v10 = v3 - bit_shift<-1>(v4); // 1.0
    ap_fixed<6,2> v11 = v3 - v5; // 1.0
    ap_ufixed<7,3> v12 = v4 + v1; // 1.0
    ap_ufixed<6,2> v13 = v3 + v5; // 1.0
    ap_ufixed<10,2> v14 = v6 + bit_shift<-4>(v7); // 2.0
    ap_fixed<9,5> v15 = v8 - bit_shift<2>(v0); // 2.0
    ap_fixed<8,3> v16 = v10 + bit_shift<-1>(v8); // 2.0
    ap_fixed<11,7> v17 = v7 + v11; // 2.0
    ap_fixed<10,6> v18 = v8 + bit_shift<2>(v12); // 2.0
    ap_ufixed<10,3> v19 = v2 + bit_shift<-3>(v13); // 2.0
    ap_fixed<11,7> v20 = v7 + bit_shift<2>(v11); // 2.0
    ap_fixed<10,5> v21 = v15 - bit_shift<1>(v9); // 3.0
    ap_fixed<11,5> v22 = v16 - bit_shift<-2>(v17); // 3.0
    ap_fixed<11,7> v23 = v18 + bit_shift<3>(v19); // 3.0
    ap_fixed<12,4> v24 = v14 + bit_shift<-3>(v21); // 4.0
    ap_fixed<12,8> v25 = v23 - bit_shift<1>(v20); // 4.0

    model_out[0] = ap_fixed<12,4>(v24);
    model_out[1] = ap_fixed<11,3>(bit_shift<-2>(v22));
    model_out[2] = ap_fixed<12,4>(bit_shift<-4>(v25));
}

} // namespace nnet

#endif
