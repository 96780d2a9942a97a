//Numpy array shape [5]
//Min -1.087806701660
//Max 0.539594292641
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
batchno_1_bias_t b2[5];
#else
batchno_1_bias_t b2[5] = {-1.08780670, -0.86395848, 0.53959429, -0.22070381, 0.14581659};
#endif

#endif
