"""What every layer needs and that knows nothing of CCCL: errors, files, processes, versions and C++ text."""
