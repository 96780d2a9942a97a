//Numpy array shape [8]
//Min -1.657963875764
//Max 0.849936229535
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

fc3_bias_t b4[8] = {0.505216, -1.657964, -1.017959, -1.416607, 0.849936, -0.950261, 0.111831, -1.623594};


#endif
