//Numpy array shape [1, 1, 2, 3]
//Min -0.567357301712
//Max 1.137460947037
//Number of zeros 0

#ifndef P5_H_
#define P5_H_

#ifndef __SYNTHESIS__
model_default_t p5[6];
#else
model_default_t p5[6] = {-0.1308185458, -0.5673573017, 1.1374609470, 0.8557090163, -0.5646611452, -0.4522877038};
#endif

#endif
