//Numpy array shape [5]
//Min 0.076449066401
//Max 0.509944021702
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
Dense_default_t b2[5];
#else
Dense_default_t b2[5] = {0.24079617858, 0.14768907428, 0.07644906640, 0.09512578696, 0.50994402170};

#endif

#endif
