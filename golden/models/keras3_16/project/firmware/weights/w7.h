//Numpy array shape [2, 6]
//Min -0.924005687237
//Max 1.332097291946
//Number of zeros 0

#ifndef W7_H_
#define W7_H_

#ifndef __SYNTHESIS__
Dense_weight_t w7[12];
#else
Dense_weight_t w7[12] = {1.3320973, 0.5633043, 0.2911729, -0.6405245, -0.4598585, -0.0182411, 0.0436164, 0.0447310, -0.9240057, 0.8538189, -0.3498036, 0.6291971};

#endif

#endif
