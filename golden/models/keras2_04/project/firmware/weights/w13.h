//Numpy array shape [1, 1, 3, 2]
//Min -0.505637705326
//Max 2.235490560532
//Number of zeros 0

#ifndef W13_H_
#define W13_H_

#ifndef __SYNTHESIS__
separable4_pointwise_weight_t w13[6];
#else
separable4_pointwise_weight_t w13[6] = {2.2354905605, 0.9440543652, 0.3313358426, -0.5056377053, -0.0958272964, 0.7215387821};

#endif

#endif
