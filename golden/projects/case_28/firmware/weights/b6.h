//Numpy array shape [12]
//Min -2.229539168932
//Max 2.148429272472
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
bn5_bias_t b6[12];
#else
bn5_bias_t b6[12] = {-0.1570444, -0.8679216, 2.1484293, 0.2609972, -2.2295392, -1.0271944, -0.6413796, -0.8373792, -0.7874477, -1.5866010, -0.8332533, -1.7833713};

#endif

#endif
