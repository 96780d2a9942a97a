//Numpy array shape [7]
//Min -0.820009469986
//Max 0.840299904346
//Number of zeros 0

#ifndef B2_H_
#define B2_H_

#ifndef __SYNTHESIS__
batchno_1_bias_t b2[7];
#else
batchno_1_bias_t b2[7] = {0.69498980, 0.55525845, 0.84029990, -0.31092528, 0.04213107, -0.80538261, -0.82000947};
#endif

#endif
