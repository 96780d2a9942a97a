//Numpy array shape [6]
//Min -0.656250000000
//Max 2.632812500000
//Number of zeros 0

#ifndef TH8_H_
#define TH8_H_

namespace trigger {

threshold_hi_8_t th8[6] = {2.6328125, 0.3593750, -0.0937500, -0.6562500, -0.3359375, 1.9062500};

}


#endif
