//Numpy array shape [4]
//Min -0.401652753353
//Max 0.331267863512
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

#ifndef __SYNTHESIS__
Dense_default_t b7[4];
#else
Dense_default_t b7[4] = {-0.40165275335, -0.37467435002, 0.33126786351, 0.14094373584};

#endif

#endif
