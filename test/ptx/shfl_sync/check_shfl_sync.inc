using test::model::Shuffle;

template <class T>
struct Shuffler
{
  template <class... Predicate>
  TEST_DEVICE uint32_t operator()(const test::ShuffleCall& call, Predicate&... predicate) const
  {
    const T data = test::from_bits<T>(call.bits);
    if (call.mode == Shuffle::up)
      return test::to_bits<T>(cuda::ptx::shfl_sync_up(data, predicate..., call.b, call.c, call.mask));
    if (call.mode == Shuffle::down)
      return test::to_bits<T>(cuda::ptx::shfl_sync_down(data, predicate..., call.b, call.c, call.mask));
    if (call.mode == Shuffle::bfly)
      return test::to_bits<T>(cuda::ptx::shfl_sync_bfly(data, predicate..., call.b, call.c, call.mask));
    return test::to_bits<T>(cuda::ptx::shfl_sync_idx(data, predicate..., call.b, call.c, call.mask));
  }
};

template <class T>
TEST_DEVICE void check_shfl_sync(test::ShufflePlan plan = {})
{
  test::check_shuffles(Shuffler<T>{}, test::value_type<T>(), plan);
}
