//Numpy array shape [6]
//Min -0.554986238480
//Max 0.583312392235
//Number of zeros 1

#ifndef BR_B_2_H_
#define BR_B_2_H_

#ifndef __SYNTHESIS__
model_default_t br_b_2[6];
#else
model_default_t br_b_2[6] = {-0.0000000000, -0.5549862385, 0.1241031811, -0.2244617641, 0.5833123922, 0.2102731764};

#endif

#endif
