//Numpy array shape [4]
//Min -0.951018631458
//Max 0.789431750774
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
model_default_t b4[4];
#else
model_default_t b4[4] = {0.7894317508, -0.1545661837, 0.1790041178, -0.9510186315};

#endif

#endif
