//Numpy array shape [5]
//Min -2.118041190597
//Max 2.777549519497
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

#ifndef __SYNTHESIS__
bn3_scale_t s4[5];
#else
bn3_scale_t s4[5] = {-1.029834, 2.677359, 2.512985, -2.118041, 2.777550};

#endif

#endif
