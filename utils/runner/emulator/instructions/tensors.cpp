// Copies of tiles between a tensor and shared memory, and the editing of tensor maps.
#include <cstddef>

#include "bulk.h"

namespace emulator::tensors
{
namespace
{
constexpr u64 map_alignment = 64;
constexpr u64 tile_alignment = 128;
constexpr u32 chunk_bytes = 16;

// By the numbers of tensormap.replace. The one after f32 is f32 with subnormals flushed.
constexpr std::string_view element_types[] = {"u8",  "u16", "u32", "s32", "u64", "s64",
                                              "f16", "f32", "f32", "f64", "bf16"};
constexpr u32 flushing_type = 8;

u8* locate_map(const Group& group, unsigned lane, Space space, u64 address, Access access)
{
  return locate_slowly(group, lane, space, address, sizeof(TensorMap), map_alignment, access);
}

TensorMap acquired_map(Group& group, unsigned lane, u64 address)
{
  std::vector<AcquiredMap>& acquired = group.machine.acquired_maps;
  for (const AcquiredMap& each : acquired)
    if (each.address == address)
      return each.map;
  if (addresses::space_of(address) != Space::global && addresses::space_of(address) != Space::constant)
    fault(error::illegal_address, "the tensor map at " + hex(address) + " is not in global or constant memory", lane);
  TensorMap map{};
  std::memcpy(&map, locate_map(group, lane, Space::generic, address, Access::read), sizeof map);
  acquired.push_back({address, map});
  return map;
}

// One thread's copy between a box of the tensor and a tile. Operands: the tile, the map, and `count` coordinates.
class TileCopy
{
public:
  TileCopy(Group& group, unsigned lane, const Op& op)
      : group_(group), lane_(lane), form_(op.form), loads_(op.form.space != Space::global),
        map_(acquired_map(group, lane, group.address(lane, op.operands[1])))
  {
    for (unsigned axis = 0; axis != form_.count; ++axis)
      corner_[axis] = static_cast<std::int32_t>(group.word(lane, op.operands[2 + axis]));
    check();
  }

  Transfer with_tile_at(u64 tile) const
  {
    Transfer transfer;
    transfer.reduction = static_cast<Reduction>(form_.mode);
    transfer.type = type_;
    transfer.adder = map_.element_type == flushing_type ? Adder::global_flushing : Adder::global;
    locate_tile(tile, rows_ * row_bytes_, tile_alignment);
    for (u64 row = 0; row != rows_; ++row)
      add_row(transfer, tile + (row * row_bytes_), row);
    return transfer;
  }

private:
  void require(bool condition, std::string_view problem) const
  {
    if (!condition)
      fault(error::illegal_instruction, problem, lane_);
  }

  u64 steps(unsigned axis) const { return ((map_.box[axis] - 1) / map_.element_strides[axis]) + 1; }

  void check()
  {
    constexpr u32 largest_box = 256;
    require(map_.mark == TensorMap::encoded, "the operand is not a tensor map");
    require(map_.last_axis + 1 == form_.count, "the tensor map has another rank than the instruction");
    if (map_.element_type >= std::size(element_types) || map_.interleave != 0 || map_.swizzle > 3 || map_.fill > 1)
      unknown("a tensor map with this element type, interleave, swizzle or fill");
    type_ = type_named(element_types[map_.element_type]);
    row_bytes_ = u64{map_.box[0]} * type_.bytes();
    for (unsigned axis = 0; axis != form_.count; ++axis)
    {
      require(map_.box[axis] - 1 < largest_box && map_.element_strides[axis] != 0, "the tensor map's box is not valid");
      require(loads_ || corner_[axis] >= 0, "a tile is stored at a negative coordinate");
      rows_ *= axis != 0 ? steps(axis) : 1;
    }
    require(row_bytes_ % chunk_bytes == 0, "a row of the box is no multiple of 16 bytes");
    require(corner_[0] * type_.bytes() % chunk_bytes == 0, "the innermost coordinate is at no multiple of 16 bytes");
    const auto reduction = static_cast<Reduction>(form_.mode);
    require(reduction == Reduction::exchange || can_reduce(reduction, type_),
            "the tensor's type has no such reduction");
    if (map_.swizzle != 0 && row_bytes_ != chunk_bytes << map_.swizzle)
      unknown("a box whose rows are not as wide as its swizzle");
  }

  u8* locate_tile(u64 address, u64 bytes, u64 alignment) const
  {
    return locate_slowly(group_, lane_, loads_ ? form_.space : form_.source_space, address, bytes, alignment,
                         loads_ ? Access::write : Access::read);
  }

  void add_row(Transfer& transfer, u64 in_tile, u64 row) const
  {
    u64 in_tensor = map_.address;
    bool is_inside = true;
    for (unsigned axis = 1; axis != form_.count; ++axis)
    {
      const u64 coordinate = corner_[axis] + (row % steps(axis) * map_.element_strides[axis]);
      row /= steps(axis);
      is_inside &= coordinate < map_.sizes[axis];
      in_tensor += coordinate * map_.strides[axis - 1];
    }
    const u64 end = is_inside ? u64{map_.sizes[0]} * type_.bytes() : 0;
    for (u64 at = 0; at != row_bytes_; at += chunk_bytes)
    {
      const u64 offset = (corner_[0] * type_.bytes()) + at;
      add_chunk(transfer, in_tile + at, in_tensor + offset,
                offset < end ? std::min<u64>(end - offset, chunk_bytes) : 0);
    }
  }

  // Its first `inside` bytes are within the tensor.
  void add_chunk(Transfer& transfer, u64 in_tile, u64 in_tensor, u32 inside) const
  {
    constexpr u64 nan_of_any_type = 0x7ff7;
    const u64 swizzled = in_tile ^ (((in_tile >> 7) & low_bits(map_.swizzle)) * chunk_bytes);
    u8* tile = locate_tile(swizzled, chunk_bytes, chunk_bytes);
    if (inside != 0)
    {
      u8* tensor = locate_slowly(group_, lane_, Space::global, in_tensor, inside, chunk_bytes, Access::read);
      transfer.add(loads_ ? tile : tensor, loads_ ? tensor : tile, inside);
    }
    if (!loads_)
      return;
    u8* fill = transfer.add(tile + inside, nullptr, chunk_bytes - inside);
    for (u32 at = 0; map_.fill != 0 && inside + at + 2 <= chunk_bytes; at += 2)
      write_bytes(fill + at, 2, nan_of_any_type);
  }

  Group& group_;
  unsigned lane_;
  const Form& form_;
  bool loads_;
  TensorMap map_;
  i64 corner_[TensorMap::most_axes] = {};
  Type type_;
  u64 row_bytes_ = 0;
  u64 rows_ = 1;
};

void copy_tile(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const TileCopy copy(group, lane, op);
              start_bulk(group, lane, op, group.address(lane, op.operands[0]), 2 + op.form.count,
                         [&](u64 tile) { return copy.with_tile_at(tile); });
            });
}

// [map, {coordinates}]
void add_box(Decoder& decoder, const Term& box)
{
  decoder.accept("tile");
  decoder.form.count = decoder.require("1d 2d 3d 4d 5d") + 1;
  decoder.expect(box.shape == Term::brackets && box.parts.size() == 2 && box.parts[1].shape == Term::braces &&
                 box.parts[1].parts.size() == decoder.form.count);
  decoder.add_address(box.parts[0]);
  for (const Term& coordinate : box.parts[1].parts)
    decoder.add_source(coordinate, b32);
}

void decode_tile_copy(Decoder& decoder)
{
  const int reduction = decoder.choose(reduction_names);
  decoder.form.mode = reduction >= 0 ? reduction : static_cast<u32>(Reduction::exchange);
  const Term* stored_box = decoder.peek().parts.size() == 2 ? &decoder.next() : nullptr;
  decoder.address();
  add_box(decoder, stored_box != nullptr ? *stored_box : decoder.next());
  decode_route(decoder);
  decoder.expect((decoder.form.space == Space::global) == (stored_box != nullptr));
  decoder.op.run = copy_tile;
}

void prefetch_tile(Group& group, const Op& op)
{
  for_lanes(group.active, [&](unsigned lane) { const TileCopy checked(group, lane, op); });
}

void decode_tile_prefetch(Decoder& decoder)
{
  decoder.require("L2");
  decoder.require("global");
  decoder.form.mode = static_cast<u32>(Reduction::exchange);
  decoder.constant(0);
  add_box(decoder, decoder.next());
  decoder.cache_hint();
  decoder.op.run = prefetch_tile;
}

struct Field
{
  std::string_view name;
  size_t offset;
  unsigned bytes;
  unsigned axes; // 0 if it is not a list
};

constexpr Field fields[] = {{"global_address", offsetof(TensorMap, address), 8, 0},
                            {"rank", offsetof(TensorMap, last_axis), 4, 0},
                            {"box_dim", offsetof(TensorMap, box), 4, TensorMap::most_axes},
                            {"global_dim", offsetof(TensorMap, sizes), 4, TensorMap::most_axes},
                            {"global_stride", offsetof(TensorMap, strides), 8, TensorMap::most_axes - 1},
                            {"element_stride", offsetof(TensorMap, element_strides), 4, TensorMap::most_axes},
                            {"elemtype", offsetof(TensorMap, element_type), 4, 0},
                            {"interleave_layout", offsetof(TensorMap, interleave), 4, 0},
                            {"swizzle_mode", offsetof(TensorMap, swizzle), 4, 0},
                            {"fill_mode", offsetof(TensorMap, fill), 4, 0}};

// Its mode is the field's offset, and its count the field's size.
void replace_field(Group& group, const Op& op)
{
  for_lanes(group.active,
            [&](unsigned lane)
            {
              u8* map = locate_map(group, lane, op.form.space, group.address(lane, op.operands[0]), Access::write);
              write_bytes(map + op.form.mode, op.form.count, group.at(lane, op.operands[1]));
            });
}

void decode_replace(Decoder& decoder)
{
  decoder.require("b1024");
  decoder.form.space = decoder.space();
  decoder.address();
  for (const Field& field : fields)
    if (decoder.take(field.name))
    {
      const u64 axis = field.axes != 0 ? decoder.integer() : 0;
      decoder.expect(axis == 0 || axis < field.axes);
      decoder.form.mode = static_cast<u32>(field.offset + (axis * field.bytes));
      decoder.form.count = field.bytes;
      decoder.source(decoder.type());
      decoder.op.run = replace_field;
      return;
    }
  decoder.expect(false);
}

void publish_map(const Meeting& meeting)
{
  const Group group{meeting.machine, meeting.warp};
  const unsigned lane = first_lane(meeting.lanes);
  std::memcpy(locate_map(group, lane, Space::global, meeting.address(lane, 0), Access::write),
              locate_map(group, lane, Space::shared, meeting.address(lane, 1), Access::read), sizeof(TensorMap));
}

void decode_publication(Decoder& decoder)
{
  decoder.accept("sync aligned");
  decoder.accept_scope();
  decoder.address();
  decoder.address();
  decoder.expect(decoder.integer() == sizeof(TensorMap));
  decoder.meet_whole_warp(publish_map);
}

constexpr Instruction entries[] = {
    {"cp.async.bulk.tensor",
     "1d 2d 3d 4d 5d tile global shared::cta shared::cluster mbarrier::complete_tx::bytes bulk_group "
     "multicast::cluster L2::cache_hint",
     "", decode_tile_copy},
    {"cp.reduce.async.bulk.tensor",
     "1d 2d 3d 4d 5d tile global shared::cta bulk_group L2::cache_hint add min max inc dec and or xor", "",
     decode_tile_copy},
    {"cp.async.bulk.prefetch.tensor", "1d 2d 3d 4d 5d tile L2 global L2::cache_hint", "", decode_tile_prefetch},
    {"tensormap.replace.tile",
     "global shared::cta global_address rank box_dim global_dim global_stride element_stride elemtype "
     "interleave_layout swizzle_mode fill_mode b1024",
     "b32 b64", decode_replace},
    {"tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release", "cta cluster gpu sys sync aligned", "",
     decode_publication},
};
} // namespace
} // namespace emulator::tensors
