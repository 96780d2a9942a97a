//Numpy array shape [6]
//Min 0.000000000000
//Max 0.518536984921
//Number of zeros 2

#ifndef BR3_H_
#define BR3_H_

#ifndef __SYNTHESIS__
model_default_t br3[6];
#else
model_default_t br3[6] = {0.0000000000, 0.5185369849, 0.1939754635, 0.0000000000, 0.3792603016, 0.0007128615};

#endif

#endif
