//Numpy array shape [2, 6]
//Min -0.788157522678
//Max 0.734641015530
//Number of zeros 5

#ifndef WR_B_2_H_
#define WR_B_2_H_

#ifndef __SYNTHESIS__
model_default_t wr_b_2[12];
#else
model_default_t wr_b_2[12] = {-0.7881575227, 0.0000000000, -0.0000000000, 0.0000000000, 0.0000000000, -0.1375465095, 0.7346410155, 0.0000000000, 0.6205487251, -0.3164105415, 0.0873385817, -0.6074062586};

#endif

#endif
