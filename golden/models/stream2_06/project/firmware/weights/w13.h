//Numpy array shape [1, 1, 2, 2]
//Min -1.273834109306
//Max 0.934181809425
//Number of zeros 0

#ifndef W13_H_
#define W13_H_

#ifndef __SYNTHESIS__
separable2_pointwise_weight_t w13[4];
#else
separable2_pointwise_weight_t w13[4] = {-1.2738341093, -0.9659081697, 0.5454199910, 0.9341818094};

#endif

#endif
