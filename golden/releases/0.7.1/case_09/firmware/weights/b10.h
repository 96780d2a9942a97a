//Numpy array shape [4]
//Min -0.525009155273
//Max 0.165915012360
//Number of zeros 0

#ifndef B10_H_
#define B10_H_

#ifndef __SYNTHESIS__
dense_7_bias_t b10[4];
#else
dense_7_bias_t b10[4] = {-0.52500915527, 0.11769427359, 0.16591501236, -0.46264669299};
#endif

#endif
