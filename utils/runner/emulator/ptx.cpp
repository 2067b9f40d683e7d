// Reading and decoding PTX. A directory is one unit, since the standard headers cost more to compile than most files.
#include "ptx/body.cpp"
#include "ptx/decoder.cpp"
#include "ptx/module.cpp"
#include "ptx/syntax.cpp"
