//Numpy array shape [8]
//Min -3.067492766968
//Max 1.947849049473
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

#ifndef __SYNTHESIS__
bn3_scale_t s4[8];
#else
bn3_scale_t s4[8] = {-1.3189154, 1.1413926, 1.5866620, 1.9478490, -3.0674928, -2.6323178, -2.6535948, -2.5347569};

#endif

#endif
