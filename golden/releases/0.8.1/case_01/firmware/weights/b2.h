//Numpy array shape [5]
//Min -1.017570614815
//Max 0.044628970325
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
dense_1_bias_t b2[5];
#else
dense_1_bias_t b2[5] = {-0.1131683737, -1.0175706148, 0.0289431065, 0.0446289703, -0.3247490823};
#endif

#endif
