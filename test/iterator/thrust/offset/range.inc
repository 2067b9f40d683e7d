// One position is split between the base and the offset in different ways.
template <class Base = test::Pointer>
struct ThrustOffset : test::Reordered<Base, test::Shifted>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    const auto base = ThrustOffset::base(cells, length, at % 3);
    return thrust::offset_iterator<test::IteratorOf<Base>, test::Index>(base, at + 2 - at % 3);
  }
};
