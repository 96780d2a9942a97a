//Numpy array shape [3]
//Min -0.362467080355
//Max 0.420185059309
//Number of zeros 0

#ifndef B11_H_
#define B11_H_

#ifndef __SYNTHESIS__
model_default_t b11[3];
#else
model_default_t b11[3] = {0.2306396365, -0.3624670804, 0.4201850593};

#endif

#endif
