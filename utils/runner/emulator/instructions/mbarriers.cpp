// The instructions that work on an mbarrier.
#include "../machine/access.h"
#include "../machine/mbarrier.h"
#include "../ptx/decoder.h"

namespace emulator::mbarriers
{
namespace
{
// `reach` says whether it may be another block's.
u8* locate_mbarrier(Group& group, unsigned lane, Space space, u64 address, Space reach, Access access = Access::write)
{
  return locate_slowly(group, lane, space == Space::shared ? space : reach, shared_address(lane, space, address),
                       sizeof(u64), sizeof(u64), access);
}

u8* locate_own(Group& group, unsigned lane, const Op& op, size_t operand, Access access = Access::write)
{
  return locate_mbarrier(group, lane, op.form.space, group.address(lane, op.operands[operand]), Space::shared, access);
}

i64 count_of(Group& group, unsigned lane, const Operand& operand, i64 least)
{
  const i64 count = group.word(lane, operand);
  if (count < least || count > Mbarrier::most)
    fault(error::illegal_instruction, "an mbarrier cannot be given a count of " + decimal(count), lane);
  return count;
}

void decode_form(Decoder& decoder)
{
  decoder.accept("release relaxed acquire b64");
  decoder.accept_scope();
  decoder.form.space = decoder.space();
}

void initialise(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const i64 count = count_of(group, lane, op.operands[1], 1);
              Mbarrier{count, count}.write(locate_own(group, lane, op, 0));
            });
}

void invalidate(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u8* place = locate_own(group, lane, op, 0);
              if (group.machine.is_lenient)
                return;
              Mbarrier::read(place, lane);
              std::memset(place, unwritten_byte, sizeof(u64));
            });
}

void decode_inval(Decoder& decoder)
{
  decode_form(decoder);
  decoder.address();
  decoder.op.run = invalidate;
}

void decode_init(Decoder& decoder)
{
  decode_inval(decoder);
  decoder.source(b32);
  decoder.op.run = initialise;
}

enum Effect : u8
{
  arrives = 1,
  drops = 2,
  expects_bytes = 4,
  completes_bytes = 8,
  never_completes = 16
};

// Operands: the state, the address, and a count of bytes if it has to do with bytes, or else of arrivals.
void update(Group& group, const Op& op)
{
  const auto has = [&](u32 effects) { return (op.form.options & effects) != 0; };
  const bool counts_bytes = has(expects_bytes | completes_bytes);
  const Space reach = op.operands[0].row == 0 ? Space::cluster : Space::shared;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u8* place = locate_mbarrier(group, lane, op.form.space, group.address(lane, op.operands[1]), reach);
              const Mbarrier before = Mbarrier::read(place, lane);
              const i64 count = count_of(group, lane, op.operands[2], counts_bytes ? 0 : 1);
              const i64 arrivals = counts_bytes ? 1 : count;
              Mbarrier barrier = before;
              barrier.bytes += has(expects_bytes) ? count : has(completes_bytes) ? -count : 0;
              barrier.expected -= has(drops) ? arrivals : 0;
              barrier.pending -= has(arrives) ? arrivals : 0;
              barrier.write(place, lane);
              if (has(never_completes) && barrier.phase != before.phase)
                fault(error::illegal_instruction, "an arrival with .noComplete completes the phase", lane);
              group.at(lane, op.operands[0]) = before.pack();
            });
}

template <u32 Effects>
void decode_update(Decoder& decoder)
{
  decode_form(decoder);
  decoder.form.options = Effects | (decoder.take("expect_tx") ? expects_bytes : 0);
  decoder.form.options |= decoder.take("noComplete") ? never_completes : 0;
  if ((Effects & arrives) != 0)
    decoder.destination();
  else
    decoder.op.operands.emplace_back();
  decoder.address();
  if (decoder.has_operand())
    decoder.source(b32);
  else
    decoder.constant(1);
  decoder.op.run = update;
}

// Copies land only for a thread that asks a second time, so one that ignores the answer does not find them done.
void test_phase(Group& group, const Op& op)
{
  bool in_vain = false;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u8* place = locate_own(group, lane, op, 1, Access::read);
              const u64 token = group.at(lane, op.operands[2]);
              const u64 phase = op.form.mode != 0 ? token % 2 : Mbarrier::unpack(token).phase;
              const auto is_complete = [&] { return Mbarrier::read(place, lane).phase != phase; };
              bool& has_waited = group.warp.threads[lane].has_waited;
              if (has_waited && !is_complete() && group.machine.transfers.land_on(place))
                ++group.machine.changes;
              has_waited = !is_complete();
              group.at(lane, op.operands[0]) = has_waited ? 0 : 1;
              in_vain |= has_waited;
            });
  if (in_vain)
    group.rest(op);
}

template <bool MayHaveTimeLimit>
void decode_wait(Decoder& decoder)
{
  decode_form(decoder);
  decoder.form.mode = decoder.take("parity") ? 1 : 0;
  decoder.destination();
  decoder.address();
  decoder.source(b64);
  if (MayHaveTimeLimit && decoder.has_operand())
    decoder.source(b32);
  decoder.op.run = test_phase;
}

void get_pending_count(Group& group, const Op& op)
{
  for_lanes(group.active, [&](unsigned lane)
            { group.at(lane, op.operands[0]) = Mbarrier::unpack(group.at(lane, op.operands[1])).pending; });
}

void decode_pending_count(Decoder& decoder)
{
  decoder.form.type = decoder.type();
  decoder.operands(1);
  decoder.op.run = get_pending_count;
}

void arrive_after_copies(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              Transfer arrival;
              arrival.completion = Transfer::arrives;
              arrival.barrier = locate_own(group, lane, op, 0);
              Mbarrier barrier = Mbarrier::read(arrival.barrier, lane);
              barrier.pending += op.form.count;
              barrier.write(arrival.barrier, lane);
              group.machine.transfers.start(group, lane, std::move(arrival));
            });
}

void decode_arrival_after_copies(Decoder& decoder)
{
  decode_form(decoder);
  decoder.form.count = decoder.take("noinc") ? 0 : 1;
  decoder.address();
  decoder.op.run = arrive_after_copies;
}

constexpr std::string_view arrivals =
    "expect_tx noComplete release relaxed cta cluster shared shared::cta shared::cluster";
constexpr std::string_view transactions = "relaxed cta cluster shared shared::cta shared::cluster";
constexpr std::string_view waits = "parity acquire relaxed cta cluster shared shared::cta";

constexpr Instruction entries[] = {
    {"mbarrier.init", "shared shared::cta", "b64", decode_init},
    {"mbarrier.inval", "shared shared::cta", "b64", decode_inval},
    {"mbarrier.arrive", arrivals, "b64", decode_update<arrives>},
    {"mbarrier.arrive_drop", arrivals, "b64", decode_update<arrives | drops>},
    {"mbarrier.expect_tx", transactions, "b64", decode_update<expects_bytes>},
    {"mbarrier.complete_tx", transactions, "b64", decode_update<completes_bytes>},
    {"mbarrier.test_wait", waits, "b64", decode_wait<false>},
    {"mbarrier.try_wait", waits, "b64", decode_wait<true>},
    {"mbarrier.pending_count", "", "b64", decode_pending_count},
    {"cp.async.mbarrier.arrive", "noinc shared shared::cta", "b64", decode_arrival_after_copies},
};
} // namespace
} // namespace emulator::mbarriers
