//Numpy array shape [6]
//Min -1.120102111155
//Max 0.735457328925
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
bn1_bias_t b2[6];
#else
bn1_bias_t b2[6] = {-1.1201021, 0.7354573, 0.1808836, -0.5016116, -0.1627755, 0.6421500};

#endif

#endif
