//Numpy array shape [4]
//Min 1.032494544983
//Max 1.705609083176
//Number of zeros 0

#ifndef S3_H_
#define S3_H_

#ifndef __SYNTHESIS__
batchno_2_scale_t s3[4];
#else
batchno_2_scale_t s3[4] = {1.70561, 1.03249, 1.35802, 1.64616};
#endif

#endif
