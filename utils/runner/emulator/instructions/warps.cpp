// What the lanes of a warp do together. Each of these waits for the lanes of its member mask, the last operand.
#include "../machine/access.h"
#include "../ptx/decoder.h"

namespace emulator::warps
{
namespace
{
void get_active_lanes(Group& group, const Op& op)
{
  for_lanes(group.active, [&](unsigned lane) { group.at(lane, op.operands[0]) = group.active; });
}

void decode_activemask(Decoder& decoder)
{
  decoder.destination();
  decoder.op.run = get_active_lanes;
}

void only_meet(const Meeting&) {}

void decode_warp_barrier(Decoder& decoder)
{
  decoder.meet_members(only_meet);
}

enum Shuffle : u8
{
  up,
  down,
  butterfly,
  by_index
};

// Operands: the result, whether the source was in range, the value, the offset, and the limits.
void shuffle(const Meeting& meeting)
{
  u64 values[warp_size];
  // What is read from a lane that does not take part is undefined.
  std::memset(values, unwritten_byte, sizeof values);
  for_lanes(meeting.lanes, [&](unsigned lane) { values[lane] = meeting.at(lane, 2); });
  for_lanes(meeting.lanes,
            [&](unsigned lane)
            {
              const auto self = static_cast<int>(lane);
              const auto offset = static_cast<int>(meeting.word(lane, 3) % warp_size);
              const auto clamp = static_cast<int>(meeting.word(lane, 4) % warp_size);
              const auto segment = static_cast<int>((meeting.word(lane, 4) >> 8) % warp_size);
              const int limit = (self & segment) | (clamp & ~segment);
              const int sources[] = {self - offset, self + offset, self ^ offset,
                                     (self & segment) | (offset & ~segment)};
              const int source = sources[meeting.form.mode];
              const bool in_range = meeting.form.mode == up ? source >= limit : source <= limit;
              meeting.at(lane, 0) = values[in_range ? source : self];
              meeting.at(lane, 1) = in_range ? 1 : 0;
            });
}

void decode_shuffle(Decoder& decoder)
{
  decoder.form.mode = decoder.require("up down bfly idx");
  decoder.destination_pair();
  decoder.sources(3, decoder.type());
  decoder.meet_members(shuffle);
}

void vote(const Meeting& meeting)
{
  Lanes ayes = 0;
  for_lanes(meeting.lanes, [&](unsigned lane) { ayes |= meeting.holds(lane, 1) ? lane_bit(lane) : 0; });
  const bool all = ayes == meeting.lanes;
  const u64 results[] = {u64{all}, u64{ayes != 0}, u64{all || ayes == 0}, ayes};
  for_lanes(meeting.lanes, [&](unsigned lane) { meeting.at(lane, 0) = results[meeting.form.mode]; });
}

void decode_vote(Decoder& decoder)
{
  decoder.form.mode = decoder.require("all any uni ballot");
  decoder.type();
  decoder.destination();
  decoder.predicate();
  decoder.meet_members(vote);
}

// Operands: the lanes that match, whether all do, and the value.
void match(const Meeting& meeting)
{
  u64 values[warp_size] = {};
  for_lanes(meeting.lanes, [&](unsigned lane) { values[lane] = meeting.at(lane, 2) & meeting.form.type.mask; });
  for_lanes(meeting.lanes,
            [&](unsigned lane)
            {
              Lanes alike = 0;
              for_lanes(meeting.lanes,
                        [&](unsigned other) { alike |= values[other] == values[lane] ? lane_bit(other) : 0; });
              const bool all = alike == meeting.lanes;
              meeting.at(lane, 0) = all || meeting.form.mode == 0 ? alike : 0;
              meeting.at(lane, 1) = all ? 1 : 0;
            });
}

void decode_match(Decoder& decoder)
{
  decoder.form.mode = decoder.require("any all");
  decoder.require("sync");
  decoder.form.type = decoder.type();
  decoder.destination_pair();
  decoder.source(decoder.form.type);
  decoder.meet_members(match);
}

void reduce_lanes(const Meeting& meeting)
{
  const auto reduction = static_cast<Reduction>(meeting.form.mode);
  u64 total = meeting.at(first_lane(meeting.lanes), 1);
  for_lanes(meeting.lanes & (meeting.lanes - 1), [&](unsigned lane)
            { total = reduce(reduction, meeting.form.type, Adder::ordinary, total, meeting.at(lane, 1)); });
  for_lanes(meeting.lanes, [&](unsigned lane) { meeting.at(lane, 0) = total; });
}

void decode_redux(Decoder& decoder)
{
  decoder.form.mode = decoder.require(reduction_names);
  decoder.form.type = decoder.type();
  decoder.operands(1);
  decoder.meet_members(reduce_lanes);
}

void elect(const Meeting& meeting)
{
  const unsigned leader = first_lane(meeting.lanes);
  for_lanes(meeting.lanes,
            [&](unsigned lane)
            {
              meeting.at(lane, 0) = leader;
              meeting.at(lane, 1) = lane == leader ? 1 : 0;
            });
}

void decode_elect(Decoder& decoder)
{
  decoder.destination_pair();
  decoder.meet_members(elect);
}

constexpr unsigned matrix_size = 8;
constexpr unsigned element_bytes = 2;

// Calls `visit(lane, matrix, low, high)` with the two elements that a lane holds of each matrix.
template <class Visit>
void for_fragments(const Meeting& meeting, size_t address_operand, Access access, Visit visit)
{
  constexpr unsigned row_bytes = matrix_size * element_bytes;
  if (meeting.lanes != all_lanes)
    fault(error::illegal_instruction, "a matrix needs all 32 threads of the warp");
  const Form& form = meeting.form;
  const Group group{meeting.machine, meeting.warp};
  u8* rows[warp_size] = {};
  for (unsigned lane = 0; lane != form.count * matrix_size; ++lane)
  {
    const u64 address = shared_address(lane, form.space, meeting.address(lane, address_operand));
    rows[lane] = locate_slowly(group, lane, Space::shared, address, row_bytes, row_bytes, access);
  }
  for (unsigned matrix = 0; matrix != form.count; ++matrix)
    for (unsigned lane = 0; lane != warp_size; ++lane)
    {
      const auto element = [&](unsigned row, unsigned column)
      {
        if (form.mode != 0)
          std::swap(row, column);
        return rows[(matrix * matrix_size) + row] + (column * element_bytes);
      };
      visit(lane, matrix, element(lane / 4, 2 * (lane % 4)), element(lane / 4, (2 * (lane % 4)) + 1));
    }
}

void load_matrices(const Meeting& meeting)
{
  for_fragments(
      meeting, meeting.form.count, Access::read, [&](unsigned lane, unsigned matrix, u8* low, u8* high)
      { meeting.at(lane, matrix) = read_bytes(low, element_bytes) | (read_bytes(high, element_bytes) << 16); });
}

void store_matrices(const Meeting& meeting)
{
  for_fragments(meeting, 0, Access::write,
                [&](unsigned lane, unsigned matrix, u8* low, u8* high)
                {
                  write_bytes(low, element_bytes, meeting.at(lane, 1 + matrix));
                  write_bytes(high, element_bytes, meeting.at(lane, 1 + matrix) >> 16);
                });
}

void decode_matrix_form(Decoder& decoder)
{
  decoder.accept("sync aligned");
  decoder.require("m8n8");
  decoder.require("b16");
  decoder.form.count = 1U << decoder.require("x1 x2 x4");
  decoder.form.mode = decoder.take("trans") ? 1 : 0;
  decoder.form.space = decoder.space();
}

void decode_ldmatrix(Decoder& decoder)
{
  decode_matrix_form(decoder);
  decoder.destinations(decoder.form.count);
  decoder.address();
  decoder.meet_whole_warp(load_matrices);
}

void decode_stmatrix(Decoder& decoder)
{
  decode_matrix_form(decoder);
  decoder.address();
  decoder.source_vector(decoder.form.count, b32);
  decoder.meet_whole_warp(store_matrices);
}

constexpr std::string_view matrix_modifiers = "sync aligned m8n8 x1 x2 x4 trans shared shared::cta";

constexpr Instruction entries[] = {
    {"activemask.b32", "", "", decode_activemask},
    {"bar.warp.sync", "", "", decode_warp_barrier},
    {"shfl.sync", "up down bfly idx", "b32", decode_shuffle},
    {"vote.sync", "all any uni ballot", "pred b32", decode_vote},
    {"match", "any all sync", "b32 b64", decode_match},
    {"redux.sync", "add min max and or xor", "s32 u32 b32", decode_redux},
    {"elect.sync", "", "", decode_elect},
    {"ldmatrix", matrix_modifiers, "b16", decode_ldmatrix},
    {"stmatrix", matrix_modifiers, "b16", decode_stmatrix},
};
} // namespace
} // namespace emulator::warps
