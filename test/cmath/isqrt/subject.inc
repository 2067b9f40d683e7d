using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Isqrt, cuda::isqrt(operands...));
