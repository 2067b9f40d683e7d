// Fences. Every thread sees a store at once, so only those for aliases and for tensor maps have anything to do.
#include "../machine/access.h"
#include "lanewise.h"

namespace emulator::fences
{
namespace
{
void decode_fence(Decoder& decoder)
{
  decoder.accept("sc acq_rel acquire release gl global shared::cta shared::cluster");
  decoder.accept("sync_restrict::shared::cta sync_restrict::shared::cluster");
  decoder.accept_scope();
  decoder.op.run = do_nothing;
}

void reconcile_aliases(Group& group, const Op&)
{
  Memory& memory = group.machine.memory;
  group.machine.charge(memory.object_at(memory.aliases[0]).bytes.size());
  group.machine.changes += memory.reconcile_aliases() ? 1 : 0;
}

void acquire_map(Group& group, const Op& op)
{
  std::vector<AcquiredMap>& acquired = group.machine.acquired_maps;
  for_lanes(group.active,
            [&](unsigned lane)
            {
              const u64 address = group.address(lane, op.operands[0]);
              locate_slowly(group, lane, Space::generic, address, sizeof(TensorMap), 1, Access::read);
              for (size_t index = acquired.size(); index-- != 0;)
                if (acquired[index].address == address)
                {
                  acquired[index] = acquired.back();
                  acquired.pop_back();
                }
            });
}

void decode_map_acquisition(Decoder& decoder)
{
  decoder.accept_scope();
  decoder.address();
  decoder.expect(decoder.integer() == sizeof(TensorMap));
  decoder.op.run = acquire_map;
}

constexpr std::string_view scopes = "cta cluster gpu sys";

constexpr Instruction entries[] = {
    {"membar", "cta gl sys", "", decode_fence},
    {"fence",
     "sc acq_rel acquire release cta cluster gpu sys sync_restrict::shared::cta sync_restrict::shared::cluster", "",
     decode_fence},
    {"fence.mbarrier_init.release.cluster", "", "", decode_fence},
    {"fence.proxy.async", "global shared::cta shared::cluster", "", decode_fence},
    {"fence.proxy.async::generic", "acquire release cluster sync_restrict::shared::cta sync_restrict::shared::cluster",
     "", decode_fence},
    {"fence.proxy.alias", "", "", runs<reconcile_aliases>},
    {"membar.proxy.alias", "", "", runs<reconcile_aliases>},
    {"fence.proxy.tensormap::generic.release", scopes, "", decode_fence},
    {"fence.proxy.tensormap::generic.acquire", scopes, "", decode_map_acquisition},
};
} // namespace
} // namespace emulator::fences
