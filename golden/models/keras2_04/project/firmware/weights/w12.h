//Numpy array shape [2, 2, 3, 1]
//Min -0.474282830954
//Max 0.644891738892
//Number of zeros 0

#ifndef W12_H_
#define W12_H_

#ifndef __SYNTHESIS__
separable4_depthwise_weight_t w12[12];
#else
separable4_depthwise_weight_t w12[12] = {-0.0557687059, -0.0802096948, 0.2471886277, 0.2180243880, -0.4742828310, 0.1859758645, -0.2388150841, 0.6448917389, -0.0397461466, 0.2713255882, 0.1385042667, 0.2722319365};

#endif

#endif
