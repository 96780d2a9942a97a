//Numpy array shape [9]
//Min -0.702323739454
//Max 0.651792482324
//Number of zeros 0

#ifndef S6_H_
#define S6_H_

#ifndef __SYNTHESIS__
bn5_scale_t s6[9];
#else
bn5_scale_t s6[9] = {0.2764, -0.4414, 0.4949, 0.6518, -0.6366, -0.7023, -0.5074, 0.4189, 0.4362};

#endif

#endif
