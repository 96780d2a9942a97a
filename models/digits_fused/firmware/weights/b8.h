//Numpy array shape [10]
//Min -0.077557630837
//Max 0.060411512852
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
model_default_t b8[10];
#else
model_default_t b8[10] = {0.0101904720, 0.0139178662, -0.0775576308, -0.0171108581, 0.0604115129, -0.0445596315, 0.0335569121, -0.0335496925, 0.0217427015, 0.0439656414};

#endif

#endif
