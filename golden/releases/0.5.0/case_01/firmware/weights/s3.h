//Numpy array shape [4]
//Min 0.919783890247
//Max 2.608989953995
//Number of zeros 0

#ifndef S3_H_
#define S3_H_

#ifndef __SYNTHESIS__
batchno_2_scale_t s3[4];
#else
batchno_2_scale_t s3[4] = {0.9198, 2.6090, 2.4649, 1.6599};
#endif

#endif
