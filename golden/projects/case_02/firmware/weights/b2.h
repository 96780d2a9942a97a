//Numpy array shape [6]
//Min -1.213558690973
//Max -0.033104757796
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[6];
#else
fc1_bias_t b2[6] = {-0.228178, -1.000365, -0.072383, -0.033105, -1.213559, -0.260931};

#endif

#endif
