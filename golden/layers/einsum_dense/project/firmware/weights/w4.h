//Numpy array shape [1, 6, 2]
//Min -0.985816359520
//Max 0.671138405800
//Number of zeros 3

#ifndef W4_H_
#define W4_H_

#ifndef __SYNTHESIS__
model_default_t w4[12];
#else
model_default_t w4[12] = {-0.451903224, -0.985816360, 0.291441798, 0.000000000, 0.671138406, -0.436244339, -0.569563687, 0.278662771, 0.610109687, 0.000000000, -0.698950350, -0.000000000};

#endif

#endif
