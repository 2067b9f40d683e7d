// Every public header that the suite judges. They share most of their text, so all cost little more than one.
#include "libcudacxx_headers.h"
#include "uses/cuda_offset_iterator.h"
#include "uses/thrust_iterators.h"
#include "uses/thrust_offset_iterator.h"
