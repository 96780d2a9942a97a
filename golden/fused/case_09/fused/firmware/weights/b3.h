//Numpy array shape [11]
//Min -0.442192151739
//Max 1.269944762446
//Number of zeros 0

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
fc2_bias_t b3[11];
#else
fc2_bias_t b3[11] = {0.327547378, 0.431830548, 0.492433531, 0.528498419, 0.249842816, 0.813262273, -0.338345404, -0.201070433, -0.442192152, 0.378244880, 1.269944762};

#endif

#endif
