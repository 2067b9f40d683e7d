using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, CeilIlog10, cuda::ceil_ilog10(operands...));
