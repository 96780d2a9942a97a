//Numpy array shape [6]
//Min 1.000000000000
//Max 1.000000000000
//Number of zeros 0

#ifndef S21_H_
#define S21_H_

#ifndef __SYNTHESIS__
scale21_t s21[6];
#else
scale21_t s21[6] = {1, 1, 1, 1, 1, 1};

#endif

#endif
