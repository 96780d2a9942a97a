//Numpy array shape [8]
//Min -0.849577784538
//Max 0.925729155540
//Number of zeros 4

#ifndef B_B_2_H_
#define B_B_2_H_

#ifndef __SYNTHESIS__
model_default_t b_b_2[8];
#else
model_default_t b_b_2[8] = {0.000000000, -0.000000000, -0.849577785, 0.925729156, 0.000000000, 0.547788620, 0.000000000, 0.223159462};

#endif

#endif
