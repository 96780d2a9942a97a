//Numpy array shape [10]
//Min -0.109012737870
//Max 0.096197791398
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
model_default_t b9[10];
#else
model_default_t b9[10] = {-0.04454464838, -0.03548768535, 0.03453064337, 0.06044962630, -0.10901273787, -0.04352220148, 0.02746987715, 0.09619779140, 0.04551105946, -0.05608698353};

#endif

#endif
