// The registers and local variables that each call of a function has to itself.
#include "machine.h"

namespace emulator
{
namespace
{
// Returns its local address.
u64 push_local(Machine& machine, Thread& thread, const LocalVariable& variable, unsigned lane)
{
  const u32 at = thread.stack_bytes();
  const auto bytes = static_cast<u32>(machine.is_lenient ? addresses::whole_words(variable.bytes) : variable.bytes);
  const u32 end = at + bytes;
  if (end > addresses::most_local_bytes || thread.locals.size() + 1 == addresses::local_slots)
    fault(error::stack_overflow, "the stack overflows: a thread has at most 512 KB of local memory", lane);
  if (end >= thread.stack.size())
  {
    machine.memory.reserve(2 * (end + 1 - thread.stack.size()));
    thread.stack.resize(end + 1);
  }
  std::memset(&thread.stack[at], unwritten_byte, bytes);
  // ptxas aligns every frame to 8 bytes, whatever it declares. Beyond that it gets no more than it asks for.
  const u32 start = std::max<u32>(variable.alignment, 8);
  thread.locals.push_back({at, start, bytes});
  return (thread.locals.size() << addresses::local_shift) + start;
}
} // namespace

void copy_rows(Warp& warp, Lanes lanes, u32 to_frame, const Operand& to, u32 from_frame, const Operand& from)
{
  for (size_t row = 0; row != to.rows; ++row)
  {
    u64* const target = &warp.registers[(to_frame + to.row + row) * warp.width];
    const u64* const source =
        from.constant != nullptr ? from.constant : &warp.registers[(from_frame + from.row + row) * warp.width];
    if (lanes == all_lanes)
      std::memcpy(target, source, warp_size * sizeof(u64));
    else
      for_lanes(lanes, [&](unsigned lane) { target[lane] = source[lane]; });
  }
}

void enter(Machine& machine, Warp& warp, Lanes lanes, Function& function, u32 frame, u32 caller,
           const Operand* arguments)
{
  if (const size_t needed = (size_t{frame} + function.rows) * warp.width; needed > warp.registers.size())
  {
    machine.memory.reserve((needed - warp.registers.size()) * sizeof(u64));
    warp.registers.reserve(needed);
    warp.registers.resize(needed);
  }
  const auto at = [&](size_t row, unsigned lane) -> u64&
  { return warp.registers[((frame + row) * warp.width) + lane]; };
  for (size_t index = 0; index != function.parameters.size(); ++index)
    copy_rows(warp, lanes, frame, function.parameters[index], caller, arguments[index]);
  for (const SharedReference& variable : function.shared)
    for_lanes(lanes,
              [&](unsigned lane) { at(variable.row, lane) = addresses::in_block(variable.address, warp.block->rank); });
  for (const LocalVariable& variable : function.locals)
  {
    machine.charge(variable.bytes / 64);
    for_lanes(lanes,
              [&](unsigned lane)
              {
                Thread& thread = warp.threads[lane];
                at(variable.row, lane) = push_local(machine, thread, variable, lane);
                u8* const bytes = &thread.stack[thread.locals.back().at];
                for (u32 row = 0; row != variable.parameter.rows; ++row)
                  write_bytes(bytes + (8 * row), std::min(variable.bytes - (8 * row), 8U),
                              at(variable.parameter.row + row, lane));
              });
  }
}
} // namespace emulator
