//Numpy array shape [5]
//Min -0.340536564589
//Max 0.507026195526
//Number of zeros 3

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
model_default_t b2[5];
#else
model_default_t b2[5] = {0.5070261955, 0.0000000000, -0.3405365646, 0.0000000000, -0.0000000000};

#endif

#endif
