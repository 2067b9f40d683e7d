// A shared library opened at run time, so that the runner builds and starts without CUDA.
#ifndef CCCL_CONFORM_RUNNER_LIBRARY_H
#define CCCL_CONFORM_RUNNER_LIBRARY_H

#include <dlfcn.h>
#include <stdexcept>
#include <string>

namespace runner
{
// Never closed: neither NVRTC nor the driver likes to be unloaded.
class Library
{
public:
  explicit Library(const std::string& path) : handle_(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL))
  {
    if (handle_ == nullptr)
      throw std::runtime_error(dlerror());
  }

  // The arguments must have exactly the parameters' types. Both libraries return a status code from everything.
  template <class Result = int, class... Arguments>
  Result call(const char* name, Arguments... arguments) const
  {
    void* function = dlsym(handle_, name);
    if (function == nullptr)
      throw std::runtime_error(std::string("the library has no ") + name);
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
  }

private:
  void* handle_;
};
} // namespace runner

#endif
