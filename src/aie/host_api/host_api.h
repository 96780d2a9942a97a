// Stands in for AMD's AIE API where a kernel is compiled for the host. It needs C++20.
//
// This is the part that emitted kernels use. `aie.hpp` adds the rest.
// An emitted design has a copy of this file, so a macro guards it and not its path.
#ifndef AIE_HOST_API
#define AIE_HOST_API

#include "host_lanes.h"
#include "host_products.h"
#include "host_shuffles.h"

#endif
