struct UsersTag : test::lib::random_access_iterator_tag
{
};

template <class Category>
void check(int* at)
{
  using Base = test::Tagged<Category>;
  using Claimed = typename test::lib::iterator_traits<subject::offset_iterator<Base>>::iterator_category;
  static_assert(test::lib::is_convertible_v<Claimed, test::lib::random_access_iterator_tag>);
  test::check_operations(Base{{at}}, 2, 3);
}

int main(int, char**)
{
  test::Sequence sequence;
  check<UsersTag>(sequence.values + 4);
  check<std::random_access_iterator_tag>(sequence.values + 4);
  return 0;
}
