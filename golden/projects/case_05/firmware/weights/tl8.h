//Numpy array shape [9]
//Min -1.000000000000
//Max 2.250000000000
//Number of zeros 3

#ifndef TL8_H_
#define TL8_H_

namespace trigger {

#ifndef __SYNTHESIS__
threshold_lo_8_t tl8[9];
#else
threshold_lo_8_t tl8[9] = {2.25, -1.00, 0.00, 0.25, 0.00, 0.00, -0.25, -1.00, 0.25};

#endif
}


#endif
