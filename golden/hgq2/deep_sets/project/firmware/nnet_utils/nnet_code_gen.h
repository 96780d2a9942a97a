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
void q_dense_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_ufixed<7,3,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void dense_da_15(inp_t model_inp[6], out_t model_out[6]) { // ap_ufixed<7,3> -> ap_fixed<13,5>
    #pragma HLS INLINE

    ap_ufixed<7,3> v0 = model_inp[0]; // 0.0
    ap_ufixed<7,3> v1 = model_inp[1]; // 0.0
    ap_ufixed<7,3> v2 = model_inp[2]; // 0.0
    ap_ufixed<7,3> v3 = model_inp[3]; // 0.0
    ap_ufixed<6,2> v4 = model_inp[4]; // 0.0
    ap_ufixed<7,3> v5 = model_inp[5]; // 0.0
    ap_fixed<8,4> v6 = v3 - v5; // 1.0
    ap_fixed<8,4> v7 = v0 - v2; // 1.0
    ap_fixed<8,4> v8 = v3 - v4; // 1.0
    ap_ufixed<8,4> v9 = v1 + v5; // 1.0
    ap_ufixed<8,3> v10 = v4 + bit_shift<-1>(v5); // 1.0
    ap_fixed<10,4> v11 = v0 - bit_shift<-2>(v0); // 1.0
    ap_ufixed<8,4> v12 = v0 + bit_shift<1>(v4); // 1.0
    ap_ufixed<9,4> v13 = v3 + bit_shift<-1>(v4); // 1.0
    ap_fixed<9,5> v14 = v1 - bit_shift<1>(v2); // 1.0
    ap_ufixed<9,5> v15 = v5 + bit_shift<1>(v0); // 1.0
    ap_fixed<8,4> v16 = v2 - v1; // 1.0
    ap_fixed<10,6> v17 = v6 - bit_shift<1>(v7); // 2.0
    ap_fixed<11,4> v18 = v4 - bit_shift<-3>(v8); // 2.0
    ap_fixed<11,6> v19 = v10 + bit_shift<1>(v11); // 2.0
    ap_fixed<10,6> v20 = v9 - bit_shift<2>(v2); // 2.0
    ap_ufixed<10,4> v21 = v4 + bit_shift<-1>(v13); // 2.0
    ap_fixed<9,5> v22 = v6 - v4; // 2.0
    ap_fixed<10,6> v23 = v6 + v14; // 2.0
    ap_fixed<11,5> v24 = v11 - bit_shift<-1>(v14); // 2.0
    ap_fixed<11,7> v25 = v15 + bit_shift<2>(v16); // 2.0
    ap_fixed<11,7> v26 = v7 + bit_shift<2>(v8); // 2.0
    ap_fixed<11,4> v27 = v18 - bit_shift<-3>(v9); // 3.0
    ap_fixed<11,7> v28 = v20 - v12; // 3.0
    ap_fixed<13,6> v29 = v9 + bit_shift<-3>(v17); // 3.0
    ap_fixed<12,8> v30 = v22 - bit_shift<2>(v23); // 3.0
    ap_fixed<12,6> v31 = v24 - bit_shift<1>(v6); // 3.0
    ap_fixed<11,7> v32 = v26 - v8; // 3.0
    ap_fixed<13,7> v33 = v17 + bit_shift<1>(v27); // 4.0
    ap_fixed<13,6> v34 = v19 + bit_shift<-3>(v28); // 4.0
    ap_fixed<13,6> v35 = v29 - v21; // 4.0
    ap_fixed<13,7> v36 = v21 + v31; // 4.0
    ap_fixed<13,8> v37 = v25 + bit_shift<-1>(v32); // 4.0

    model_out[0] = ap_fixed<13,5>(bit_shift<-2>(v33));
    model_out[1] = ap_fixed<13,5>(bit_shift<-1>(v34));
    model_out[2] = ap_fixed<13,5>(bit_shift<-1>(v35));
    model_out[3] = ap_fixed<12,4>(bit_shift<-4>(v30));
    model_out[4] = ap_fixed<13,5>(bit_shift<-2>(v36));
    model_out[5] = ap_fixed<13,5>(bit_shift<-3>(v37));
}
template<class data_T, typename CONFIG_T>
class fill_buffer_15 : public nnet::FillConv1DBuffer<data_T, CONFIG_T> {
    public:
    static void fill_buffer(
        data_T data[CONFIG_T::in_width * CONFIG_T::n_chan],
        data_T buffer[CONFIG_T::n_pixels][CONFIG_T::filt_width * CONFIG_T::n_chan],
        const unsigned partition
    ) {
        if (partition ==   0) {
            buffer[0][0] =    data[0]; buffer[0][1] =    data[1]; buffer[0][2] =    data[2]; buffer[0][3] =    data[3]; buffer[0][4] =    data[4]; buffer[0][5] =    data[5];
            buffer[1][0] =    data[6]; buffer[1][1] =    data[7]; buffer[1][2] =    data[8]; buffer[1][3] =    data[9]; buffer[1][4] =   data[10]; buffer[1][5] =   data[11];
            buffer[2][0] =   data[12]; buffer[2][1] =   data[13]; buffer[2][2] =   data[14]; buffer[2][3] =   data[15]; buffer[2][4] =   data[16]; buffer[2][5] =   data[17];
            buffer[3][0] =   data[18]; buffer[3][1] =   data[19]; buffer[3][2] =   data[20]; buffer[3][3] =   data[21]; buffer[3][4] =   data[22]; buffer[3][5] =   data[23];
            buffer[4][0] =   data[24]; buffer[4][1] =   data[25]; buffer[4][2] =   data[26]; buffer[4][3] =   data[27]; buffer[4][4] =   data[28]; buffer[4][5] =   data[29];
            buffer[5][0] =   data[30]; buffer[5][1] =   data[31]; buffer[5][2] =   data[32]; buffer[5][3] =   data[33]; buffer[5][4] =   data[34]; buffer[5][5] =   data[35];
            buffer[6][0] =   data[36]; buffer[6][1] =   data[37]; buffer[6][2] =   data[38]; buffer[6][3] =   data[39]; buffer[6][4] =   data[40]; buffer[6][5] =   data[41];
            buffer[7][0] =   data[42]; buffer[7][1] =   data[43]; buffer[7][2] =   data[44]; buffer[7][3] =   data[45]; buffer[7][4] =   data[46]; buffer[7][5] =   data[47];

        }
    }
};

template<typename input_t, typename output_t>
void q_global_average_pooling1d_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[31]);
    out[32] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[32]);
    out[33] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[33]);
    out[34] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[34]);
    out[35] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[35]);
    out[36] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[36]);
    out[37] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[37]);
    out[38] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[38]);
    out[39] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[39]);
    out[40] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[40]);
    out[41] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[41]);
    out[42] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[42]);
    out[43] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[43]);
    out[44] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[44]);
    out[45] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[45]);
    out[46] = ap_ufixed<5,1,AP_RND,AP_WRAP>(inp[46]);
    out[47] = ap_ufixed<6,2,AP_RND,AP_WRAP>(inp[47]);
}
template <typename inp_t, typename out_t>
void dense_da_11(inp_t model_inp[6], out_t model_out[3]) { // ap_ufixed<5,1> -> ap_fixed<12,4>
    #pragma HLS INLINE
  ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_0 = model_inp[0];
    ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_1 = model_inp[1];
    ap_ufixed<4, 0, AP_RND, AP_WRAP> model_inp_q_2 = model_inp[2];
    ap_ufixed<4, 0, AP_RND, AP_WRAP> model_inp_q_3 = model_inp[3];
    ap_ufixed<4, 0, AP_RND, AP_WRAP> model_inp_q_4 = model_inp[4];
    ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_5 = model_inp[5];

    ap_ufixed<5,1> v0 = model_inp_q_0; // 0.0
    ap_ufixed<5,1> v1 = model_inp_q_1; // 0.0
    ap_ufixed<4,0> v2 = model_inp_q_2; // 0.0
    ap_ufixed<4,0> v3 = model_inp_q_3; // 0.0
    ap_ufixed<4,0> v4 = model_inp_q_4; // 0.0
    ap_ufixed<5,1> v5 = model_inp_q_5; // 0.0
    ap_fixed<8,4> v6 = v3 - bit_shift<3>(v4); // 1.0
    ap_fixed<6,2> v7 = v0 - bit_shift<1>(v4); // 1.0
    ap_ufixed<6,1> v8 = v3 + bit_shift<-1>(v5); // 1.0
    ap_fixed<7,1> v9 = v2 - bit_shift<-2>(v2); // 1.0
    ap_ufixed<9,5> v10 = v5 + bit_shift<3>(v0); // 1.0
    ap_ufixed<6,2> v11 = v0 + v4; // 1.0
    ap_ufixed<8,1> v12 = v2 + bit_shift<-3>(v1); // 1.0
    ap_ufixed<10,6> v13 = v5 + bit_shift<4>(v0); // 1.0
    ap_ufixed<6,2> v14 = v1 + v2; // 1.0
    ap_fixed<10,6> v15 = v6 - bit_shift<3>(v5); // 2.0
    ap_fixed<8,3> v16 = v1 - bit_shift<-1>(v7); // 2.0
    ap_fixed<8,3> v17 = v8 - bit_shift<2>(v9); // 2.0
    ap_fixed<10,6> v18 = v10 - bit_shift<1>(v11); // 2.0
    ap_fixed<9,5> v19 = v6 + bit_shift<2>(v9); // 2.0
    ap_ufixed<10,3> v20 = v8 + bit_shift<-3>(v13); // 2.0
    ap_fixed<8,4> v21 = v7 + v14; // 2.0
    ap_fixed<10,5> v22 = v16 + bit_shift<1>(v17); // 3.0
    ap_fixed<10,6> v23 = v19 - bit_shift<4>(v12); // 3.0
    ap_fixed<12,5> v24 = v16 + v20; // 3.0
    ap_fixed<11,7> v25 = v15 + bit_shift<1>(v22); // 4.0
    ap_fixed<11,7> v26 = v18 + v23; // 4.0
    ap_fixed<12,5> v27 = v24 - bit_shift<-3>(v21); // 4.0

    model_out[0] = ap_fixed<11,3>(bit_shift<-4>(v25));
    model_out[1] = ap_fixed<11,3>(bit_shift<-4>(v26));
    model_out[2] = ap_fixed<12,4>(bit_shift<-1>(v27));
}

} // namespace nnet

#endif
