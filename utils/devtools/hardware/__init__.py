"""Small kernels whose answers on a real GPU the emulator must reproduce."""
