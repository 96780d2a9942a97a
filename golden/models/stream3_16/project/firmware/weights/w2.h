//Numpy array shape [1, 3, 1]
//Min -0.189913377166
//Max 0.611536800861
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
depthwise1_weight_t w2[3];
#else
depthwise1_weight_t w2[3] = {0.61153680086, 0.04705430567, -0.18991337717};

#endif

#endif
