"""A libcuda.so.1 that runs nothing, for the real runner to load. MOCK_* variables say how it behaves."""

import subprocess

from driving import ROOT

SOURCE = r"""
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>
#include "harness/protocol.h"

static test::detail::State state;
static const char* setting(const char* name) { return getenv(name) ? getenv(name) : ""; }
enum { chosen_error = 1000, unavailable = 46 };

#define SUCCEEDS(name) int name() { return 0; }
extern "C" {
SUCCEEDS(cuInit) SUCCEEDS(cuDeviceGet) SUCCEEDS(cuCtxSetCurrent) SUCCEEDS(cuModuleLoadData) SUCCEEDS(cuModuleUnload)
SUCCEEDS(cuModuleGetFunction) SUCCEEDS(cuFuncSetAttribute) SUCCEEDS(cuMemFree_v2)
int cuDeviceGetName(char* name) { strcpy(name, "Mock"); return 0; }
int cuDeviceGetAttribute(int* value, int which) { *value = which == 75 ? 9 : 0; return 0; }
int cuDriverGetVersion(int* cuda) { *cuda = *setting("MOCK_CUDA") ? atoi(setting("MOCK_CUDA")) : 99000; return 0; }
int cuMemHostAlloc(void** memory, size_t size) { *memory = malloc(size); return 0; }
int cuMemHostGetDevicePointer_v2(void** device, void* host) { *device = host; return 0; }
int cuModuleGetGlobal_v2(void** address) { *address = &state; return 0; }
int cuMemcpyHtoD_v2(void* to, const void* from, size_t size) { memcpy(to, from, size); return 0; }
int cuMemcpyDtoH_v2(void* to, const void* from, size_t size) { memcpy(to, from, size); return 0; }
int cuLaunchKernelEx() { state.checked = state.returned = 1; return 0; }
int cuDevicePrimaryCtxRetain()
{
  const char* lock = setting("MOCK_ONE_CONTEXT");
  return *lock && flock(open(lock, O_CREAT | O_RDWR, 0600), LOCK_EX | LOCK_NB) != 0 ? unavailable : 0;
}
int cuCtxSynchronize()
{
  usleep(1000 * atoi(setting("MOCK_MILLISECONDS")));
  return *setting("MOCK_ERROR") ? chosen_error : 0;
}
int cuGetErrorName(int error, const char** name)
{
  *name = error == unavailable ? "CUDA_ERROR_DEVICE_UNAVAILABLE" : setting("MOCK_ERROR");
  return 0;
}
}
"""


def build_mock_driver(directory):
    """Returns the directory, for LD_LIBRARY_PATH."""
    command = ["g++", "-std=c++17", "-shared", "-fPIC", f"-I{ROOT / 'support'}", "-xc++", "-"]
    subprocess.run([*command, "-o", directory / "libcuda.so.1"], input=SOURCE, text=True, check=True)
    return directory
