//Numpy array shape [8]
//Min -0.701903939247
//Max 0.570170581341
//Number of zeros 4

#ifndef B_B_2_H_
#define B_B_2_H_

#ifndef __SYNTHESIS__
model_default_t b_b_2[8];
#else
model_default_t b_b_2[8] = {0.0000000000, 0.5701705813, -0.0000000000, 0.5375435352, 0.0000000000, -0.7019039392, 0.0000000000, -0.1967275590};

#endif

#endif
