// The special registers that mov can read. Where the ISA leaves a value to the machine, it is one that an H100 has.
#include "../ptx/decoder.h"
#include "../machine/machine.h"

namespace emulator::special_registers
{
namespace
{
constexpr u64 multiprocessors = 132;
constexpr u64 warps_per_multiprocessor = 64;
constexpr u64 reserved_shared_bytes = 1024;

struct Reader
{
  Machine& machine;
  const Warp& warp;
  unsigned lane;

  const Shape& shape() const { return machine.shape; }
  const Block& block() const { return *warp.block; }
  u64 cluster_number() const { return block().cluster->number; }
  u64 block_number() const { return (cluster_number() * shape().cluster.count()) + block().rank; }

  // Time goes on, so a thread that watches it is not stuck.
  u64 elapsed() const
  {
    ++machine.changes;
    return machine.executed + ++machine.delay;
  }
  // The two are far apart, so that one cannot stand in for the other.
  u64 cycles() const { return 0x1234'0000'0000 + elapsed(); }
  u64 nanoseconds() const { return 0x1800'0000'8000'0000 + elapsed(); }

  u64 shared_bytes() const
  {
    constexpr u64 unit = 128;
    u64 bytes = 0;
    for (const Object& object : block().shared)
      bytes += object.bytes.size();
    return (bytes + unit - 1) / unit * unit;
  }
};

struct VectorRegister
{
  std::string_view name;
  Dimensions (*read)(const Reader&);
};

constexpr std::string_view axes[] = {".x", ".y", ".z"};

constexpr VectorRegister vectors[] = {
    {"%tid", [](const Reader& r) { return r.shape().block.at((r.warp.number * warp_size) + r.lane); }},
    {"%ntid", [](const Reader& r) { return r.shape().block; }},
    {"%ctaid", [](const Reader& r) { return r.block().index; }},
    {"%nctaid", [](const Reader& r) { return r.shape().grid; }},
    {"%clusterid", [](const Reader& r) { return r.shape().clusters().at(r.cluster_number()); }},
    {"%nclusterid", [](const Reader& r) { return r.shape().clusters(); }},
    {"%cluster_ctaid", [](const Reader& r) { return r.shape().cluster.at(r.block().rank); }},
    {"%cluster_nctaid", [](const Reader& r) { return r.shape().cluster; }},
};

struct ScalarRegister
{
  std::string_view name;
  u64 (*read)(const Reader&);
};

constexpr ScalarRegister scalars[] = {
    {"%laneid", [](const Reader& r) { return u64{r.lane}; }},
    {"%lanemask_eq", [](const Reader& r) { return u64{lane_bit(r.lane)}; }},
    {"%lanemask_lt", [](const Reader& r) { return low_bits(r.lane); }},
    {"%lanemask_le", [](const Reader& r) { return low_bits(r.lane + 1); }},
    {"%lanemask_ge", [](const Reader& r) { return ~low_bits(r.lane); }},
    {"%lanemask_gt", [](const Reader& r) { return ~low_bits(r.lane + 1); }},
    {"%warpid", [](const Reader& r) { return u64{r.warp.number}; }},
    {"%nwarpid", [](const Reader&) { return warps_per_multiprocessor; }},
    {"%smid", [](const Reader& r) { return r.block_number() % multiprocessors; }},
    {"%nsmid", [](const Reader&) { return multiprocessors; }},
    {"%gridid", [](const Reader& r) { return r.machine.launches; }},
    {"%current_graph_exec", [](const Reader&) { return u64{0}; }},
    {"%is_explicit_cluster", [](const Reader& r) { return u64{r.shape().has_clusters}; }},
    {"%cluster_ctarank", [](const Reader& r) { return r.block().rank; }},
    {"%cluster_nctarank", [](const Reader& r) { return r.shape().cluster.count(); }},
    {"%dynamic_smem_size", [](const Reader& r) { return r.shape().shared_bytes; }},
    {"%total_smem_size", [](const Reader& r) { return r.shared_bytes(); }},
    {"%aggr_smem_size", [](const Reader& r) { return r.shared_bytes() + reserved_shared_bytes; }},
    {"%clock", [](const Reader& r) { return r.cycles(); }},
    {"%clock_hi", [](const Reader& r) { return r.cycles() >> 32; }},
    {"%clock64", [](const Reader& r) { return r.cycles(); }},
    {"%globaltimer", [](const Reader& r) { return r.nanoseconds(); }},
    {"%globaltimer_lo", [](const Reader& r) { return r.nanoseconds(); }},
    {"%globaltimer_hi", [](const Reader& r) { return r.nanoseconds() >> 32; }},
};

void read_vector(Group& group, const Op& op)
{
  const auto read = vectors[op.form.mode].read;
  for_lanes(group.active, [&](unsigned lane)
            { group.at(lane, op.operands[0]) = read({group.machine, group.warp, lane}).axes[op.form.options]; });
}

void read_scalar(Group& group, const Op& op)
{
  const auto read = scalars[op.form.mode].read;
  for_lanes(group.active,
            [&](unsigned lane) { group.at(lane, op.operands[0]) = read({group.machine, group.warp, lane}); });
}
} // namespace
} // namespace emulator::special_registers

namespace emulator
{
bool decode_special_register(Decoder& decoder)
{
  using namespace special_registers;
  const Term& term = decoder.peek();
  const std::string_view stem = term.name.substr(0, term.name.find('.'));
  const auto found = [&](Handler handler, u32 index, u32 axis)
  {
    decoder.expect(!term.negated && term.value == 0);
    decoder.next();
    decoder.op.run = handler;
    decoder.form.mode = index;
    decoder.form.options = axis;
    return true;
  };
  for (u32 index = 0; index != std::size(vectors); ++index)
    for (u32 axis = 0; stem == vectors[index].name && axis != std::size(axes); ++axis)
      if (term.name.substr(stem.size()) == axes[axis])
        return found(read_vector, index, axis);
  for (u32 index = 0; index != std::size(scalars); ++index)
    if (term.name == scalars[index].name)
      return found(read_scalar, index, 0);
  return false;
}

std::vector<std::string> special_register_names()
{
  using namespace special_registers;
  std::vector<std::string> names;
  for (const VectorRegister& each : vectors)
    for (const std::string_view axis : axes)
      names.push_back(std::string(each.name).append(axis));
  for (const ScalarRegister& each : scalars)
    names.emplace_back(each.name);
  return names;
}
} // namespace emulator
