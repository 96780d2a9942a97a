//Numpy array shape [2, 6]
//Min -0.576650500298
//Max 0.789431750774
//Number of zeros 6

#ifndef W_B_2_H_
#define W_B_2_H_

#ifndef __SYNTHESIS__
model_default_t w_b_2[12];
#else
model_default_t w_b_2[12] = {0.7894317508, -0.0000000000, 0.1790041178, -0.0000000000, 0.3469197750, 0.0000000000, 0.6536506414, 0.0000000000, 0.3207107484, -0.0000000000, 0.0000000000, -0.5766505003};

#endif

#endif
