using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, MulHi, cuda::mul_hi(operands...));
TEST_INTEGER_SUBJECT(OfAnySign, MulHiOfAnySign, cuda::mul_hi(operands...));
