//Numpy array shape [5]
//Min -0.420416775439
//Max 0.792104282633
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[5];
#else
fc3_bias_t b4[5] = {-0.42042, -0.11679, 0.79210, -0.14070, 0.01997};

#endif

#endif
