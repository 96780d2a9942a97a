//Numpy array shape [8]
//Min -0.492625832558
//Max 0.656086266041
//Number of zeros 0

#ifndef B9_H_
#define B9_H_

#ifndef __SYNTHESIS__
dense6_bias_t b9[8];
#else
dense6_bias_t b9[8] = {0.056237578392, -0.492625832558, 0.027905138209, 0.028283203021, 0.656086266041, 0.353643745184, 0.597300827503, -0.109766431153};

#endif

#endif
