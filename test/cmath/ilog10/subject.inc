using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Ilog10, cuda::ilog10(operands...));
