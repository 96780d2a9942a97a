//Numpy array shape [9]
//Min -0.533745066790
//Max 1.490912853496
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[9];
#else
fc1_bias_t b2[9] = {0.43653497, 0.12815119, 1.25086044, 1.33843215, 1.49091285, -0.53374507, 0.20728406, -0.32518122, 0.32933786};

#endif

#endif
