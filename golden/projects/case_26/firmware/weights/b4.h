//Numpy array shape [4]
//Min -0.398704732215
//Max 1.507051910831
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

fc3_bias_t b4[4] = {-0.2806119, 0.9971030, -0.3987047, 1.5070519};


#endif
