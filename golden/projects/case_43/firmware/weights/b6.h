//Numpy array shape [12]
//Min -3.456160462010
//Max 2.861675138307
//Number of zeros 0

#ifndef B6_H_
#define B6_H_

#ifndef __SYNTHESIS__
fc5_bias_t b6[12];
#else
fc5_bias_t b6[12] = {0.16035773, 0.58443437, 1.76406842, 1.69221867, 2.86167514, 1.40807349, -1.52006233, 1.32211284, 1.61361859, 0.17826280, -0.40317666, -3.45616046};

#endif

#endif
