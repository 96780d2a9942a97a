//Numpy array shape [2, 6]
//Min -0.678695976734
//Max 0.961474418640
//Number of zeros 3

#ifndef W3_H_
#define W3_H_

#ifndef __SYNTHESIS__
model_default_t w3[12];
#else
model_default_t w3[12] = {0.500729322, 0.082453713, -0.439182490, -0.000000000, -0.029618051, -0.678695977, 0.961474419, 0.939850807, 0.000000000, 0.032137170, 0.449579895, -0.000000000};

#endif

#endif
