//Numpy array shape [2, 2, 2, 1]
//Min -1.626103281975
//Max 0.915388882160
//Number of zeros 0

#ifndef W8_H_
#define W8_H_

#ifndef __SYNTHESIS__
model_default_t w8[8];
#else
model_default_t w8[8] = {0.8372970223, 0.1543810517, 0.9153888822, -0.7433318496, -1.6261032820, -0.2278804034, -0.9769210219, -0.3575001955};

#endif

#endif
