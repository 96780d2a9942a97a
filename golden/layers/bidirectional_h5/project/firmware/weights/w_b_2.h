//Numpy array shape [2, 6]
//Min -0.751079320908
//Max 0.929935514927
//Number of zeros 3

#ifndef W_B_2_H_
#define W_B_2_H_

#ifndef __SYNTHESIS__
model_default_t w_b_2[12];
#else
model_default_t w_b_2[12] = {0.0000000000, 0.5701705813, -0.0000000000, 0.5375435352, 0.0512590446, -0.7019039392, 0.9299355149, -0.1967275590, -0.4095314741, 0.0000000000, -0.7510793209, 0.4671809077};

#endif

#endif
