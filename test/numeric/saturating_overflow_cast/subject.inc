using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, SaturatingOverflowCast, cuda::saturating_overflow_cast<Result>(operands...));
