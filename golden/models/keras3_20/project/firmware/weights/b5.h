//Numpy array shape [4]
//Min -0.274331092834
//Max 0.439245402813
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[4];
#else
model_default_t b5[4] = {0.43924540, 0.22741592, -0.27433109, -0.12180424};

#endif

#endif
