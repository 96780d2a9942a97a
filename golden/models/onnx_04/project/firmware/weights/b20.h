//Numpy array shape [6]
//Min -0.638143777847
//Max 0.861117720604
//Number of zeros 0

#ifndef B20_H_
#define B20_H_

#ifndef __SYNTHESIS__
model_default_t b20[6];
#else
model_default_t b20[6] = {0.8611177206, 0.4042560458, -0.6381437778, 0.0060458183, -0.1671033353, -0.3894937336};

#endif

#endif
