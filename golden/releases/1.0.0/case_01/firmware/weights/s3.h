//Numpy array shape [4]
//Min 0.987325787544
//Max 1.792076468468
//Number of zeros 0

#ifndef S3_H_
#define S3_H_

#ifndef __SYNTHESIS__
batchno_2_scale_t s3[4];
#else
batchno_2_scale_t s3[4] = {1.2464038134, 1.3210575581, 0.9873257875, 1.7920764685};

#endif

#endif
