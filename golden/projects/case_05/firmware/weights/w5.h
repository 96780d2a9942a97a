//Numpy array shape [9, 5]
//Min -1.000000000000
//Max 1.000000000000
//Number of zeros 13

#ifndef W5_H_
#define W5_H_

namespace trigger {

#ifndef __SYNTHESIS__
weight5_t w5[45];
#else
weight5_t w5[45] = {-1, 1, 0, 1, 1, 1, 1, -1, 1, -1, 0, 1, -1, -1, 1, 1, 1, 0, 1, 0, 1, -1, 0, -1, 0, 1, 1, -1, 1, 1, 0, 0, 1, -1, 0, -1, 0, 1, 0, 0, 0, -1, 1, 1, 1};

#endif
}


#endif
