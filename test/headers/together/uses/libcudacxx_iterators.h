// Those of <cuda/iterator>, with the offset_iterator that is judged.
#include "cuda_iterator.h"
#include "cuda_offset_iterator.h"
