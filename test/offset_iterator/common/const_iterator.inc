// The constness of the iterator and that of its elements are independent, as for a pointer.

TEST_FUNC SUBJECT_CONSTEXPR bool run()
{
  test::Sequence sequence;
  const auto fixed = TEST_KIND(sequence, int*, const int*).at(4, 5);
  ASSERT_SAME_TYPE(decltype(*fixed), int&);
  CHECK(&*fixed == sequence.values + 9);
  CHECK(&*(fixed + 1) == sequence.values + 10 && &*(2 + fixed) == sequence.values + 11);
  CHECK(&*(fixed - 3) == sequence.values + 6);

  auto reader = TEST_KIND(sequence, const int*, unsigned).at(4, 5);
  ASSERT_SAME_TYPE(decltype(*reader), const int&);
  CHECK(&*++reader == sequence.values + 10);
  return true;
}

int main(int, char**)
{
  SUBJECT_RUN(run);
  return 0;
}
