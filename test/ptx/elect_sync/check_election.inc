TEST_DEVICE void check_election(uint32_t mask)
{
  if ((mask & test::model::lanemask_eq(test::lane_index())) == 0)
    return;
  const uint32_t leaders = __ballot_sync(mask, cuda::ptx::elect_sync(mask)) & mask;
  CHECK_EQ(__popc(leaders), 1, "leaders among ", test::hex(mask));
  const uint32_t leaders_again = __ballot_sync(mask, cuda::ptx::elect_sync(test::opaque(mask))) & mask;
  CHECK_EQ(leaders_again, leaders, "the second election among ", test::hex(mask));
}
