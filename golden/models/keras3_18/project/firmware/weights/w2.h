//Numpy array shape [5, 5]
//Min -1.511943697929
//Max 0.904720842838
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
Dense_weight_t w2[25];
#else
Dense_weight_t w2[25] = {0.286, -0.340, 0.053, 0.652, -0.188, -0.964, 0.138, 0.112, -0.430, -0.122, 0.317, -0.830, -1.512, 0.287, -0.438, -0.101, -0.573, 0.163, 0.513, 0.215, 0.244, -0.300, -0.610, -0.140, 0.905};

#endif

#endif
