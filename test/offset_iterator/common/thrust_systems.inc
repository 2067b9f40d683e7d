// Thrust picks the code that an algorithm runs by the system of its iterators.
template <class Base>
constexpr bool keeps_system = test::is_same<typename thrust::iterator_system<subject::offset_iterator<Base>>::type,
                                            typename thrust::iterator_system<Base>::type>;

struct UsersSystem : thrust::cpp::execution_policy<UsersSystem>
{
};

template <class System>
struct In : thrust::iterator_adaptor<In<System>, int*, int, System>
{
  using thrust::iterator_adaptor<In, int*, int, System>::iterator_adaptor;
};

template <class Base>
void check(Base base)
{
  CHECK(keeps_system<Base>, test::type_name<Base>());
  test::check_operations(base, 2, 3);
}

int main(int, char**)
{
  test::Sequence sequence;
  int* const base = sequence.values + 4;
  check(thrust::cpp::pointer<int>(base));
  check(thrust::omp::pointer<int>(base));
  check(thrust::tbb::pointer<int>(base));
  check(In<UsersSystem>(base));
  check(In<thrust::host_system_tag>(base));
  check(In<thrust::device_system_tag>(base));
  check(In<thrust::any_system_tag>(base));
  check(test::Tagged<thrust::random_access_host_iterator_tag>{{base}});
  check(test::Tagged<thrust::random_access_device_iterator_tag>{{base}});
  CHECK(keeps_system<thrust::device_ptr<int>>);
  CHECK(keeps_system<thrust::counting_iterator<int>>);
  return 0;
}
