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


template <typename inp_t, typename out_t, typename DUMMY> struct dense_da_wrapper_3 {
static void dense(inp_t inp[8], out_t out[2], void *weights=nullptr, void *biases=nullptr) {
    dense_da_3(inp, out);
}
};template <typename inp_t, typename out_t>
void dense_da_7(inp_t model_inp[18], out_t model_out[3]) { // ap_ufixed<7,3> -> ap_fixed<14,6>
    #pragma HLS INLINE

    ap_ufixed<7,3> v0 = model_inp[0]; // 0.0
    ap_ufixed<7,3> v1 = model_inp[1]; // 0.0
    ap_ufixed<7,3> v2 = model_inp[2]; // 0.0
    ap_ufixed<7,3> v3 = model_inp[3]; // 0.0
    ap_ufixed<7,3> v4 = model_inp[4]; // 0.0
    ap_ufixed<7,3> v5 = model_inp[5]; // 0.0
    ap_ufixed<7,3> v6 = model_inp[6]; // 0.0
    ap_ufixed<7,3> v7 = model_inp[7]; // 0.0
    ap_ufixed<7,3> v8 = model_inp[8]; // 0.0
    ap_ufixed<7,3> v9 = model_inp[9]; // 0.0
    ap_ufixed<7,3> v10 = model_inp[10]; // 0.0
    ap_ufixed<7,3> v11 = model_inp[11]; // 0.0
    ap_ufixed<7,3> v12 = model_inp[12]; // 0.0
    ap_ufixed<7,3> v13 = model_inp[13]; // 0.0
    ap_ufixed<7,3> v14 = model_inp[14]; // 0.0
    ap_ufixed<7,3> v15 = model_inp[15]; // 0.0
    ap_ufixed<7,3> v16 = model_inp[16]; // 0.0
    ap_ufixed<7,3> v17 = model_inp[17]; // 0.0
    ap_ufixed<9,5> v18 = v11 + bit_shift<1>(v14); // 1.0
    ap_ufixed<8,4> v19 = v12 + v3; // 1.0
    ap_ufixed<8,4> v20 = v0 + v6; // 1.0
    ap_ufixed<8,4> v21 = v4 + v5; // 1.0
    ap_ufixed<8,4> v22 = v13 + v9; // 1.0
    ap_fixed<8,4> v23 = v2 - v3; // 1.0
    ap_ufixed<8,4> v24 = v16 + v15; // 1.0
    ap_fixed<8,4> v25 = v8 - v12; // 1.0
    ap_fixed<9,4> v26 = v7 - bit_shift<-1>(v17); // 1.0
    ap_fixed<11,4> v27 = v14 - bit_shift<-3>(v5); // 1.0
    ap_ufixed<10,6> v28 = v16 + bit_shift<2>(v11); // 1.0
    ap_fixed<8,4> v29 = v4 - v13; // 1.0
    ap_ufixed<9,5> v30 = v1 + bit_shift<1>(v5); // 1.0
    ap_ufixed<10,6> v31 = v10 + bit_shift<2>(v10); // 1.0
    ap_ufixed<9,4> v32 = v16 + bit_shift<-1>(v12); // 1.0
    ap_fixed<10,6> v33 = v18 - bit_shift<1>(v13); // 2.0
    ap_ufixed<10,4> v34 = v8 + bit_shift<-2>(v20); // 2.0
    ap_fixed<12,5> v35 = v21 - bit_shift<-3>(v22); // 2.0
    ap_fixed<12,5> v36 = v0 + bit_shift<-3>(v23); // 2.0
    ap_ufixed<10,6> v37 = v21 + bit_shift<1>(v24); // 2.0
    ap_fixed<10,6> v38 = v25 + bit_shift<1>(v26); // 2.0
    ap_fixed<12,6> v39 = v25 + bit_shift<1>(v27); // 2.0
    ap_fixed<9,5> v40 = v29 - v14; // 2.0
    ap_fixed<10,5> v41 = v15 - bit_shift<-1>(v30); // 2.0
    ap_fixed<9,5> v42 = v9 - v29; // 2.0
    ap_fixed<10,6> v43 = v11 + bit_shift<1>(v26); // 2.0
    ap_fixed<12,8> v44 = v31 + bit_shift<3>(v23); // 2.0
    ap_fixed<10,6> v45 = v23 + bit_shift<1>(v32); // 2.0
    ap_fixed<11,7> v46 = v33 - bit_shift<1>(v19); // 3.0
    ap_fixed<13,6> v47 = v34 + v35; // 3.0
    ap_fixed<12,6> v48 = v10 + bit_shift<1>(v36); // 3.0
    ap_fixed<12,7> v49 = v37 + bit_shift<-1>(v38); // 3.0
    ap_fixed<12,7> v50 = v28 + bit_shift<-1>(v40); // 3.0
    ap_fixed<11,6> v51 = v41 - v42; // 3.0
    ap_fixed<12,8> v52 = v44 - bit_shift<1>(v45); // 3.0
    ap_fixed<12,6> v53 = v34 + v41; // 3.0
    ap_fixed<14,9> v54 = v46 + bit_shift<2>(v47); // 4.0
    ap_fixed<13,7> v55 = v48 + bit_shift<-1>(v49); // 4.0
    ap_fixed<13,7> v56 = v39 + bit_shift<-1>(v50); // 4.0
    ap_fixed<11,6> v57 = v51 + bit_shift<-1>(v43); // 4.0
    ap_fixed<14,10> v58 = v52 - bit_shift<3>(v53); // 4.0
    ap_fixed<14,9> v59 = v54 - bit_shift<1>(v55); // 5.0
    ap_fixed<14,8> v60 = v48 + v56; // 5.0
    ap_fixed<14,9> v61 = v57 + bit_shift<-1>(v58); // 5.0
    ap_fixed<14,8> v62 = v60 - v57; // 6.0

    model_out[0] = ap_fixed<14,6>(bit_shift<-3>(v59));
    model_out[1] = ap_fixed<14,6>(bit_shift<-2>(v62));
    model_out[2] = ap_fixed<14,6>(bit_shift<-3>(v61));
}


template <typename inp_t, typename out_t, typename DUMMY> struct dense_da_wrapper_7 {
static void dense(inp_t inp[18], out_t out[3], void *weights=nullptr, void *biases=nullptr) {
    dense_da_7(inp, out);
}
};
} // namespace nnet

#endif
