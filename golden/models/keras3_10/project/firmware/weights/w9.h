//Numpy array shape [1, 1, 2, 2]
//Min 0.375892013311
//Max 0.839672625065
//Number of zeros 0

#ifndef W9_H_
#define W9_H_

#ifndef __SYNTHESIS__
weight_default_t w9[4];
#else
weight_default_t w9[4] = {0.839673, 0.452061, 0.750885, 0.375892};

#endif

#endif
