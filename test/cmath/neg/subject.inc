using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Neg, cuda::neg(operands...));
