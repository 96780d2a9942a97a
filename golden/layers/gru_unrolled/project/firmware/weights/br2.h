//Numpy array shape [12]
//Min -0.849577784538
//Max 0.925729155540
//Number of zeros 4

#ifndef BR2_H_
#define BR2_H_

#ifndef __SYNTHESIS__
model_default_t br2[12];
#else
model_default_t br2[12] = {0.000000000, 0.000000000, 0.000000000, -0.424768806, 0.565520942, -0.497464836, -0.849577785, 0.925729156, 0.080022410, 0.547788620, 0.058445614, 0.000000000};

#endif

#endif
