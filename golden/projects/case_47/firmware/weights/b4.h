//Numpy array shape [5]
//Min -1.701546707737
//Max 1.826574824961
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[5];
#else
fc3_bias_t b4[5] = {1.826575, 1.266294, 0.678354, -1.701547, 0.847431};

#endif

#endif
