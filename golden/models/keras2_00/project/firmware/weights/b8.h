//Numpy array shape [5]
//Min 0.036285605282
//Max 0.457817107439
//Number of zeros 0

#ifndef B8_H_
#define B8_H_

#ifndef __SYNTHESIS__
Dense_bias_t b8[5];
#else
Dense_bias_t b8[5] = {0.4578171074, 0.3655097187, 0.0855377540, 0.4440922439, 0.0362856053};

#endif

#endif
