using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, Uabs, cuda::uabs(operands...));
