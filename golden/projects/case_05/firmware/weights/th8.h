//Numpy array shape [9]
//Min -1.000000000000
//Max 1.750000000000
//Number of zeros 1

#ifndef TH8_H_
#define TH8_H_

namespace trigger {

#ifndef __SYNTHESIS__
threshold_hi_8_t th8[9];
#else
threshold_hi_8_t th8[9] = {1.25, -0.25, 1.00, -1.00, 1.75, -0.75, 1.00, 0.00, -0.50};

#endif
}


#endif
