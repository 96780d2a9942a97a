//Numpy array shape [6]
//Min -0.947030901909
//Max 0.521577596664
//Number of zeros 2

#ifndef B_B_2_H_
#define B_B_2_H_

#ifndef __SYNTHESIS__
model_default_t b_b_2[6];
#else
model_default_t b_b_2[6] = {-0.2746062875, 0.5215775967, -0.9470309019, -0.0000000000, -0.2562908530, -0.0000000000};

#endif

#endif
