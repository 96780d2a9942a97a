//Numpy array shape [12]
//Min -0.935742670458
//Max 1.059879797345
//Number of zeros 0

#ifndef B4_H_
#define B4_H_

#ifndef __SYNTHESIS__
fc3_bias_t b4[12];
#else
fc3_bias_t b4[12] = {0.24737380, -0.19969902, -0.92635089, 0.60027632, 0.17490180, 0.42189707, -0.40888903, -0.93574267, 0.73409535, 1.05987980, -0.55751916, 0.81217144};

#endif

#endif
