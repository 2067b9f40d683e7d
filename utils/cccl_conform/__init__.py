"""A conformance suite for cuda::ceil_div, offset_iterator and the cuda::ptx wrappers."""
