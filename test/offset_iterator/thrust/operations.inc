TEST_FUNC TEST_INLINE const char* wrong_operation(int* base, const int* cells)
{
  thrust::offset_iterator it(base);
  it.offset() += cells[0];
  return *it != test::element(7) ? "the default offset or offset()" : test::wrong_operation(base, cells);
}
