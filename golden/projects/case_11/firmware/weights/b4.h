//Numpy array shape [9]
//Min -1.244037589884
//Max 1.082246090636
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

fc3_bias_t b4[9] = {-0.700, 0.517, 0.892, 0.547, -1.244, 0.688, 0.247, 1.082, 0.677};


#endif
