//Numpy array shape [7]
//Min -0.746189713478
//Max 0.716570317745
//Number of zeros 0

#ifndef B22_H_
#define B22_H_

#ifndef __SYNTHESIS__
model_default_t b22[7];
#else
model_default_t b22[7] = {0.716570318, -0.746189713, 0.249543831, -0.072498716, -0.297546864, -0.132422477, 0.255124211};

#endif

#endif
