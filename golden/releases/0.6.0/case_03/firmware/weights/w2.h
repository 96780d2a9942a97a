//Numpy array shape [4, 4]
//Min -1.366410493851
//Max 0.598682463169
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
dense_1_weight_t w2[16];
#else
dense_1_weight_t w2[16] = {0.100202, 0.096130, 0.598682, 0.247566, -0.281019, -0.749020, -0.057533, -0.395140, -0.220839, -0.033826, 0.256903, 0.285520, -0.793658, -1.054704, -1.366410, -0.522957};
#endif

#endif
