//Numpy array shape [6]
//Min -0.235124976595
//Max 3.714634249527
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

fc3_bias_t b4[6] = {1.769, -0.235, 3.437, 3.715, 1.785, 3.014};


#endif
