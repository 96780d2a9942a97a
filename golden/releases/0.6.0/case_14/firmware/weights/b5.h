//Numpy array shape [3]
//Min -0.338553875685
//Max 0.970303475857
//Number of zeros 0

#ifndef B5_H_
#define B5_H_

#ifndef __SYNTHESIS__
model_default_t b5[3];
#else
model_default_t b5[3] = {-0.3385538757, 0.9703034759, -0.2317917198};
#endif

#endif
