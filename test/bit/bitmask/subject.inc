using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Bitmask, cuda::bitmask<Result>(operands...));
