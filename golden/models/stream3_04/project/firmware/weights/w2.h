//Numpy array shape [2, 1, 3]
//Min -0.086753129959
//Max 1.814344048500
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1_weight_t w2[6];
#else
conv1_weight_t w2[6] = {0.0653051, -0.0867531, 0.8795667, 0.4834747, 1.8143440, 0.6394428};

#endif

#endif
