//Numpy array shape [1, 1, 2, 3]
//Min -0.511667847633
//Max 0.455696910620
//Number of zeros 0

#ifndef P5_H_
#define P5_H_

#ifndef __SYNTHESIS__
model_default_t p5[6];
#else
model_default_t p5[6] = {-0.0174112190, -0.5116678476, 0.4259082377, -0.2567936182, -0.2916794717, 0.4556969106};
#endif

#endif
