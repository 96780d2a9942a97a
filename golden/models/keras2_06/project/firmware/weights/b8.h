//Numpy array shape [7]
//Min -0.270984172821
//Max 0.401216834784
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
model_default_t b8[7];
#else
model_default_t b8[7] = {0.0372578, 0.4012168, -0.1570212, -0.2709842, 0.0692292, -0.1966619, 0.2375905};

#endif

#endif
