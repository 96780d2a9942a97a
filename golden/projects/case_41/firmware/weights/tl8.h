//Numpy array shape [6]
//Min -1.601562500000
//Max 2.875000000000
//Number of zeros 0

#ifndef TL8_H_
#define TL8_H_

namespace trigger {

threshold_lo_8_t tl8[6] = {1.0781250, 2.8750000, 1.1640625, -1.6015625, -1.3515625, 1.0312500};

}


#endif
