using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, OverflowCast, cuda::overflow_cast<Result>(operands...));
