//Numpy array shape [2, 2, 2, 1]
//Min -0.226999461651
//Max 0.678511619568
//Number of zeros 0

#ifndef D5_H_
#define D5_H_

#ifndef __SYNTHESIS__
model_default_t d5[8];
#else
model_default_t d5[8] = {-0.0033134974, 0.1425497979, 0.6785116196, -0.1402624846, 0.4782513678, 0.0709325597, -0.2269994617, 0.4644935727};
#endif

#endif
