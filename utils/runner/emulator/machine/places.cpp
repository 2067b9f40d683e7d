// Says where in the source a thread is.
#include "machine.h"
#include "../ptx/module.h"

namespace emulator
{
namespace
{
bool is_test_file(std::string_view name)
{
  const std::string_view suffix = name.substr(std::min(name.rfind('.'), name.size()));
  return suffix == ".cpp" || suffix == ".inc" || suffix == ".cu";
}

std::string coordinates(const Dimensions& index)
{
  return "[" + decimal(index.axes[0]) + "," + decimal(index.axes[1]) + "," + decimal(index.axes[2]) + "]";
}
} // namespace

std::string thread_name(const Shape& shape, const Warp& warp, unsigned lane)
{
  return "block: " + coordinates(warp.block->index) +
         ", thread: " + coordinates(shape.block.at((warp.number * warp_size) + lane));
}

void attribute(Stop& stop, const Machine& machine, const Warp& warp, unsigned lane, const Op& op)
{
  std::string innermost;
  const auto visit = [&](const Op& at)
  {
    const std::vector<Location>& locations = at.function->locations;
    for (u32 index = at.location; index != 0; index = locations[index].inlined_at)
    {
      const std::string file = machine.module.file_name(locations[index].file);
      if (file.empty() || locations[index].line == 0)
        continue;
      const std::string place = file + ":" + decimal(locations[index].line);
      if (innermost.empty())
        innermost = stop.place = place;
      if (is_test_file(file))
        stop.place = place;
    }
  };
  visit(op);
  const std::vector<const Op*>& calls = warp.threads[lane].calls;
  for (auto call = calls.rbegin(); call != calls.rend(); ++call)
    visit(**call);

  if (stop.ending != Ending::unknown)
    stop.explanation += " (" + std::string(op.text) + (innermost.empty() ? "" : " at " + innermost) + ", " +
                        thread_name(machine.shape, warp, lane) + ")";
}
} // namespace emulator
