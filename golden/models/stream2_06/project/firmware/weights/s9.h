//Numpy array shape [2]
//Min 1.740072131157
//Max 1.768171191216
//Number of zeros 0

#ifndef S9_H_
#define S9_H_

#ifndef __SYNTHESIS__
norm5_scale_t s9[2];
#else
norm5_scale_t s9[2] = {1.7681711912, 1.7400721312};

#endif

#endif
