//Numpy array shape [3, 2]
//Min -0.780530691147
//Max 0.153399437666
//Number of zeros 0

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
model_default_t w3[6];
#else
model_default_t w3[6] = {-0.7805306911, -0.5935168862, -0.4323870242, -0.3717322052, -0.3739042878, 0.1533994377};

#endif

#endif
