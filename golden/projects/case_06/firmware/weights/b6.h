//Numpy array shape [4]
//Min -0.493058912401
//Max 0.605798773626
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

fc5_bias_t b6[4] = {0.6057988, 0.3802508, -0.4930589, -0.4106677};


#endif
