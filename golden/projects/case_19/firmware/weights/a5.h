//Numpy array shape [9]
//Min -0.905868929031
//Max 0.810542790839
//Number of zeros 0

#ifndef A5_H_
#define A5_H_

#ifndef __SYNTHESIS__
act4_param_t a5[9];
#else
act4_param_t a5[9] = {-0.90586893, 0.36792615, 0.34809177, 0.66113634, -0.40598570, 0.39192208, 0.27558339, 0.81054279, -0.06896356};

#endif

#endif
