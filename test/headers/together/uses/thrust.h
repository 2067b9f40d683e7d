// The headers of Thrust that the suite judges.
#include "thrust_offset_iterator.h"
#include "thrust_iterators.h"
