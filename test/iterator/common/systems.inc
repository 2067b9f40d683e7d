// Thrust picks the code that an algorithm runs by the system and the traversal of its iterators.
template <class Range, class System>
constexpr bool is_in = test::is_same<typename thrust::iterator_system<test::IteratorOf<Range>>::type, System>;

template <class Range>
constexpr bool has_random_access = test::is_same<typename thrust::iterator_traversal<test::IteratorOf<Range>>::type,
                                                 thrust::random_access_traversal_tag>;

template <class System>
struct In : test::Cells
{
  using Companion = In;
  static auto make(int* cells, test::Index, test::Index) { return thrust::pointer<int, System>(cells); }
};

struct UsersSystem : thrust::execution_policy<UsersSystem>
{
};
