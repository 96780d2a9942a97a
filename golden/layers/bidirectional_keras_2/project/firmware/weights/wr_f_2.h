//Numpy array shape [2, 6]
//Min -0.678695976734
//Max 0.939850807190
//Number of zeros 3

#ifndef WR_F_2_H_
#define WR_F_2_H_

#ifndef __SYNTHESIS__
model_default_t wr_f_2[12];
#else
model_default_t wr_f_2[12] = {0.0000000000, 0.4495798945, 0.0824537128, -0.0000000000, -0.6786959767, 0.9398508072, 0.0321371704, -0.0000000000, 0.2469795048, 0.5533662438, 0.2260065973, 0.8345953822};

#endif

#endif
