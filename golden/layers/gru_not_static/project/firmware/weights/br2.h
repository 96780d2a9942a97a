//Numpy array shape [9]
//Min -0.607406258583
//Max 0.734641015530
//Number of zeros 0

#ifndef BR2_H_
#define BR2_H_

#ifndef __SYNTHESIS__
model_default_t br2[9];
#else
model_default_t br2[9] = {0.4505878687, 0.3077320158, -0.1375465095, 0.7346410155, 0.2642702460, 0.6205487251, -0.3164105415, 0.0873385817, -0.6074062586};

#endif

#endif
