//Numpy array shape [11]
//Min -1.322692475208
//Max 0.675898851926
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[11];
#else
fc1_bias_t b2[11] = {0.67590, -1.32269, -1.26581, -0.27485, -0.34098, -0.50416, -0.87551, 0.42900, 0.53161, 0.07834, 0.26945};

#endif

#endif
