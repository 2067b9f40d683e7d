using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, CeilIlog2, cuda::ceil_ilog2(operands...));
