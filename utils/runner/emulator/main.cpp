// Executes PTX on the CPU. It answers requests on standard input until that closes; kernels print to standard error.
#include <optional>

#include "ptx/decoder.h"
#include "machine/run.h"

namespace
{
runner::Fields answer(runner::Request request, std::optional<emulator::Module>& module)
{
  const std::string& command = request.text();
  if (command == "instructions")
    return emulator::known_instructions();
  if (command == "load")
  {
    module.emplace(request.text());
    return {};
  }
  if (command != "run" && command != "run-reading")
    throw std::runtime_error("unknown command " + command);
  if (!module)
    throw std::runtime_error("no module is loaded");
  return emulator::run(*module, request, command == "run" ? emulator::Wanted::report : emulator::Wanted::scratch);
}
} // namespace

int main()
{
  std::optional<emulator::Module> module;
  runner::Fields request;
  while (runner::read_message(stdin, request))
  {
    runner::Fields reply;
    try
    {
      reply = answer(runner::Request(request), module);
      reply.insert(reply.begin(), "ok");
    }
    catch (const std::exception& error)
    {
      reply = {"error", error.what()};
    }
    if (!runner::write_message(stdout, reply))
      return 1;
  }
  return 0;
}
