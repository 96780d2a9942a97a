//Numpy array shape [6]
//Min -0.185851424932
//Max 0.320341378450
//Number of zeros 0

#ifndef B28_H_
#define B28_H_

#ifndef __SYNTHESIS__
model_default_t b28[6];
#else
model_default_t b28[6] = {0.0837685540, 0.1260591149, -0.0364538357, 0.0399548113, 0.3203413785, -0.1858514249};

#endif

#endif
