"""A conformance suite for CCCL's integer arithmetic, offset_iterator and the cuda::ptx wrappers."""
