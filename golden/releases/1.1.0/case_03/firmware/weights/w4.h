//Numpy array shape [2, 2, 2, 1]
//Min -1.218029379845
//Max 0.710804045200
//Number of zeros 0

#ifndef W4_H_
#define W4_H_

#ifndef __SYNTHESIS__
model_default_t w4[8];
#else
model_default_t w4[8] = {-0.9406039119, -1.2180293798, 0.7108040452, -0.0999898612, -0.2969302535, 0.0572086051, -0.6136854887, -0.0133034047};

#endif

#endif
