//Numpy array shape [1, 1, 3, 3]
//Min -1.109234094620
//Max 1.983148097992
//Number of zeros 0

#ifndef W6_H_
#define W6_H_

#ifndef __SYNTHESIS__
Conv2D_weight_t w6[9];
#else
Conv2D_weight_t w6[9] = {-1.10923409462, 1.98314809799, 0.52247208357, -0.10556516796, -0.32060632110, 0.59805327654, 0.40952676535, 0.76916545630, 0.51908433437};

#endif

#endif
