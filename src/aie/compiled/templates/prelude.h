// It comes before a user's file. Their macros are set aside while it is read, since they could be names in these headers.
{% for name in macros %}
#pragma push_macro("${name}")
#undef ${name}
{% endfor %}

#include "aie_api/aie.hpp"
#include "entries.h"

{% for name in macros %}
#pragma pop_macro("${name}")
{% endfor %}
