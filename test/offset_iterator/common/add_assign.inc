// offset_iterator& operator+=(difference_type n);

struct Test
{
  template <class Kind>
  TEST_FUNC static SUBJECT_CONSTEXPR void run(Kind kind)
  {
    for (int n = -4; n != 5; ++n)
    {
      auto it = kind.at(4, 5);
      ASSERT_SAME_TYPE(decltype(it += n), typename Kind::Iterator&);
      CHECK(&(it += n) == &it && kind.moved(it, 4, 5, n), kind.name, ", n = ", n);
    }
  }
};

int main(int, char**)
{
  SUBJECT_RUN(test::for_each_kind<Test>);
  return 0;
}
