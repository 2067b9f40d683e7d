using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, NextPowerOfTwo, cuda::next_power_of_two(operands...));
