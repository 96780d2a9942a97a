//Numpy array shape [3, 2, 2]
//Min -1.152852535248
//Max 0.937836945057
//Number of zeros 0

#ifndef W2_H_
#define W2_H_

#ifndef __SYNTHESIS__
conv1d_1_weight_t w2[12];
#else
conv1d_1_weight_t w2[12] = {0.6803266, -1.1528525, -0.3511067, -0.7042746, 0.4517933, 0.9378369, 0.1438751, -0.1212693, -0.1083966, -0.8254324, -0.2619614, 0.6973935};
#endif

#endif
