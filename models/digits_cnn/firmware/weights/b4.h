//Numpy array shape [4]
//Min -0.053024187684
//Max 0.131544202566
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
model_default_t b4[4];
#else
model_default_t b4[4] = {-0.05302418768, 0.06757668406, 0.13154420257, 0.04006075114};

#endif

#endif
