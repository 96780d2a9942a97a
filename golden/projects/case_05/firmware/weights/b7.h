//Numpy array shape [9]
//Min -1.258090673536
//Max 0.534784053700
//Number of zeros 0

#ifndef B7_H_
#define B7_H_

namespace trigger {

#ifndef __SYNTHESIS__
fc6_bias_t b7[9];
#else
fc6_bias_t b7[9] = {-0.1978903, -0.1385104, 0.1778725, 0.1038415, 0.5347841, 0.3644157, 0.1637963, -1.2580907, -0.7898612};

#endif
}


#endif
