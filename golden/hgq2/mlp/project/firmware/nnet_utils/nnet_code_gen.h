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
void dense_da_3(inp_t model_inp[16], out_t model_out[12]) { // ap_fixed<8,4> -> ap_fixed<15,7>
    #pragma HLS INLINE

    ap_fixed<8,4> v0 = model_inp[0]; // 0.0
    ap_fixed<8,4> v1 = model_inp[1]; // 0.0
    ap_fixed<8,4> v2 = model_inp[2]; // 0.0
    ap_fixed<8,4> v3 = model_inp[3]; // 0.0
    ap_fixed<8,4> v4 = model_inp[4]; // 0.0
    ap_fixed<8,4> v5 = model_inp[5]; // 0.0
    ap_fixed<8,4> v6 = model_inp[6]; // 0.0
    ap_fixed<8,4> v7 = model_inp[7]; // 0.0
    ap_fixed<8,4> v8 = model_inp[8]; // 0.0
    ap_fixed<8,4> v9 = model_inp[9]; // 0.0
    ap_fixed<8,4> v10 = model_inp[10]; // 0.0
    ap_fixed<8,4> v11 = model_inp[11]; // 0.0
    ap_fixed<8,4> v12 = model_inp[12]; // 0.0
    ap_fixed<8,4> v13 = model_inp[13]; // 0.0
    ap_fixed<8,4> v14 = model_inp[14]; // 0.0
    ap_fixed<8,4> v15 = model_inp[15]; // 0.0
    ap_fixed<10,6> v16 = v5 + bit_shift<1>(v8); // 1.0
    ap_fixed<12,8> v17 = v9 + bit_shift<3>(v14); // 1.0
    ap_fixed<9,5> v18 = v5 - v12; // 1.0
    ap_fixed<9,5> v19 = v1 - v3; // 1.0
    ap_fixed<9,5> v20 = v9 + v11; // 1.0
    ap_fixed<9,5> v21 = v10 + v12; // 1.0
    ap_fixed<9,5> v22 = v2 - v8; // 1.0
    ap_fixed<11,5> v23 = v13 - bit_shift<-2>(v13); // 1.0
    ap_fixed<9,5> v24 = v4 - v6; // 1.0
    ap_fixed<9,5> v25 = v11 - v15; // 1.0
    ap_fixed<10,6> v26 = v7 - bit_shift<1>(v14); // 1.0
    ap_fixed<11,5> v27 = v0 + bit_shift<-2>(v10); // 1.0
    ap_fixed<9,5> v28 = v6 - v14; // 1.0
    ap_fixed<9,5> v29 = v4 + v7; // 1.0
    ap_fixed<9,5> v30 = v0 + v8; // 1.0
    ap_fixed<9,5> v31 = v1 - v13; // 1.0
    ap_fixed<11,7> v32 = v5 + bit_shift<2>(v14); // 1.0
    ap_fixed<9,5> v33 = v9 + v10; // 1.0
    ap_fixed<10,6> v34 = v11 + bit_shift<1>(v14); // 1.0
    ap_fixed<9,5> v35 = v0 - v8; // 1.0
    ap_fixed<9,5> v36 = v2 + v4; // 1.0
    ap_fixed<9,5> v37 = v6 - v10; // 1.0
    ap_fixed<12,8> v38 = v1 - bit_shift<3>(v9); // 1.0
    ap_fixed<10,6> v39 = v9 - bit_shift<1>(v11); // 1.0
    ap_fixed<9,5> v40 = v11 + v15; // 1.0
    ap_fixed<9,5> v41 = v2 + v11; // 1.0
    ap_fixed<9,5> v42 = v5 + v0; // 1.0
    ap_fixed<11,5> v43 = v2 - bit_shift<-2>(v10); // 1.0
    ap_fixed<9,5> v44 = v6 + v12; // 1.0
    ap_fixed<9,5> v45 = v2 - v3; // 1.0
    ap_fixed<9,5> v46 = v2 + v7; // 1.0
    ap_fixed<10,6> v47 = v9 + bit_shift<1>(v3); // 1.0
    ap_fixed<10,5> v48 = v5 - bit_shift<-1>(v14); // 1.0
    ap_fixed<9,5> v49 = v14 - v12; // 1.0
    ap_fixed<10,6> v50 = v1 - bit_shift<1>(v3); // 1.0
    ap_fixed<9,5> v51 = v9 - v5; // 1.0
    ap_fixed<12,5> v52 = v7 + bit_shift<-3>(v14); // 1.0
    ap_fixed<10,5> v53 = v5 - bit_shift<-1>(v13); // 1.0
    ap_fixed<9,5> v54 = v5 + v12; // 1.0
    ap_fixed<10,5> v55 = v11 - bit_shift<-1>(v15); // 1.0
    ap_fixed<10,5> v56 = v14 + bit_shift<-1>(v4); // 1.0
    ap_fixed<10,6> v57 = v0 + bit_shift<1>(v13); // 1.0
    ap_fixed<9,5> v58 = v6 - v8; // 1.0
    ap_fixed<12,7> v59 = v16 + bit_shift<-1>(v17); // 2.0
    ap_fixed<10,6> v60 = v15 - v19; // 2.0
    ap_fixed<13,6> v61 = v20 + bit_shift<-3>(v21); // 2.0
    ap_fixed<12,8> v62 = v22 - bit_shift<3>(v23); // 2.0
    ap_fixed<11,7> v63 = v25 + v26; // 2.0
    ap_fixed<12,6> v64 = v22 - v27; // 2.0
    ap_fixed<10,6> v65 = v3 + v28; // 2.0
    ap_fixed<11,6> v66 = v29 - bit_shift<-1>(v22); // 2.0
    ap_fixed<12,8> v67 = v5 + bit_shift<2>(v18); // 2.0
    ap_fixed<11,5> v68 = v15 - bit_shift<-2>(v25); // 2.0
    ap_fixed<12,8> v69 = v30 + bit_shift<2>(v31); // 2.0
    ap_fixed<10,6> v70 = v28 + v20; // 2.0
    ap_fixed<12,6> v71 = v29 - bit_shift<-2>(v29); // 2.0
    ap_fixed<12,6> v72 = v15 + bit_shift<-2>(v32); // 2.0
    ap_fixed<12,6> v73 = v16 + bit_shift<-2>(v31); // 2.0
    ap_fixed<11,7> v74 = v12 + bit_shift<1>(v33); // 2.0
    ap_fixed<11,7> v75 = v34 + v35; // 2.0
    ap_fixed<10,6> v76 = v30 + v18; // 2.0
    ap_fixed<11,5> v77 = v23 - bit_shift<-2>(v36); // 2.0
    ap_fixed<13,7> v78 = v37 - bit_shift<-2>(v38); // 2.0
    ap_fixed<10,6> v79 = v3 + v18; // 2.0
    ap_fixed<12,7> v80 = v26 - bit_shift<-1>(v39); // 2.0
    ap_fixed<11,7> v81 = v40 - bit_shift<2>(v13); // 2.0
    ap_fixed<10,6> v82 = v41 - v42; // 2.0
    ap_fixed<10,6> v83 = v1 + v35; // 2.0
    ap_fixed<12,6> v84 = v23 + v43; // 2.0
    ap_fixed<10,6> v85 = v44 + v45; // 2.0
    ap_fixed<12,8> v86 = v21 - bit_shift<3>(v6); // 2.0
    ap_fixed<11,7> v87 = v46 + bit_shift<1>(v47); // 2.0
    ap_fixed<11,6> v88 = v48 + bit_shift<-1>(v24); // 2.0
    ap_fixed<13,9> v89 = v38 + bit_shift<2>(v49); // 2.0
    ap_fixed<13,6> v90 = v25 - bit_shift<-3>(v25); // 2.0
    ap_fixed<11,6> v91 = v4 + bit_shift<-1>(v26); // 2.0
    ap_fixed<11,7> v92 = v44 + v50; // 2.0
    ap_fixed<11,7> v93 = v51 + bit_shift<1>(v44); // 2.0
    ap_fixed<13,6> v94 = v20 - bit_shift<-3>(v24); // 2.0
    ap_fixed<12,6> v95 = v43 + bit_shift<-1>(v20); // 2.0
    ap_fixed<10,6> v96 = v33 + v30; // 2.0
    ap_fixed<11,6> v97 = v53 - bit_shift<1>(v0); // 2.0
    ap_fixed<11,7> v98 = v22 - v50; // 2.0
    ap_fixed<10,6> v99 = v33 + v54; // 2.0
    ap_fixed<12,7> v100 = v55 + bit_shift<1>(v19); // 2.0
    ap_fixed<11,6> v101 = v25 + v56; // 2.0
    ap_fixed<11,5> v102 = v48 + bit_shift<-2>(v30); // 2.0
    ap_fixed<11,7> v103 = v57 + v39; // 2.0
    ap_fixed<12,8> v104 = v19 + bit_shift<2>(v58); // 2.0
    ap_fixed<12,5> v105 = v27 + bit_shift<-3>(v22); // 2.0
    ap_fixed<13,8> v106 = v59 - bit_shift<2>(v18); // 3.0
    ap_fixed<11,6> v107 = v10 + bit_shift<-1>(v60); // 3.0
    ap_fixed<13,6> v108 = v61 + bit_shift<-3>(v62); // 3.0
    ap_fixed<12,6> v109 = v24 - bit_shift<-2>(v63); // 3.0
    ap_fixed<10,6> v110 = v13 - v65; // 3.0
    ap_fixed<12,7> v111 = v66 + bit_shift<-1>(v67); // 3.0
    ap_fixed<12,5> v112 = v11 + bit_shift<-1>(v68); // 3.0
    ap_fixed<13,8> v113 = v69 - bit_shift<-1>(v70); // 3.0
    ap_fixed<13,7> v114 = v71 + v72; // 3.0
    ap_fixed<13,7> v115 = v73 + bit_shift<-1>(v74); // 3.0
    ap_fixed<13,9> v116 = v75 + bit_shift<2>(v76); // 3.0
    ap_fixed<13,7> v117 = v78 - bit_shift<-2>(v79); // 3.0
    ap_fixed<12,7> v118 = v19 - v80; // 3.0
    ap_fixed<12,8> v119 = v74 + bit_shift<1>(v65); // 3.0
    ap_fixed<13,9> v120 = v81 - bit_shift<3>(v21); // 3.0
    ap_fixed<12,8> v121 = v82 - bit_shift<1>(v65); // 3.0
    ap_fixed<11,7> v122 = v36 - v83; // 3.0
    ap_fixed<13,9> v123 = v67 + bit_shift<2>(v84); // 3.0
    ap_fixed<13,6> v124 = v35 + bit_shift<-3>(v85); // 3.0
    ap_fixed<13,9> v125 = v86 + v87; // 3.0
    ap_fixed<14,10> v126 = v89 + bit_shift<3>(v90); // 3.0
    ap_fixed<12,6> v127 = v91 - bit_shift<-2>(v92); // 3.0
    ap_fixed<12,8> v128 = v93 - bit_shift<2>(v33); // 3.0
    ap_fixed<12,8> v129 = v0 + v62; // 3.0
    ap_fixed<13,6> v130 = v94 - bit_shift<-3>(v60); // 3.0
    ap_fixed<13,8> v131 = v91 + bit_shift<1>(v60); // 3.0
    ap_fixed<13,9> v132 = v67 - bit_shift<3>(v52); // 3.0
    ap_fixed<13,9> v133 = v96 - bit_shift<3>(v21); // 3.0
    ap_fixed<13,8> v134 = v97 + v98; // 3.0
    ap_fixed<12,7> v135 = v24 + bit_shift<-1>(v63); // 3.0
    ap_fixed<12,8> v136 = v99 + bit_shift<2>(v77); // 3.0
    ap_fixed<13,8> v137 = v100 + bit_shift<1>(v96); // 3.0
    ap_fixed<14,7> v138 = v101 + bit_shift<-1>(v102); // 3.0
    ap_fixed<12,8> v139 = v103 + v104; // 3.0
    ap_fixed<13,7> v140 = v71 - bit_shift<-2>(v67); // 3.0
    ap_fixed<14,9> v141 = v106 + bit_shift<2>(v107); // 4.0
    ap_fixed<14,7> v142 = v108 + bit_shift<-1>(v109); // 4.0
    ap_fixed<13,7> v143 = v64 + bit_shift<-2>(v110); // 4.0
    ap_fixed<13,8> v144 = v111 + bit_shift<1>(v110); // 4.0
    ap_fixed<14,9> v145 = v113 + bit_shift<1>(v114); // 4.0
    ap_fixed<14,10> v146 = v116 - bit_shift<3>(v77); // 4.0
    ap_fixed<14,8> v147 = v117 - v118; // 4.0
    ap_fixed<14,10> v148 = v119 + v120; // 4.0
    ap_fixed<14,8> v149 = v121 - bit_shift<-2>(v122); // 4.0
    ap_fixed<14,10> v150 = v123 + bit_shift<3>(v124); // 4.0
    ap_fixed<12,6> v151 = v109 - bit_shift<-2>(v83); // 4.0
    ap_fixed<13,9> v152 = v125 - bit_shift<1>(v88); // 4.0
    ap_fixed<14,10> v153 = v126 - bit_shift<2>(v122); // 4.0
    ap_fixed<14,8> v154 = v127 + bit_shift<-1>(v128); // 4.0
    ap_fixed<13,9> v155 = v129 - bit_shift<2>(v64); // 4.0
    ap_fixed<14,7> v156 = v130 + bit_shift<-1>(v131); // 4.0
    ap_fixed<13,9> v157 = v132 - bit_shift<2>(v95); // 4.0
    ap_fixed<14,10> v158 = v133 + bit_shift<2>(v134); // 4.0
    ap_fixed<12,7> v159 = v135 - bit_shift<-1>(v79); // 4.0
    ap_fixed<14,10> v160 = v136 + bit_shift<1>(v137); // 4.0
    ap_fixed<13,9> v161 = v139 - bit_shift<3>(v105); // 4.0
    ap_fixed<14,8> v162 = v140 + bit_shift<1>(v107); // 4.0
    ap_fixed<15,10> v163 = v141 - bit_shift<2>(v142); // 5.0
    ap_fixed<14,9> v164 = v144 - bit_shift<2>(v112); // 5.0
    ap_fixed<15,10> v165 = v145 - bit_shift<1>(v115); // 5.0
    ap_fixed<15,11> v166 = v146 + bit_shift<2>(v147); // 5.0
    ap_fixed<15,11> v167 = v148 + bit_shift<2>(v149); // 5.0
    ap_fixed<14,8> v168 = v151 - v118; // 5.0
    ap_fixed<15,11> v169 = v152 + v153; // 5.0
    ap_fixed<14,10> v170 = v155 - bit_shift<3>(v112); // 5.0
    ap_fixed<14,10> v171 = v157 - v129; // 5.0
    ap_fixed<14,9> v172 = v159 - bit_shift<2>(v135); // 5.0
    ap_fixed<15,11> v173 = v160 - bit_shift<3>(v138); // 5.0
    ap_fixed<15,11> v174 = v161 + bit_shift<2>(v162); // 5.0
    ap_fixed<14,8> v175 = v143 + bit_shift<-1>(v164); // 6.0
    ap_fixed<15,11> v176 = v150 + bit_shift<2>(v168); // 6.0
    ap_fixed<15,9> v177 = v154 + bit_shift<-2>(v170); // 6.0
    ap_fixed<15,8> v178 = v156 + bit_shift<-3>(v171); // 6.0
    ap_fixed<15,11> v179 = v158 + bit_shift<1>(v172); // 6.0

    model_out[0] = ap_fixed<15,7>(bit_shift<-3>(v163));
    model_out[1] = ap_fixed<14,6>(bit_shift<-2>(v175));
    model_out[2] = ap_fixed<15,7>(bit_shift<-3>(v165));
    model_out[3] = ap_fixed<15,7>(bit_shift<-4>(v166));
    model_out[4] = ap_fixed<15,7>(bit_shift<-4>(v167));
    model_out[5] = ap_fixed<15,7>(bit_shift<-4>(v176));
    model_out[6] = ap_fixed<15,7>(bit_shift<-4>(v169));
    model_out[7] = ap_fixed<15,7>(bit_shift<-2>(v177));
    model_out[8] = ap_fixed<15,7>(bit_shift<-1>(v178));
    model_out[9] = ap_fixed<15,7>(bit_shift<-4>(v179));
    model_out[10] = ap_fixed<15,7>(bit_shift<-4>(v173));
    model_out[11] = ap_fixed<15,7>(bit_shift<-4>(v174));
}
template <typename inp_t, typename out_t>
void dense_da_6(inp_t model_inp[12], out_t model_out[8]) { // ap_ufixed<7,3> -> ap_fixed<14,6>
    #pragma HLS INLINE
  ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_0 = model_inp[0];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_1 = model_inp[1];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_2 = model_inp[2];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_3 = model_inp[3];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_4 = model_inp[4];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_5 = model_inp[5];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_6 = model_inp[6];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_7 = model_inp[7];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_8 = model_inp[8];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_9 = model_inp[9];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_10 = model_inp[10];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_11 = model_inp[11];

    ap_ufixed<7,3> v0 = model_inp_q_0; // 0.0
    ap_ufixed<6,2> v1 = model_inp_q_1; // 0.0
    ap_ufixed<6,2> v2 = model_inp_q_2; // 0.0
    ap_ufixed<7,3> v3 = model_inp_q_3; // 0.0
    ap_ufixed<7,3> v4 = model_inp_q_4; // 0.0
    ap_ufixed<7,3> v5 = model_inp_q_5; // 0.0
    ap_ufixed<7,3> v6 = model_inp_q_6; // 0.0
    ap_ufixed<7,3> v7 = model_inp_q_7; // 0.0
    ap_ufixed<7,3> v8 = model_inp_q_8; // 0.0
    ap_ufixed<7,3> v9 = model_inp_q_9; // 0.0
    ap_ufixed<7,3> v10 = model_inp_q_10; // 0.0
    ap_ufixed<7,3> v11 = model_inp_q_11; // 0.0
    ap_fixed<9,5> v12 = v4 - bit_shift<1>(v8); // 1.0
    ap_fixed<8,4> v13 = v1 - v0; // 1.0
    ap_fixed<8,4> v14 = v9 - v11; // 1.0
    ap_ufixed<10,6> v15 = v1 + bit_shift<2>(v6); // 1.0
    ap_ufixed<8,4> v16 = v2 + v5; // 1.0
    ap_ufixed<10,6> v17 = v0 + bit_shift<2>(v3); // 1.0
    ap_ufixed<8,4> v18 = v8 + v10; // 1.0
    ap_ufixed<8,4> v19 = v4 + v11; // 1.0
    ap_fixed<11,4> v20 = v7 - bit_shift<-3>(v7); // 1.0
    ap_ufixed<9,5> v21 = v3 + bit_shift<1>(v0); // 1.0
    ap_fixed<9,3> v22 = v1 - bit_shift<-2>(v1); // 1.0
    ap_ufixed<8,4> v23 = v6 + v9; // 1.0
    ap_ufixed<10,6> v24 = v8 + bit_shift<3>(v2); // 1.0
    ap_fixed<8,4> v25 = v8 - v10; // 1.0
    ap_ufixed<9,5> v26 = v2 + bit_shift<1>(v5); // 1.0
    ap_fixed<8,4> v27 = v6 - v7; // 1.0
    ap_ufixed<9,4> v28 = v4 + bit_shift<-1>(v2); // 1.0
    ap_ufixed<8,4> v29 = v0 + v7; // 1.0
    ap_fixed<8,3> v30 = v1 - bit_shift<-1>(v2); // 1.0
    ap_fixed<9,4> v31 = v6 - bit_shift<-1>(v10); // 1.0
    ap_ufixed<8,4> v32 = v8 + v6; // 1.0
    ap_fixed<10,6> v33 = v12 + bit_shift<1>(v13); // 2.0
    ap_fixed<12,6> v34 = v14 - bit_shift<-2>(v15); // 2.0
    ap_ufixed<10,5> v35 = v16 + bit_shift<-1>(v17); // 2.0
    ap_fixed<10,6> v36 = v16 - bit_shift<1>(v18); // 2.0
    ap_fixed<12,8> v37 = v19 + bit_shift<3>(v20); // 2.0
    ap_fixed<12,6> v38 = v21 - v22; // 2.0
    ap_ufixed<11,6> v39 = v23 + bit_shift<-1>(v24); // 2.0
    ap_fixed<10,6> v40 = v12 - v10; // 2.0
    ap_fixed<12,5> v41 = v20 + bit_shift<-2>(v16); // 2.0
    ap_fixed<11,5> v42 = v25 - bit_shift<-2>(v4); // 2.0
    ap_fixed<11,6> v43 = v26 - bit_shift<-1>(v18); // 2.0
    ap_ufixed<11,6> v44 = v17 + bit_shift<-1>(v15); // 2.0
    ap_fixed<13,6> v45 = v19 - v20; // 2.0
    ap_fixed<9,5> v46 = v25 - v5; // 2.0
    ap_fixed<11,5> v47 = v5 - v22; // 2.0
    ap_fixed<11,4> v48 = v9 - bit_shift<-3>(v23); // 2.0
    ap_fixed<11,5> v49 = v11 - v22; // 2.0
    ap_fixed<11,5> v50 = v27 - bit_shift<-2>(v23); // 2.0
    ap_fixed<9,5> v51 = v4 + v25; // 2.0
    ap_fixed<11,5> v52 = v29 - bit_shift<-2>(v18); // 2.0
    ap_fixed<9,4> v53 = v30 - bit_shift<-1>(v7); // 2.0
    ap_fixed<9,4> v54 = v9 - bit_shift<-1>(v19); // 2.0
    ap_fixed<12,8> v55 = v17 + bit_shift<2>(v27); // 2.0
    ap_fixed<13,8> v56 = v31 - bit_shift<2>(v32); // 2.0
    ap_fixed<13,7> v57 = v33 + v34; // 3.0
    ap_fixed<13,7> v58 = v35 - bit_shift<-2>(v36); // 3.0
    ap_fixed<12,8> v59 = v3 - v37; // 3.0
    ap_fixed<13,7> v60 = v38 + bit_shift<-1>(v39); // 3.0
    ap_fixed<11,7> v61 = v40 - bit_shift<2>(v14); // 3.0
    ap_fixed<12,6> v62 = v42 + bit_shift<-1>(v43); // 3.0
    ap_fixed<13,9> v63 = v9 - bit_shift<3>(v45); // 3.0
    ap_fixed<11,5> v64 = v25 + bit_shift<-2>(v46); // 3.0
    ap_fixed<12,5> v65 = v47 - v48; // 3.0
    ap_fixed<11,7> v66 = v0 - bit_shift<2>(v49); // 3.0
    ap_fixed<11,7> v67 = v51 - bit_shift<2>(v28); // 3.0
    ap_fixed<11,5> v68 = v52 - bit_shift<-1>(v26); // 3.0
    ap_fixed<12,5> v69 = v48 - bit_shift<-1>(v51); // 3.0
    ap_fixed<11,6> v70 = v53 + bit_shift<1>(v54); // 3.0
    ap_fixed<13,7> v71 = v36 + bit_shift<-2>(v55); // 3.0
    ap_fixed<13,8> v72 = v35 + v56; // 3.0
    ap_fixed<11,5> v73 = v47 + bit_shift<-1>(v54); // 3.0
    ap_fixed<13,7> v74 = v57 + v58; // 4.0
    ap_fixed<13,8> v75 = v61 - bit_shift<2>(v41); // 4.0
    ap_fixed<13,7> v76 = v62 - bit_shift<-1>(v44); // 4.0
    ap_fixed<13,7> v77 = v64 + bit_shift<1>(v65); // 4.0
    ap_fixed<11,6> v78 = v3 + bit_shift<-1>(v66); // 4.0
    ap_fixed<12,6> v79 = v50 + bit_shift<-2>(v67); // 4.0
    ap_fixed<13,7> v80 = v68 + bit_shift<1>(v69); // 4.0
    ap_fixed<13,8> v81 = v70 - bit_shift<1>(v71); // 4.0
    ap_fixed<14,10> v82 = v63 + bit_shift<1>(v72); // 4.0
    ap_fixed<14,8> v83 = v74 - bit_shift<-2>(v59); // 5.0
    ap_fixed<14,8> v84 = v60 + bit_shift<-1>(v75); // 5.0
    ap_fixed<13,7> v85 = v76 - bit_shift<-2>(v63); // 5.0
    ap_fixed<13,7> v86 = v77 - bit_shift<-2>(v59); // 5.0
    ap_fixed<13,7> v87 = v78 + v79; // 5.0
    ap_fixed<13,7> v88 = v80 - bit_shift<-1>(v78); // 5.0
    ap_fixed<14,10> v89 = v82 - bit_shift<3>(v73); // 5.0

    model_out[0] = ap_fixed<14,6>(bit_shift<-2>(v83));
    model_out[1] = ap_fixed<14,6>(bit_shift<-2>(v84));
    model_out[2] = ap_fixed<13,5>(bit_shift<-2>(v85));
    model_out[3] = ap_fixed<13,5>(bit_shift<-2>(v86));
    model_out[4] = ap_fixed<13,5>(bit_shift<-2>(v87));
    model_out[5] = ap_fixed<13,5>(bit_shift<-2>(v88));
    model_out[6] = ap_fixed<13,5>(bit_shift<-3>(v81));
    model_out[7] = ap_fixed<14,6>(bit_shift<-4>(v89));
}
template <typename inp_t, typename out_t>
void dense_da_9(inp_t model_inp[8], out_t model_out[5]) { // ap_ufixed<7,3> -> ap_fixed<13,5>
    #pragma HLS INLINE
  ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_0 = model_inp[0];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_1 = model_inp[1];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_2 = model_inp[2];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_3 = model_inp[3];
    ap_ufixed<5, 1, AP_RND, AP_WRAP> model_inp_q_4 = model_inp[4];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_5 = model_inp[5];
    ap_ufixed<7, 3, AP_RND, AP_WRAP> model_inp_q_6 = model_inp[6];
    ap_ufixed<6, 2, AP_RND, AP_WRAP> model_inp_q_7 = model_inp[7];

    ap_ufixed<7,3> v0 = model_inp_q_0; // 0.0
    ap_ufixed<6,2> v1 = model_inp_q_1; // 0.0
    ap_ufixed<6,2> v2 = model_inp_q_2; // 0.0
    ap_ufixed<7,3> v3 = model_inp_q_3; // 0.0
    ap_ufixed<5,1> v4 = model_inp_q_4; // 0.0
    ap_ufixed<6,2> v5 = model_inp_q_5; // 0.0
    ap_ufixed<7,3> v6 = model_inp_q_6; // 0.0
    ap_ufixed<6,2> v7 = model_inp_q_7; // 0.0
    ap_fixed<7,3> v8 = v1 - bit_shift<1>(v4); // 1.0
    ap_ufixed<11,7> v9 = v2 + bit_shift<3>(v6); // 1.0
    ap_ufixed<8,4> v10 = v4 + bit_shift<1>(v7); // 1.0
    ap_ufixed<10,6> v11 = v0 + bit_shift<2>(v3); // 1.0
    ap_ufixed<7,3> v12 = v5 + v7; // 1.0
    ap_ufixed<7,3> v13 = v4 + v2; // 1.0
    ap_fixed<8,4> v14 = v0 - bit_shift<1>(v1); // 1.0
    ap_fixed<7,3> v15 = v1 - v2; // 1.0
    ap_fixed<8,4> v16 = v0 - bit_shift<2>(v4); // 1.0
    ap_ufixed<8,4> v17 = v2 + v3; // 1.0
    ap_ufixed<7,3> v18 = v1 + v7; // 1.0
    ap_fixed<9,3> v19 = v5 - bit_shift<-2>(v5); // 1.0
    ap_ufixed<7,3> v20 = v4 + v7; // 1.0
    ap_ufixed<9,4> v21 = v3 + bit_shift<-1>(v6); // 1.0
    ap_fixed<10,4> v22 = v8 - bit_shift<-2>(v8); // 2.0
    ap_fixed<12,8> v23 = v3 - v9; // 2.0
    ap_ufixed<9,5> v24 = v6 + v10; // 2.0
    ap_ufixed<10,6> v25 = v5 + bit_shift<2>(v12); // 2.0
    ap_fixed<10,6> v26 = v12 - bit_shift<3>(v5); // 2.0
    ap_fixed<11,7> v27 = v14 + bit_shift<2>(v14); // 2.0
    ap_fixed<12,8> v28 = v11 + bit_shift<3>(v14); // 2.0
    ap_fixed<10,6> v29 = v8 + bit_shift<2>(v15); // 2.0
    ap_fixed<10,5> v30 = v16 - bit_shift<-1>(v8); // 2.0
    ap_fixed<11,7> v31 = v18 + bit_shift<3>(v19); // 2.0
    ap_ufixed<9,5> v32 = v20 + bit_shift<1>(v17); // 2.0
    ap_fixed<12,8> v33 = v9 - bit_shift<1>(v21); // 2.0
    ap_fixed<12,5> v34 = v22 - bit_shift<-3>(v23); // 3.0
    ap_fixed<11,7> v35 = v24 - v11; // 3.0
    ap_fixed<11,4> v36 = v13 + bit_shift<-3>(v26); // 3.0
    ap_fixed<12,8> v37 = v27 + v23; // 3.0
    ap_fixed<12,8> v38 = v29 - v9; // 3.0
    ap_ufixed<10,6> v39 = v6 + v25; // 3.0
    ap_fixed<12,7> v40 = v30 - bit_shift<2>(v17); // 3.0
    ap_fixed<11,7> v41 = v31 - bit_shift<1>(v14); // 3.0
    ap_fixed<13,7> v42 = v32 + bit_shift<-2>(v33); // 3.0
    ap_fixed<12,8> v43 = v35 - bit_shift<1>(v25); // 4.0
    ap_fixed<13,6> v44 = v36 + bit_shift<-3>(v37); // 4.0
    ap_fixed<13,9> v45 = v28 + v38; // 4.0
    ap_fixed<12,8> v46 = v23 + v39; // 4.0
    ap_fixed<13,9> v47 = v41 + bit_shift<2>(v42); // 4.0
    ap_fixed<13,6> v48 = v34 + bit_shift<-3>(v43); // 5.0
    ap_fixed<13,9> v49 = v45 - bit_shift<1>(v39); // 5.0
    ap_fixed<13,8> v50 = v40 + bit_shift<-1>(v46); // 5.0

    model_out[0] = ap_fixed<13,5>(bit_shift<-1>(v48));
    model_out[1] = ap_fixed<13,5>(bit_shift<-1>(v44));
    model_out[2] = ap_fixed<13,5>(bit_shift<-4>(v49));
    model_out[3] = ap_fixed<13,5>(bit_shift<-3>(v50));
    model_out[4] = ap_fixed<13,5>(bit_shift<-4>(v47));
}

} // namespace nnet

#endif
