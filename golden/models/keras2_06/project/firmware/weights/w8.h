//Numpy array shape [2, 7]
//Min -2.085627079010
//Max 1.200359106064
//Number of zeros 0

#ifndef W8_H_
#define W8_H_

#ifndef __SYNTHESIS__
model_default_t w8[14];
#else
model_default_t w8[14] = {0.4282791, 1.2003591, -0.7104248, 0.3122006, -2.0856271, -0.5810584, -0.5536550, -0.5148605, 0.4745710, -0.5769194, -0.6815213, 0.0491970, -0.6407295, 0.3556505};

#endif

#endif
