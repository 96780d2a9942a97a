//Numpy array shape [1, 1, 2, 2]
//Min -1.271180748940
//Max 0.771596908569
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
model_default_t w5[4];
#else
model_default_t w5[4] = {-1.2711807489, 0.7715969086, -0.7018951774, -0.4034374952};

#endif

#endif
