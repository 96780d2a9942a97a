//Numpy array shape [6]
//Min -0.698950350285
//Max 0.789431750774
//Number of zeros 3

#ifndef B3_H_
#define B3_H_

#ifndef __SYNTHESIS__
model_default_t b3[6];
#else
model_default_t b3[6] = {0.610109687, 0.000000000, -0.698950350, -0.000000000, 0.789431751, -0.000000000};

#endif

#endif
