//Numpy array shape [2, 6]
//Min -0.853619873524
//Max 0.992282390594
//Number of zeros 2

#ifndef WR3_H_
#define WR3_H_

#ifndef __SYNTHESIS__
model_default_t wr3[12];
#else
model_default_t wr3[12] = {0.6205487251, -0.3164105415, 0.0873385817, -0.6074062586, 0.9922823906, -0.5135690570, -0.4862650633, -0.8536198735, -0.4843937755, 0.5262570381, 0.0000000000, -0.0000000000};

#endif

#endif
