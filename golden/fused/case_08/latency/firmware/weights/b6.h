//Numpy array shape [7]
//Min -0.631861769299
//Max 0.968099632743
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[7];
#else
fc5_bias_t b6[7] = {-0.4298001527, -0.1994644235, -0.4562676219, 0.3840120521, -0.6318617693, -0.1671102543, 0.9680996327};

#endif

#endif
