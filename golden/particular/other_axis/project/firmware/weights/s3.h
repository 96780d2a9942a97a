//Numpy array shape [4]
//Min -1.068589925766
//Max 1.195020198822
//Number of zeros 0

#ifndef S3_H_
#define S3_H_

#ifndef __SYNTHESIS__
model_default_t s3[4];
#else
model_default_t s3[4] = {0.0346801504, 0.9878596067, -1.0685899258, 1.1950201988};

#endif

#endif
