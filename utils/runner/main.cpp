// Keeps NVRTC and a CUDA context alive across tests. It answers requests on standard input until that closes.
#include <optional>
#include <unistd.h>

#include "channel.h"
#include "gpu.h"
#include "nvrtc.h"

namespace
{
runner::Fields answer(runner::Request request, std::optional<runner::Gpu>& gpu)
{
  const std::string& command = request.text();
  if (command == "describe-nvrtc")
    return runner::Nvrtc(request.text()).describe();
  if (command == "compile")
    return runner::Nvrtc(request.text()).compile(request);
  if (command != "describe-gpu" && command != "run" && command != "run-reading")
    throw std::runtime_error("unknown command " + command);
  runner::Gpu& device = gpu ? *gpu : gpu.emplace();
  if (command == "run-reading")
    return device.run_reading(request);
  return command == "run" ? device.run(request) : device.describe();
}
} // namespace

int main()
{
  // Kernels print to standard output, so replies get a descriptor of their own.
  std::FILE* replies = fdopen(dup(STDOUT_FILENO), "w");
  if (replies == nullptr || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
    return 1;

  std::optional<runner::Gpu> gpu;
  runner::Fields request;
  while (runner::read_message(stdin, request))
  {
    runner::Fields reply;
    try
    {
      reply = answer(runner::Request(request), gpu);
      reply.insert(reply.begin(), "ok");
    }
    catch (const std::exception& error)
    {
      reply = {"error", error.what()};
    }
    if (std::fflush(stdout) != 0 || !runner::write_message(replies, reply))
      return 1;
  }
  return 0;
}
