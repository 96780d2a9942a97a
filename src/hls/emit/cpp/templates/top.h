{% from "macros.cpp" import prototype %}
#ifndef BITBEAT_TOP_H
#define BITBEAT_TOP_H

#include "types.h"

${prototype(top, inputs + outputs)};

#endif
