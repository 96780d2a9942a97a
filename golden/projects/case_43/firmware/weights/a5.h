//Numpy array shape [12]
//Min -0.435856366683
//Max 0.932703900204
//Number of zeros 0

#ifndef A5_H_
#define A5_H_

#ifndef __SYNTHESIS__
act4_param_t a5[12];
#else
act4_param_t a5[12] = {0.16774458, 0.16473704, 0.38374604, 0.23833652, 0.39823459, -0.43585637, -0.14877301, 0.70749004, 0.93270390, 0.21368412, 0.12189792, -0.03970003};

#endif

#endif
