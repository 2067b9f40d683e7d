using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Ipow, cuda::ipow(operands...));
