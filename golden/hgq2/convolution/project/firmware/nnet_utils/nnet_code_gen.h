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

template<typename input_t, typename output_t>
void q_conv2d_iq(input_t *inp, output_t *out) {
    #pragma HLS INLINE

    out[0] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[0]);
    out[1] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[1]);
    out[2] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[2]);
    out[3] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[3]);
    out[4] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[4]);
    out[5] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[5]);
    out[6] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[6]);
    out[7] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[7]);
    out[8] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[8]);
    out[9] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[9]);
    out[10] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[10]);
    out[11] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[11]);
    out[12] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[12]);
    out[13] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[13]);
    out[14] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[14]);
    out[15] = ap_fixed<7,3,AP_RND,AP_WRAP>(inp[15]);
    out[16] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[16]);
    out[17] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[17]);
    out[18] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[18]);
    out[19] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[19]);
    out[20] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[20]);
    out[21] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[21]);
    out[22] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[22]);
    out[23] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[23]);
    out[24] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[24]);
    out[25] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[25]);
    out[26] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[26]);
    out[27] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[27]);
    out[28] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[28]);
    out[29] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[29]);
    out[30] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[30]);
    out[31] = ap_fixed<8,4,AP_RND,AP_WRAP>(inp[31]);
}
template <typename inp_t, typename out_t>
void dense_da_3(inp_t model_inp[8], out_t model_out[2]) { // ap_fixed<8,4> -> ap_fixed<14,6>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<8,4> v2 = model_inp[2]; // 0.0
    ap_fixed<8,4> v3 = model_inp[3]; // 0.0
    ap_fixed<8,4> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<8,4> v6 = model_inp[6]; // 0.0
    ap_fixed<8,4> v7 = model_inp[7]; // 0.0
    ap_fixed<10,6> v8 = v1 + bit_shift<1>(v3); // 1.0
    ap_fixed<10,6> v9 = v6 - bit_shift<1>(v7); // 1.0
    ap_fixed<9,5> v10 = v2 - v5; // 1.0
    ap_fixed<10,6> v11 = v2 + bit_shift<1>(v7); // 1.0
    ap_fixed<10,6> v12 = v0 + bit_shift<1>(v4); // 1.0
    ap_fixed<9,5> v13 = v1 + v3; // 1.0
    ap_fixed<11,5> v14 = v7 + bit_shift<-2>(v5); // 1.0
    ap_fixed<12,6> v15 = v8 - bit_shift<-2>(v4); // 2.0
    ap_fixed<11,7> v16 = v9 + v8; // 2.0
    ap_fixed<11,7> v17 = v9 + v10; // 2.0
    ap_fixed<13,9> v18 = v11 + bit_shift<3>(v10); // 2.0
    ap_fixed<13,6> v19 = v13 - bit_shift<-3>(v12); // 2.0
    ap_fixed<12,5> v20 = v14 + bit_shift<-3>(v13); // 2.0
    ap_fixed<13,7> v21 = v15 - bit_shift<-2>(v16); // 3.0
    ap_fixed<13,9> v22 = v18 - bit_shift<2>(v12); // 3.0
    ap_fixed<13,6> v23 = v19 - v20; // 3.0
    ap_fixed<14,8> v24 = v21 - v17; // 4.0
    ap_fixed<14,10> v25 = v22 + bit_shift<3>(v23); // 4.0

    model_out[0] = ap_fixed<14,6>(bit_shift<-2>(v24));
    model_out[1] = ap_fixed<14,6>(bit_shift<-4>(v25));
}
template<class data_T, typename CONFIG_T>
class fill_buffer_3 : public nnet::FillConv2DBuffer<data_T, CONFIG_T> {
    public:
    static void fill_buffer(
        data_T data[CONFIG_T::in_height * CONFIG_T::in_width * CONFIG_T::n_chan],
        data_T buffer[CONFIG_T::n_pixels][CONFIG_T::filt_height * CONFIG_T::filt_width * CONFIG_T::n_chan],
        const unsigned partition
    ) {
        if (partition ==   0) {
            buffer[0][0] =    data[0]; buffer[0][1] =    data[1]; buffer[0][2] =    data[2]; buffer[0][3] =    data[3]; buffer[0][4] =    data[8]; buffer[0][5] =    data[9]; buffer[0][6] =   data[10]; buffer[0][7] =   data[11];
            buffer[1][0] =    data[2]; buffer[1][1] =    data[3]; buffer[1][2] =    data[4]; buffer[1][3] =    data[5]; buffer[1][4] =   data[10]; buffer[1][5] =   data[11]; buffer[1][6] =   data[12]; buffer[1][7] =   data[13];
            buffer[2][0] =    data[4]; buffer[2][1] =    data[5]; buffer[2][2] =    data[6]; buffer[2][3] =    data[7]; buffer[2][4] =   data[12]; buffer[2][5] =   data[13]; buffer[2][6] =   data[14]; buffer[2][7] =   data[15];
            buffer[3][0] =    data[8]; buffer[3][1] =    data[9]; buffer[3][2] =   data[10]; buffer[3][3] =   data[11]; buffer[3][4] =   data[16]; buffer[3][5] =   data[17]; buffer[3][6] =   data[18]; buffer[3][7] =   data[19];
            buffer[4][0] =   data[10]; buffer[4][1] =   data[11]; buffer[4][2] =   data[12]; buffer[4][3] =   data[13]; buffer[4][4] =   data[18]; buffer[4][5] =   data[19]; buffer[4][6] =   data[20]; buffer[4][7] =   data[21];
            buffer[5][0] =   data[12]; buffer[5][1] =   data[13]; buffer[5][2] =   data[14]; buffer[5][3] =   data[15]; buffer[5][4] =   data[20]; buffer[5][5] =   data[21]; buffer[5][6] =   data[22]; buffer[5][7] =   data[23];
            buffer[6][0] =   data[16]; buffer[6][1] =   data[17]; buffer[6][2] =   data[18]; buffer[6][3] =   data[19]; buffer[6][4] =   data[24]; buffer[6][5] =   data[25]; buffer[6][6] =   data[26]; buffer[6][7] =   data[27];
            buffer[7][0] =   data[18]; buffer[7][1] =   data[19]; buffer[7][2] =   data[20]; buffer[7][3] =   data[21]; buffer[7][4] =   data[26]; buffer[7][5] =   data[27]; buffer[7][6] =   data[28]; buffer[7][7] =   data[29];
            buffer[8][0] =   data[20]; buffer[8][1] =   data[21]; buffer[8][2] =   data[22]; buffer[8][3] =   data[23]; buffer[8][4] =   data[28]; buffer[8][5] =   data[29]; buffer[8][6] =   data[30]; buffer[8][7] =   data[31];

        }
    }
};
template <typename inp_t, typename out_t>
void dense_da_7(inp_t model_inp[18], out_t model_out[3]) { // ap_ufixed<7,3> -> ap_fixed<14,6>
    #pragma HLS INLINE
  ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_0 = model_inp[0];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_1 = model_inp[1];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_2 = model_inp[2];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_3 = model_inp[3];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_4 = model_inp[4];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_5 = model_inp[5];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_6 = model_inp[6];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_7 = model_inp[7];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_8 = model_inp[8];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_9 = model_inp[9];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_10 = model_inp[10];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_11 = model_inp[11];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_12 = model_inp[12];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_13 = model_inp[13];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_14 = model_inp[14];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_15 = model_inp[15];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_16 = model_inp[16];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_17 = model_inp[17];

    ap_ufixed<7,3> v0 = model_inp_q_0; // 0.0
    ap_ufixed<7,3> v1 = model_inp_q_1; // 0.0
    ap_ufixed<6,2> v2 = model_inp_q_2; // 0.0
    ap_ufixed<7,3> v3 = model_inp_q_3; // 0.0
    ap_ufixed<7,3> v4 = model_inp_q_4; // 0.0
    ap_ufixed<7,3> v5 = model_inp_q_5; // 0.0
    ap_ufixed<7,3> v6 = model_inp_q_6; // 0.0
    ap_ufixed<7,3> v7 = model_inp_q_7; // 0.0
    ap_ufixed<6,2> v8 = model_inp_q_8; // 0.0
    ap_ufixed<7,3> v9 = model_inp_q_9; // 0.0
    ap_ufixed<7,3> v10 = model_inp_q_10; // 0.0
    ap_ufixed<7,3> v11 = model_inp_q_11; // 0.0
    ap_ufixed<7,3> v12 = model_inp_q_12; // 0.0
    ap_ufixed<7,3> v13 = model_inp_q_13; // 0.0
    ap_ufixed<6,2> v14 = model_inp_q_14; // 0.0
    ap_ufixed<7,3> v15 = model_inp_q_15; // 0.0
    ap_ufixed<7,3> v16 = model_inp_q_16; // 0.0
    ap_ufixed<7,3> v17 = model_inp_q_17; // 0.0
    ap_fixed<8,4> v18 = v0 - v4; // 1.0
    ap_ufixed<8,3> v19 = v14 + bit_shift<-1>(v11); // 1.0
    ap_fixed<8,4> v20 = v8 - v12; // 1.0
    ap_ufixed<8,4> v21 = v3 + v15; // 1.0
    ap_ufixed<8,4> v22 = v13 + v12; // 1.0
    ap_fixed<8,4> v23 = v2 - v3; // 1.0
    ap_fixed<10,4> v24 = v5 - bit_shift<-2>(v5); // 1.0
    ap_ufixed<8,4> v25 = v9 + v13; // 1.0
    ap_fixed<9,4> v26 = v7 - bit_shift<-1>(v17); // 1.0
    ap_fixed<9,5> v27 = v1 - bit_shift<1>(v15); // 1.0
    ap_fixed<11,4> v28 = v11 - bit_shift<-3>(v14); // 1.0
    ap_ufixed<8,4> v29 = v14 + v0; // 1.0
    ap_ufixed<9,5> v30 = v4 + bit_shift<1>(v16); // 1.0
    ap_ufixed<10,4> v31 = v4 + bit_shift<-2>(v13); // 1.0
    ap_ufixed<10,6> v32 = v10 + bit_shift<2>(v10); // 1.0
    ap_fixed<9,5> v33 = v6 + v18; // 2.0
    ap_fixed<11,5> v34 = v19 - bit_shift<-2>(v20); // 2.0
    ap_fixed<10,5> v35 = v18 + bit_shift<-1>(v22); // 2.0
    ap_fixed<11,5> v36 = v10 + bit_shift<-2>(v23); // 2.0
    ap_fixed<10,5> v37 = v16 - bit_shift<1>(v24); // 2.0
    ap_fixed<10,6> v38 = v25 + bit_shift<1>(v26); // 2.0
    ap_fixed<11,6> v39 = v27 + bit_shift<1>(v24); // 2.0
    ap_fixed<10,6> v40 = v11 + bit_shift<1>(v26); // 2.0
    ap_fixed<13,6> v41 = v28 + v29; // 2.0
    ap_fixed<11,7> v42 = v30 + bit_shift<2>(v20); // 2.0
    ap_fixed<11,7> v43 = v32 - bit_shift<1>(v12); // 2.0
    ap_fixed<10,5> v44 = v23 + bit_shift<-1>(v27); // 2.0
    ap_fixed<10,4> v45 = v8 + bit_shift<-2>(v33); // 3.0
    ap_fixed<12,6> v46 = v34 - v21; // 3.0
    ap_fixed<13,6> v47 = v35 + bit_shift<-1>(v36); // 3.0
    ap_fixed<12,6> v48 = v37 + bit_shift<-2>(v38); // 3.0
    ap_fixed<12,7> v49 = v39 + bit_shift<1>(v36); // 3.0
    ap_fixed<11,6> v50 = v25 - bit_shift<-1>(v40); // 3.0
    ap_fixed<12,8> v51 = v42 - bit_shift<2>(v31); // 3.0
    ap_fixed<13,9> v52 = v43 + bit_shift<3>(v44); // 3.0
    ap_fixed<12,6> v53 = v37 + bit_shift<-1>(v44); // 3.0
    ap_fixed<12,5> v54 = v45 + bit_shift<-1>(v46); // 4.0
    ap_fixed<13,6> v55 = v47 + bit_shift<-1>(v48); // 4.0
    ap_fixed<13,8> v56 = v49 + bit_shift<1>(v50); // 4.0
    ap_fixed<13,6> v57 = v41 + bit_shift<-3>(v51); // 4.0
    ap_fixed<13,9> v58 = v52 - bit_shift<1>(v50); // 4.0
    ap_fixed<12,6> v59 = v53 + bit_shift<1>(v45); // 4.0
    ap_fixed<14,7> v60 = v54 - v55; // 5.0
    ap_fixed<14,9> v61 = v56 + bit_shift<2>(v57); // 5.0
    ap_fixed<14,10> v62 = v58 - bit_shift<2>(v59); // 5.0

    model_out[0] = ap_fixed<14,6>(bit_shift<-1>(v60));
    model_out[1] = ap_fixed<14,6>(bit_shift<-3>(v61));
    model_out[2] = ap_fixed<14,6>(bit_shift<-4>(v62));
}

} // namespace nnet

#endif
