//Numpy array shape [3]
//Min -0.613691329956
//Max 0.941206037998
//Number of zeros 1

#ifndef B14_H_
#define B14_H_

#ifndef __SYNTHESIS__
model_default_t b14[3];
#else
model_default_t b14[3] = {-0.6136913300, 0.0000000000, 0.9412060380};

#endif

#endif
