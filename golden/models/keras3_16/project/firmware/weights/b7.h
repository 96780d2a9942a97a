//Numpy array shape [6]
//Min -0.572903335094
//Max 0.657306194305
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
Dense_bias_t b7[6];
#else
Dense_bias_t b7[6] = {0.2224364, 0.6573062, -0.5729033, -0.2951725, 0.3718157, 0.0397158};

#endif

#endif
