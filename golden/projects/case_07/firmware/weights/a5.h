//Numpy array shape [11]
//Min -0.375145878469
//Max 1.062439614892
//Number of zeros 0

#ifndef A5_H_
#define A5_H_

#ifndef __SYNTHESIS__
act4_param_t a5[11];
#else
act4_param_t a5[11] = {0.0203988190, -0.1172107326, 0.5834173563, -0.0772364460, -0.3751458785, 0.6304740066, 0.7667200954, 1.0624396149, 0.7294082232, -0.0110864120, 0.6201890247};

#endif

#endif
