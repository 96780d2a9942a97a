//Numpy array shape [6]
//Min -0.836894750595
//Max 0.722567021847
//Number of zeros 2

#ifndef BR_F_2_H_
#define BR_F_2_H_

#ifndef __SYNTHESIS__
model_default_t br_f_2[6];
#else
model_default_t br_f_2[6] = {-0.0000000000, -0.8368947506, 0.7104539275, 0.7225670218, 0.0000000000, -0.0561805628};

#endif

#endif
