// Compiles with the real NVRTC library.
#ifndef CCCL_CONFORM_RUNNER_NVRTC_H
#define CCCL_CONFORM_RUNNER_NVRTC_H

#include <dirent.h>

#include "channel.h"
#include "library.h"

namespace runner
{
class Nvrtc
{
public:
  explicit Nvrtc(const std::string& path) : library_(path) { load_builtins_beside(path); }

  // Reply: major, minor, then each supported architecture.
  Fields describe() const
  {
    int major = 0;
    int minor = 0;
    int count = 0;
    require("nvrtcVersion", &major, &minor);
    require("nvrtcGetNumSupportedArchs", &count);
    std::vector<int> architectures(count);
    require("nvrtcGetSupportedArchs", architectures.data());
    Fields reply{std::to_string(major), std::to_string(minor)};
    for (const int architecture : architectures)
      reply.push_back(std::to_string(architecture));
    return reply;
  }

  // Request: name, source, options... Reply: status, log, PTX, cubin.
  Fields compile(Request& request) const
  {
    const std::string& name = request.text();
    const std::string& source = request.text();
    std::vector<const char*> options;
    while (!request.done())
      options.push_back(request.text().c_str());

    void* program = nullptr;
    require("nvrtcCreateProgram", &program, source.c_str(), name.c_str(), 0, nullptr, nullptr);
    const int status = library_.call("nvrtcCompileProgram", program, static_cast<int>(options.size()), options.data());
    Fields reply{std::to_string(status), output(program, "ProgramLog"), output(program, "PTX"),
                 output(program, "CUBIN")};
    require("nvrtcDestroyProgram", &program);
    return reply;
  }

private:
  // NVRTC asks the loader for these by name, and the library in NVIDIA's wheel does not say where they are.
  static void load_builtins_beside(const std::string& path)
  {
    const std::string directory = path.substr(0, path.rfind('/') + 1);
    DIR* entries = opendir(directory.c_str());
    if (entries == nullptr)
      return;
    while (const dirent* entry = readdir(entries))
      if (std::string(entry->d_name).rfind("libnvrtc-builtins.so.", 0) == 0)
        dlopen((directory + entry->d_name).c_str(), RTLD_LAZY | RTLD_LOCAL);
    closedir(entries);
  }

  template <class... Arguments>
  void require(const char* name, Arguments... arguments) const
  {
    if (const int status = library_.call(name, arguments...))
      throw std::runtime_error(std::string(name) + ": " + library_.call<const char*>("nvrtcGetErrorString", status));
  }

  std::string output(void* program, const std::string& kind) const
  {
    const std::string getter = "nvrtcGet" + kind;
    size_t size = 0;
    if (library_.call((getter + "Size").c_str(), program, &size) != 0 || size == 0)
      return "";
    std::string bytes(size, '\0');
    require(getter.c_str(), program, bytes.data());
    return bytes;
  }

  Library library_;
};
} // namespace runner

#endif
