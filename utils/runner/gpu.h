// Loads a test's machine code and launches it, through the CUDA driver.
#ifndef CCCL_CONFORM_RUNNER_GPU_H
#define CCCL_CONFORM_RUNNER_GPU_H

#include <cstring>

#include "aliased.h"
#include "channel.h"
#include "harness/protocol.h"
#include "library.h"

namespace runner
{
// The few parts of the driver's stable ABI that we need, so that no CUDA header is required.
namespace abi
{
constexpr int compute_capability_major = 75;
constexpr int compute_capability_minor = 76;
constexpr int max_dynamic_shared_bytes = 8;
constexpr int cluster_dimension = 4;
constexpr unsigned mapped_host_memory = 2;

struct LaunchAttribute
{
  int id;
  alignas(8) unsigned value[16];
};

struct LaunchConfig
{
  unsigned grid[3];
  unsigned block[3];
  unsigned shared_bytes;
  void* stream;
  LaunchAttribute* attributes;
  unsigned attribute_count;
};

struct alignas(128) TensorMap
{
  unsigned char bytes[test::detail::tensor_map_bytes];
};
} // namespace abi

// After any exception the context may be spoilt or hold leftovers, so the harness starts a new runner.
class Gpu
{
public:
  Gpu()
  {
    require("cuInit", 0U);
    require("cuDeviceGet", &device_, 0);
  }

  // Reply: name, compute capability as in 90, driver version as in 13000.
  Fields describe() const
  {
    char name[256] = "";
    int major = 0;
    int minor = 0;
    int version = 0;
    require("cuDeviceGetName", +name, static_cast<int>(sizeof name), device_);
    require("cuDeviceGetAttribute", &major, abi::compute_capability_major, device_);
    require("cuDeviceGetAttribute", &minor, abi::compute_capability_minor, device_);
    require("cuDriverGetVersion", &version);
    return {name, std::to_string(major * 10 + minor), std::to_string(version)};
  }

  // Request: cubin, kernel, seed, scratch bytes, launches, grid, block, cluster, shared bytes, aliased bytes, then
  // the tensor maps.
  // Reply: the kernel's error or "", the expected stop, the first failure's message, checked, status, threads that
  // returned, and then any other messages.
  Fields run(Request& request)
  {
    test::detail::State state{};
    const int error = launch(request, state, nullptr);
    const auto text = [](const char* message)
    { return std::string(message, strnlen(message, test::detail::message_capacity)); };
    Fields reply{error != 0 ? error_name(error) : "", std::to_string(report_->expected_stop),
                 text(report_->messages[0]),          std::to_string(state.checked),
                 std::to_string(state.status),        std::to_string(state.returned)};
    for (int index = 1; index != test::detail::most_messages; ++index)
      if (report_->messages[index][0] != '\0')
        reply.push_back(text(report_->messages[index]));
    return reply;
  }

  // Request: as for `run`. Reply: the kernel's error or "", and the scratch memory as the kernel left it.
  Fields run_reading(Request& request)
  {
    test::detail::State state{};
    std::string scratch;
    const int error = launch(request, state, &scratch);
    return {error != 0 ? error_name(error) : "", scratch};
  }

private:
  // Returns the kernel's error. If there is none and `scratch` is given, the scratch memory is copied there.
  int launch(Request& request, test::detail::State& state, std::string* scratch)
  {
    open_context();
    std::memset(report_, 0, sizeof *report_);

    void* module = nullptr;
    void* kernel = nullptr;
    void* device_state = nullptr;
    require("cuModuleLoadData", &module, request.text().data());
    require("cuModuleGetFunction", &kernel, module, request.text().c_str());
    require("cuModuleGetGlobal_v2", &device_state, nullptr, module, +"cccl_conform_state");

    require("cuMemHostGetDevicePointer_v2", &state.report, report_, 0U);
    state.seed = request.number<unsigned long long>();
    const auto scratch_bytes = request.number<size_t>();
    state.scratch = allocate(scratch_bytes);
    const unsigned launches = request.number();
    abi::LaunchAttribute cluster{};
    abi::LaunchConfig config = read_config(request, cluster);
    const auto call = [this](auto... arguments) { this->require(arguments...); };
    const auto aliased = AliasedMemory::map(call, device_, request.number<size_t>());
    state.aliases[0] = aliased.first;
    state.aliases[1] = aliased.second();
    state.tensor_maps = encode_tensor_maps(request, state.scratch);
    require("cuFuncSetAttribute", kernel, abi::max_dynamic_shared_bytes, static_cast<int>(config.shared_bytes));

    int error = 0;
    for (; state.launch != launches && error == 0; ++state.launch)
    {
      require("cuMemcpyHtoD_v2", device_state, &state, sizeof state);
      require("cuLaunchKernelEx", &config, kernel, nullptr, nullptr);
      error = driver_.call("cuCtxSynchronize");
      if (error == 0)
        require("cuMemcpyDtoH_v2", &state, device_state, sizeof state);
    }
    if (error == 0)
    {
      if (scratch != nullptr && scratch_bytes != 0)
      {
        scratch->resize(scratch_bytes);
        require("cuMemcpyDtoH_v2", scratch->data(), state.scratch, scratch_bytes);
      }
      require("cuMemFree_v2", state.scratch);
      require("cuMemFree_v2", state.tensor_maps);
      aliased.unmap(call);
      require("cuModuleUnload", module);
    }
    return error;
  }

  std::string error_name(int error) const
  {
    const char* name = nullptr;
    driver_.call("cuGetErrorName", error, &name);
    return name != nullptr ? name : "CUDA error " + std::to_string(error);
  }

  template <class... Arguments>
  void require(const char* name, Arguments... arguments) const
  {
    if (const int error = driver_.call(name, arguments...))
      throw std::runtime_error(std::string(name) + ": " + error_name(error));
  }

  void open_context()
  {
    if (report_ != nullptr)
      return;
    void* context = nullptr;
    require("cuDevicePrimaryCtxRetain", &context, device_);
    require("cuCtxSetCurrent", context);
    require("cuMemHostAlloc", &report_, sizeof *report_, abi::mapped_host_memory);
  }

  unsigned char* allocate(size_t bytes) const
  {
    unsigned char* memory = nullptr;
    if (bytes != 0)
    {
      require("cuMemAlloc_v2", &memory, bytes);
      require("cuMemsetD8_v2", memory, static_cast<unsigned char>(0), bytes);
    }
    return memory;
  }

  static abi::LaunchConfig read_config(Request& request, abi::LaunchAttribute& cluster)
  {
    abi::LaunchConfig config{};
    for (unsigned* sizes : {+config.grid, +config.block, +cluster.value})
      for (int axis = 0; axis != 3; ++axis)
        sizes[axis] = request.number();
    config.shared_bytes = request.number();
    cluster.id = abi::cluster_dimension;
    config.attributes = &cluster;
    config.attribute_count = cluster.value[0] != 0 ? 1 : 0;
    return config;
  }

  // Each map: type, offset, interleave, swizzle, fill, rank, then per axis size, stride, box and element stride.
  unsigned char* encode_tensor_maps(Request& request, unsigned char* scratch) const
  {
    constexpr unsigned max_rank = 5;
    std::vector<abi::TensorMap> maps;
    while (!request.done())
    {
      const unsigned type = request.number();
      unsigned char* base = scratch + request.number<size_t>();
      const unsigned interleave = request.number();
      const unsigned swizzle = request.number();
      const unsigned fill = request.number();
      const unsigned rank = request.number();
      unsigned long long sizes[max_rank] = {};
      unsigned long long strides[max_rank] = {};
      unsigned box[max_rank] = {};
      unsigned element_strides[max_rank] = {};
      for (unsigned axis = 0; axis != rank && axis != max_rank; ++axis)
      {
        sizes[axis] = request.number<unsigned long long>();
        strides[axis] = request.number<unsigned long long>();
        box[axis] = request.number();
        element_strides[axis] = request.number();
      }
      // The driver takes no stride for the innermost axis.
      require("cuTensorMapEncodeTiled", &maps.emplace_back(), type, rank, base, +sizes, strides + 1, +box,
              +element_strides, interleave, swizzle, 0U, fill);
    }
    const size_t bytes = maps.size() * sizeof(abi::TensorMap);
    unsigned char* memory = allocate(bytes);
    if (bytes != 0)
      require("cuMemcpyHtoD_v2", memory, maps.data(), bytes);
    return memory;
  }

  Library driver_{"libcuda.so.1"};
  int device_ = 0;
  test::detail::Report* report_ = nullptr;
};
} // namespace runner

#endif
