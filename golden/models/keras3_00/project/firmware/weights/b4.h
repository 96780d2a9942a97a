//Numpy array shape [5]
//Min -1.332549333572
//Max 0.635667026043
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
dense2_bias_t b4[5];
#else
dense2_bias_t b4[5] = {-1.3325493336, 0.2321509421, 0.6356670260, -0.6044147015, -0.9510780573};

#endif

#endif
