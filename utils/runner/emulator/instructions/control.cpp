// Branches, calls and their frames, and the ends of threads.
#include "lanewise.h"
#include "../ptx/module.h"

namespace emulator::control
{
namespace
{
// Calls `visit(lanes, key)` for each set of active lanes that have the same key.
template <class Key, class Visit>
void for_each_party(Lanes lanes, Key key_of, Visit visit)
{
  while (lanes != 0)
  {
    const auto key = key_of(first_lane(lanes));
    Lanes party = 0;
    for_lanes(lanes, [&](unsigned lane) { party |= key_of(lane) == key ? lane_bit(lane) : 0; });
    lanes &= ~party;
    visit(party, key);
  }
}

void branch(Group& group, const Op& op)
{
  group.send(group.active, op.target, group.frame);
}

void decode_branch(Decoder& decoder)
{
  decoder.accept("uni");
  decoder.expect(decoder.peek().value == 0);
  decoder.op.target = decoder.label(decoder.next().name);
  decoder.op.run = branch;
}

// Operands: the index, and then the number of each target in its function.
void branch_by_index(Group& group, const Op& op)
{
  for_each_party(
      group.active, [&](unsigned lane) { return group.word(lane, op.operands[0]); },
      [&](Lanes party, u32 index)
      {
        if (index >= op.operands.size() - 1)
          fault(error::invalid_pc, "there is no branch target " + decimal(index), first_lane(party));
        group.send(party, &op.function->ops[group.at(0, op.operands[1 + index])], group.frame);
      });
}

void decode_indexed_branch(Decoder& decoder)
{
  decoder.accept("uni");
  decoder.source(b32);
  for (const Op* target : decoder.labels(decoder.next()))
    decoder.constant(target - decoder.op.function->ops.data());
  decoder.op.run = branch_by_index;
}

// A call's operands are its `count` results, the function's address, and its arguments.
void call(Group& group, const Op& op, Lanes lanes, Function& callee)
{
  constexpr size_t deepest = 1024;
  decode(group.machine.module, callee);
  const size_t results = op.form.count;
  bool fits = !callee.is_kernel && callee.results.size() == results &&
              results + 1 + callee.parameters.size() == op.operands.size();
  for (size_t index = 0; fits && index != results; ++index)
    fits = callee.results[index].rows == op.operands[index].rows;
  for (size_t index = 0; fits && index != callee.parameters.size(); ++index)
    fits = callee.parameters[index].rows == op.operands[results + 1 + index].rows;
  if (!fits)
    fault(error::invalid_pc, "the call does not have the type of " + std::string(callee.name), first_lane(lanes));

  const u32 frame = group.frame + op.function->rows;
  enter(group.machine, group.warp, lanes, callee, frame, group.frame, op.operands.data() + results + 1);
  for_lanes(lanes,
            [&](unsigned lane)
            {
              std::vector<const Op*>& calls = group.warp.threads[lane].calls;
              if (calls.size() == deepest)
                fault(error::stack_overflow, "the stack overflows: calls are " + decimal(deepest) + " deep", lane);
              calls.push_back(&op);
            });
  group.send(lanes, callee.ops.data(), frame);
}

void call_by_name(Group& group, const Op& op)
{
  call(group, op, group.active, *op.callee);
}

void call_by_address(Group& group, const Op& op)
{
  const Operand& pointer = op.operands[op.form.count];
  for_each_party(
      group.active, [&](unsigned lane) { return group.at(lane, pointer); },
      [&](Lanes party, u64 address)
      {
        Function* callee = group.machine.module.function_at(address);
        if (callee == nullptr)
          fault(error::invalid_pc, "there is no function at " + hex(address), first_lane(party));
        call(group, op, party, *callee);
      });
}

void decode_call(Decoder& decoder)
{
  Op& op = decoder.op;
  decoder.accept("uni");
  if (decoder.peek().shape == Term::parentheses)
    for (const Term& result : decoder.next().parts)
      decoder.add_destination(result);
  op.form.count = static_cast<u32>(op.operands.size());
  op.callee = decoder.function(decoder.peek());
  decoder.source_or_address(b64);
  if (decoder.has_operand() && decoder.peek().shape == Term::parentheses)
    for (const Term& argument : decoder.next().parts)
      decoder.add_source(argument, b64);

  op.run = op.callee != nullptr ? call_by_name : call_by_address;
  if (op.callee == nullptr)
    decoder.next(); // the prototype, for which the callee's own is checked
  else if (const Handler provided = library_function(op))
    op.run = provided;
}

void end_threads(Group& group, const Op&)
{
  Warp& warp = group.warp;
  warp.alive &= ~group.active;
  group.lanes &= ~group.active;
  group.regroups = true;
  warp.block->live_warps -= warp.alive == 0 ? 1 : 0;
  ++group.machine.changes;
  hold_meetings(group.machine, warp);
  review_barriers(*warp.block);
}

void return_to_callers(Group& group, const Op& op)
{
  Warp& warp = group.warp;
  const Function& function = *op.function;
  const u32 frame = group.frame;
  for_each_party(
      group.active, [&](unsigned lane) { return warp.threads[lane].calls.back(); },
      [&](Lanes party, const Op* call)
      {
        const u32 caller = frame - call->function->rows;
        for (size_t index = 0; index != function.results.size(); ++index)
          copy_rows(warp, party, caller, call->operands[index], frame, function.results[index]);
        for_lanes(party,
                  [&](unsigned lane)
                  {
                    Thread& thread = warp.threads[lane];
                    thread.calls.pop_back();
                    for (size_t count = function.locals.size(); count != 0; --count)
                      thread.locals.pop_back();
                  });
        group.send(party, call + 1, caller);
      });
}

void decode_return(Decoder& decoder)
{
  decoder.accept("uni");
  decoder.op.run = decoder.op.function->is_kernel ? end_threads : return_to_callers;
}

void trap(Group&, const Op&)
{
  fault(error::launch_failed, "the kernel trapped");
}

void sleep(Group& group, const Op& op)
{
  group.machine.delay += group.word(first_lane(group.active), op.operands[0]);
  group.rest(op);
}

void decode_sleep(Decoder& decoder)
{
  decoder.source(decoder.type());
  decoder.op.run = sleep;
}

constexpr Instruction entries[] = {
    {"bra", "uni", "", decode_branch},      {"brx.idx", "uni", "", decode_indexed_branch},
    {"call", "uni", "", decode_call},       {"ret", "uni", "", decode_return},
    {"exit", "", "", runs<end_threads>},    {"trap", "", "", runs<trap>},
    {"nanosleep", "", "u32", decode_sleep},
};
} // namespace
} // namespace emulator::control
