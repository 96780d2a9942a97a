//Numpy array shape [2]
//Min -1.387485146523
//Max -0.178557187319
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[2];
#else
model_default_t b5[2] = {-1.3874851465, -0.1785571873};

#endif

#endif
