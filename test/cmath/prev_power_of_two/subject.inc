using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, PrevPowerOfTwo, cuda::prev_power_of_two(operands...));
