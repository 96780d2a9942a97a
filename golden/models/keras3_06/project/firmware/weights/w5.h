//Numpy array shape [1, 1, 3, 3]
//Min -0.935940265656
//Max 0.930379450321
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
conv3_weight_t w5[9];
#else
conv3_weight_t w5[9] = {-0.289668143, 0.930379450, -0.935940266, 0.054318521, 0.275142342, 0.200928479, 0.714026213, 0.170781553, -0.154789835};

#endif

#endif
