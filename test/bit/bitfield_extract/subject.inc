using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, BitfieldExtract, cuda::bitfield_extract(operands...));
