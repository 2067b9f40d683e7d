using namespace test::integers;

TEST_INTEGER_SUBJECT(Subject, BitfieldInsert, cuda::bitfield_insert(operands...));
