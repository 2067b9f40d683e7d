#include "run.h"

#include "harness/protocol.h"
#include "machine.h"

namespace emulator
{
namespace
{
using test::detail::Report;
using test::detail::State;

constexpr u64 allocation_alignment = 256;

void require(bool condition, const char* problem)
{
  if (!condition)
    throw std::runtime_error(problem);
}

Shape read_shape(runner::Request& request)
{
  Shape shape;
  for (Dimensions* dimensions : {&shape.grid, &shape.block, &shape.cluster})
    for (u32& size : dimensions->axes)
      size = request.number();
  shape.shared_bytes = request.number<u64>();
  shape.has_clusters = shape.cluster.axes[0] != 0;
  if (!shape.has_clusters)
    shape.cluster = {};

  const auto fits = [](const Dimensions& sizes, const Dimensions& most, u64 most_in_all)
  {
    for (int axis = 0; axis != 3; ++axis)
      if (sizes.axes[axis] == 0 || sizes.axes[axis] > most.axes[axis])
        return false;
    return sizes.count() <= most_in_all;
  };
  require(fits(shape.grid, {{0x7fffffff, 65535, 65535}}, ~u64{0}), "no GPU has a grid of that size");
  require(fits(shape.block, {{1024, 1024, 64}}, 1024), "a block has from 1 to 1024 threads, and at most 64 along z");
  require(fits(shape.cluster, {{8, 8, 8}}, 8), "a cluster has from 1 to 8 blocks");
  require(shape.clusters().count() * shape.cluster.count() == shape.grid.count(),
          "the clusters do not divide the grid");
  require(shape.shared_bytes <= addresses::most_shared_bytes, "a block has at most 227 KB of shared memory");
  return shape;
}

TensorMap read_tensor_map(runner::Request& request, u64 scratch)
{
  // The driver and tensormap.replace number the element types differently.
  constexpr u32 element_types[] = {0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 8, 11, 12};
  TensorMap map{};
  const unsigned type = request.number();
  map.address = scratch + request.number<u64>();
  map.interleave = request.number();
  map.swizzle = request.number();
  map.fill = request.number();
  map.last_axis = request.number() - 1;
  require(type < std::size(element_types) && map.last_axis < TensorMap::most_axes,
          "a tensor map has an unknown type, or a rank that is not from 1 to 5");
  map.element_type = element_types[type];
  map.mark = TensorMap::encoded;
  for (unsigned axis = 0; axis != TensorMap::most_axes; ++axis)
  {
    map.sizes[axis] = map.box[axis] = map.element_strides[axis] = 1;
    if (axis > map.last_axis)
      continue;
    map.sizes[axis] = request.number();
    if (const u64 stride = request.number<u64>(); axis != 0)
      map.strides[axis - 1] = stride;
    map.box[axis] = request.number();
    map.element_strides[axis] = request.number();
  }
  return map;
}

class Run
{
public:
  explicit Run(Module& module) : machine_(module) {}

  void execute(runner::Request& request)
  {
    try
    {
      launch_all(request);
    }
    catch (const Stop& stop)
    {
      stop_ = stop;
    }
  }

  runner::Fields reply(Wanted wanted)
  {
    constexpr const char* endings[] = {"finished", "fault", "deadlock", "budget", "unknown"};
    runner::Fields fields{endings[static_cast<int>(stop_.ending)], stop_.explanation};
    if (wanted == Wanted::scratch)
    {
      const std::vector<u8>& bytes = machine_.memory.object_at(scratch_).bytes;
      fields.emplace_back(bytes.begin(), bytes.end());
      return fields;
    }
    u64 swept = 0;
    if (const u8* bytes = variable("cccl_conform_swept", sizeof swept))
      swept = read_bytes(bytes, sizeof swept);
    std::vector<u8>& report = machine_.memory.object_at(report_).bytes;
    report.resize(sizeof(Report));
    const auto message = [&](size_t index)
    {
      const auto* text = reinterpret_cast<const char*>(report.data()) + offsetof(Report, messages) +
                         (index * test::detail::message_capacity);
      return std::string(text, strnlen(text, test::detail::message_capacity));
    };
    const auto expected_stop = static_cast<int>(read_bytes(&report[offsetof(Report, expected_stop)], sizeof(int)));
    fields.insert(fields.end(),
                  {stop_.place, decimal(machine_.executed), decimal(swept), stop_.error, std::to_string(expected_stop),
                   message(0), decimal(state_.checked), std::to_string(state_.status), decimal(state_.returned)});
    for (size_t index = 1; index != test::detail::most_messages; ++index)
      if (!message(index).empty())
        fields.push_back(message(index));
    return fields;
  }

private:
  // Null unless the module has a global variable of that name and size.
  u8* variable(std::string_view name, size_t bytes)
  {
    const Variable* found = machine_.module.variable(name);
    std::vector<Object>& objects = machine_.memory.objects;
    if (found == nullptr || found->space != Space::global || found->bytes < bytes || found->slot >= objects.size())
      return nullptr;
    return objects[found->slot].bytes.data();
  }

  u64 allocate(std::string_view name, u64 bytes)
  {
    return bytes != 0 ? machine_.memory.allocate(name, bytes, allocation_alignment) : 0;
  }

  void load_variables()
  {
    for (const Variable& each : machine_.module.variables())
      if (each.space != Space::shared)
      {
        machine_.memory.allocate(each.name, each.bytes, each.start, each.space);
        std::copy(each.image.begin(), each.image.end(), machine_.memory.objects.back().bytes.begin());
      }
    if (u8* emulated = variable("cccl_conform_emulated", sizeof(u32)))
      write_bytes(emulated, sizeof(u32), 1);
    machine_.is_lenient = machine_.memory.has_heap_margins = machine_.module.is_lenient();
  }

  u64 encode_tensor_maps(runner::Request& request)
  {
    std::vector<TensorMap> maps;
    while (!request.done())
      maps.push_back(read_tensor_map(request, scratch_));
    const u64 address = allocate("the tensor maps", maps.size() * sizeof(TensorMap));
    if (address != 0)
      std::memcpy(machine_.memory.object_at(address).bytes.data(), maps.data(), maps.size() * sizeof(TensorMap));
    return address;
  }

  void launch_all(runner::Request& request)
  {
    Module& module = machine_.module;
    if (!module.problem().empty())
      unknown(module.problem());
    machine_.budget = request.number<u64>();
    const std::string& name = request.text();
    Function* kernel = module.function(name);
    if (kernel == nullptr || !kernel->is_kernel)
      throw std::runtime_error("the module has no kernel " + name);
    if (!kernel->declared_parameters.empty())
      unknown("a kernel with parameters:", name);

    load_variables();
    machine_.random_state = state_.seed = request.number<u64>();
    report_ = allocate("the report", sizeof(Report));
    scratch_ = allocate("the scratch memory", request.number<u64>());
    const unsigned launches = request.number();
    machine_.shape = read_shape(request);
    if (const u64 aliased = request.number<u64>(); aliased != 0)
      machine_.memory.allocate_aliases(aliased);
    state_.report = bit_cast<Report*>(report_);
    state_.scratch = bit_cast<u8*>(scratch_);
    state_.tensor_maps = bit_cast<u8*>(encode_tensor_maps(request));
    for (int index = 0; index != 2; ++index)
      state_.aliases[index] = bit_cast<u8*>(machine_.memory.aliases[index]);

    u8* device_state = variable("cccl_conform_state", sizeof state_);
    require(device_state != nullptr, "the module has no cccl_conform_state");
    for (; state_.launch != launches; ++state_.launch)
    {
      const unsigned number = state_.launch;
      std::memcpy(device_state, &state_, sizeof state_);
      launch(machine_, *kernel);
      std::memcpy(&state_, device_state, sizeof state_);
      state_.launch = number;
    }
  }

  Machine machine_;
  Stop stop_{Ending::finished, ""};
  State state_{};
  u64 report_ = 0;
  u64 scratch_ = 0;
};
} // namespace

runner::Fields run(Module& module, runner::Request& request, Wanted wanted)
{
  Run test(module);
  test.execute(request);
  return test.reply(wanted);
}
} // namespace emulator
