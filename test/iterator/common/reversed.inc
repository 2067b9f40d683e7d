template <class Base>
struct Reversed : test::Reordered<Base, test::Backwards>
{
  TEST_FUNC static auto make(int* cells, test::Index length, test::Index at)
  {
    return cuda::std::make_reverse_iterator(Base::make(cells, length, length - at));
  }
};
