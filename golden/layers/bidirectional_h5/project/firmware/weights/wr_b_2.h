//Numpy array shape [2, 6]
//Min -0.966554343700
//Max 0.976437807083
//Number of zeros 4

#ifndef WR_B_2_H_
#define WR_B_2_H_

#ifndef __SYNTHESIS__
model_default_t wr_b_2[12];
#else
model_default_t wr_b_2[12] = {-0.5975936055, 0.9764378071, 0.0000000000, -0.2804261446, 0.0000000000, -0.0000000000, -0.2370141298, 0.0000000000, -0.9665543437, -0.0128568802, 0.9431968331, -0.4290695488};

#endif

#endif
