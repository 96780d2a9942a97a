//Numpy array shape [2, 3, 1]
//Min -0.251120030880
//Max 0.493275731802
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
depthwise1_weight_t w2[6];
#else
depthwise1_weight_t w2[6] = {-0.2072649747, 0.4096501470, -0.2511200309, 0.1451510936, 0.4932757318, 0.0312471148};

#endif

#endif
