//Numpy array shape [7]
//Min -0.389254778624
//Max 0.365136712790
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
qdense1_bias_t b2[7];
#else
qdense1_bias_t b2[7] = {0.1580898613, -0.3892547786, -0.2585489154, 0.3651367128, 0.3039295077, -0.0920730084, 0.0996853635};

#endif

#endif
