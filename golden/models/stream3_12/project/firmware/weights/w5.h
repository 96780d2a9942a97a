//Numpy array shape [2, 4, 1]
//Min -0.424107998610
//Max 0.627371490002
//Number of zeros 0

#ifndef W5_H_
#define W5_H_

#ifndef __SYNTHESIS__
DepthwiseConv1D_weight_t w5[8];
#else
DepthwiseConv1D_weight_t w5[8] = {0.627371490002, -0.365641355515, -0.324229359627, -0.211483061314, -0.424107998610, -0.161861494184, 0.140605449677, -0.369250506163};

#endif

#endif
