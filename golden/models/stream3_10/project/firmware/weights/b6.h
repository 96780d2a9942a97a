//Numpy array shape [5]
//Min 0.024278668687
//Max 0.188287705183
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
dense5_bias_t b6[5];
#else
dense5_bias_t b6[5] = {0.1882877052, 0.1655024290, 0.0242786687, 0.1495369077, 0.1456997395};

#endif

#endif
