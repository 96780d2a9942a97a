//Numpy array shape [12]
//Min -0.960331737995
//Max 0.769043087959
//Number of zeros 4

#ifndef BR2_H_
#define BR2_H_

#ifndef __SYNTHESIS__
cell_recurrent_bias_t br2[12];
#else
cell_recurrent_bias_t br2[12] = {-0.141072, 0.370407, -0.000000, -0.000000, -0.960332, -0.000000, -0.567093, -0.170700, -0.000000, 0.769043, -0.366683, -0.957072};

#endif

#endif
