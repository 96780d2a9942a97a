//Numpy array shape [6]
//Min 0.000000000000
//Max 0.653650641441
//Number of zeros 3

#ifndef BR3_H_
#define BR3_H_

#ifndef __SYNTHESIS__
model_default_t br3[6];
#else
model_default_t br3[6] = {0.179004118, -0.000000000, 0.346919775, 0.000000000, 0.653650641, 0.000000000};

#endif

#endif
