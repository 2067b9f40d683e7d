using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, NarrowCast, cuda::narrow_cast<Result>(operands...));
