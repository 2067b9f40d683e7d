using test::model::Shuffle;

template <class T>
struct RawShuffler
{
  TEST_DEVICE uint32_t operator()(const test::ShuffleCall& call, bool& predicate) const
  {
    const auto a = static_cast<uint32_t>(test::to_bits(test::from_bits<T>(call.bits)));
    uint32_t d = 0;
    uint32_t p = 0;
    if (call.mode == Shuffle::up)
      asm volatile("{ .reg .pred p; shfl.sync.up.b32 %0|p, %2, %3, %4, %5; selp.b32 %1, 1, 0, p; }"
                   : "=r"(d), "=r"(p)
                   : "r"(a), "r"(call.b), "r"(call.c), "r"(call.mask));
    else if (call.mode == Shuffle::down)
      asm volatile("{ .reg .pred p; shfl.sync.down.b32 %0|p, %2, %3, %4, %5; selp.b32 %1, 1, 0, p; }"
                   : "=r"(d), "=r"(p)
                   : "r"(a), "r"(call.b), "r"(call.c), "r"(call.mask));
    else if (call.mode == Shuffle::bfly)
      asm volatile("{ .reg .pred p; shfl.sync.bfly.b32 %0|p, %2, %3, %4, %5; selp.b32 %1, 1, 0, p; }"
                   : "=r"(d), "=r"(p)
                   : "r"(a), "r"(call.b), "r"(call.c), "r"(call.mask));
    else
      asm volatile("{ .reg .pred p; shfl.sync.idx.b32 %0|p, %2, %3, %4, %5; selp.b32 %1, 1, 0, p; }"
                   : "=r"(d), "=r"(p)
                   : "r"(a), "r"(call.b), "r"(call.c), "r"(call.mask));
    predicate = p != 0;
    return test::to_bits(test::from_bits<T>(d));
  }

  TEST_DEVICE uint32_t operator()(const test::ShuffleCall& call) const
  {
    bool unused = false;
    return (*this)(call, unused);
  }
};
