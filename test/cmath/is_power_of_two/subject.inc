using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, IsPowerOfTwo, cuda::is_power_of_two(operands...));
