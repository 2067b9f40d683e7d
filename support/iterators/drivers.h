// All that the tests of fancy iterators share, in whichever library.
#ifndef CCCL_CONFORM_ITERATORS_DRIVERS_H
#define CCCL_CONFORM_ITERATORS_DRIVERS_H

#include "algorithms.h"
#include "constants.h"
#include "functors.h"
#include "laws.h"
#include "models.h"
#include "tour.h"
#include "weaker.h"

#endif
