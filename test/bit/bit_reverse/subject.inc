using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, BitReverse, cuda::bit_reverse(operands...));
