//Numpy array shape [1, 6]
//Min -0.270010918379
//Max 0.840447127819
//Number of zeros 0

#ifndef S4_H_
#define S4_H_

#ifndef __SYNTHESIS__
qnorm2_scale_t s4[6];
#else
qnorm2_scale_t s4[6] = {0.40917032957, 0.15540856123, 0.21011863649, -0.27001091838, 0.20822295547, 0.84044712782};

#endif

#endif
