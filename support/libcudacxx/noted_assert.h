// Has `assert` note that it was executed, and otherwise do what it did. No include guard: <assert.h> has none.
#if defined(assert) && !defined(NDEBUG)
#  undef assert
#  ifdef __CUDACC_RTC__
#    define assert(condition)                                                                                          \
      ((condition) ? ::cccl_conform::note_check()                                                                      \
                   : __assertfail(#condition, __FILE__, __LINE__, __PRETTY_FUNCTION__, sizeof(char)))
#  else
#    define assert(condition)                                                                                          \
      (static_cast<bool>(condition)                                                                                    \
           ? ::cccl_conform::note_check()                                                                              \
           : __assert_fail(#condition, __FILE__, __LINE__, __extension__ __PRETTY_FUNCTION__))
#  endif
#endif
