TEST_FUNC TEST_INLINE const char* wrong_operation(int* base, const int* cells)
{
  if (const char* const wrong = test::wrong_operation(base, cells))
    return wrong;
  auto it = cuda::make_offset_iterator(base, -cells[0]);
  const auto last = it + 3;
  const cuda::std::default_sentinel_t end{};
  if (!(last == end && end == last && it != end && end != it) || it == end || end == it || last != end || end != last)
    return "a comparison with the sentinel";
  if (end - it != 3)
    return "the distance to the sentinel";
#if TEST_STD_VER >= 2020 && TEST_MODE_HOST
  if ((it <=> last) >= 0 || (last <=> it) <= 0 || (it + 3 <=> last) != 0)
    return "<=>";
#endif
  cuda::std::ranges::iter_swap(it, last);
  if (cuda::std::ranges::iter_move(it) != test::element(4) || *last != test::element(1))
    return "iter_swap or iter_move";
  cuda::offset_iterator<int*, test::MoveOnly> only(base, test::MoveOnly(cells));
  only++;
  only++;
  only--;
  if (*only != test::element(8))
    return "it++ or it-- with a move-only offset";
  return cuda::std::move(it).base() == base ? nullptr : "base() &&";
}
