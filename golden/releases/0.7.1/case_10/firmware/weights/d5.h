//Numpy array shape [2, 2, 2, 1]
//Min -0.334506958723
//Max 1.138628959656
//Number of zeros 0

#ifndef D5_H_
#define D5_H_

#ifndef __SYNTHESIS__
model_default_t d5[8];
#else
model_default_t d5[8] = {-0.1531576663, -0.1139797643, 1.1386289597, -0.2255553901, 0.4439663589, 0.0934725478, 0.7577276826, -0.3345069587};
#endif

#endif
