//Numpy array shape [3]
//Min -0.885326445103
//Max 0.018051585183
//Number of zeros 1

#ifndef S14_H_
#define S14_H_

#ifndef __SYNTHESIS__
model_default_t s14[3];
#else
model_default_t s14[3] = {-0.8853264451, -0.0000000000, 0.0180515852};

#endif

#endif
