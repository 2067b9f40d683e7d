using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Ilog2, cuda::ilog2(operands...));
