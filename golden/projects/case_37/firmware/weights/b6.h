//Numpy array shape [9]
//Min -1.422095851741
//Max 1.044589211806
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[9];
#else
fc5_bias_t b6[9] = {0.7004814, 0.0814132, -0.5369312, 0.6670976, -1.1871875, -0.0410141, -1.4220959, 0.6991939, 1.0445892};

#endif

#endif
