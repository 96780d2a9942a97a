//Numpy array shape [12]
//Min -0.947030901909
//Max 0.000000000000
//Number of zeros 7

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[12];
#else
model_default_t b2[12] = {-0.000000000, 0.000000000, -0.947030902, -0.106374100, -0.000000000, -0.045851991, -0.000000000, -0.554986238, 0.000000000, -0.224461764, 0.000000000, 0.000000000};

#endif

#endif
