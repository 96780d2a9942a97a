//Numpy array shape [2, 2, 2, 1]
//Min -0.903834462166
//Max 0.042626477778
//Number of zeros 0

#ifndef D5_H_
#define D5_H_

#ifndef __SYNTHESIS__
model_default_t d5[8];
#else
model_default_t d5[8] = {-0.5394669771, -0.1116404012, -0.2912331820, -0.9038344622, -0.4696290791, -0.5357472897, -0.5278794169, 0.0426264778};
#endif

#endif
