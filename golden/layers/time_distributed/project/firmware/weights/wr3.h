//Numpy array shape [2, 6]
//Min -0.836894750595
//Max 0.679763019085
//Number of zeros 4

#ifndef WR3_H_
#define WR3_H_

#ifndef __SYNTHESIS__
model_default_t wr3[12];
#else
model_default_t wr3[12] = {0.679763019, 0.366573811, 0.018991763, 0.574193895, 0.021777770, -0.616767466, 0.506060421, 0.000000000, -0.000000000, -0.000000000, 0.000000000, -0.836894751};

#endif

#endif
