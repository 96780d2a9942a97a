//Numpy array shape [8]
//Min -0.003166002914
//Max 0.003747397018
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
fc1_bias_t b2[8];
#else
fc1_bias_t b2[8] = {-0.0031660029138, -0.0019960553790, 0.0037473970176, -0.0021039828593, -0.0027347346375, 0.0017001888949, 0.0006796381460, 0.0000367774463};

#endif

#endif
