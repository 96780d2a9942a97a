//Numpy array shape [4]
//Min 1.485312104225
//Max 2.015236377716
//Number of zeros 0

#ifndef S3_H_
#define S3_H_

#ifndef __SYNTHESIS__
batchno_2_scale_t s3[4];
#else
batchno_2_scale_t s3[4] = {1.79270029, 1.48531210, 1.48599267, 2.01523638};
#endif

#endif
