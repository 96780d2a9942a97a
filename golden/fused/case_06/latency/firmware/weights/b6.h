//Numpy array shape [11]
//Min -36.536700273535
//Max 34.015869826548
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[11];
#else
fc5_bias_t b6[11] = {26.9047, -26.2273, -19.6778, -30.0087, 20.8566, -36.5367, 8.8520, 19.7505, -2.9321, 34.0159, 10.8931};

#endif

#endif
