// Transfers whose wrapper takes typed pointers. The launch is as for transfers.h.
#ifndef CCCL_CONFORM_GPU_ASYNC_ELEMENTS_H
#define CCCL_CONFORM_GPU_ASYNC_ELEMENTS_H

#include "transfers.h"

// The wrappers take only pointers to these, and their headers would double the time to compile a batch.
struct __half;
struct __nv_bfloat16;

namespace test
{
// What a reduction of `T` works on. Whatever is not a number is untyped bits.
template <class T>
TEST_DEVICE constexpr model::ElementType element_type_of()
{
  if constexpr (is_same<T, __half>)
    return model::float_type(2);
  else if constexpr (is_same<T, __nv_bfloat16>)
    return model::bfloat_type();
  else if constexpr (is_one_of<T, float, double>)
    return model::float_type(sizeof(T));
  else if constexpr (is_one_of<T, int, long, long long>)
    return model::signed_type(sizeof(T));
  else
    return model::unsigned_type(sizeof(T));
}

template <class T>
TEST_DEVICE void check_elements(TransferForm form, model::Operation operation)
{
  form.operation = operation;
  form.type = element_type_of<T>();
  form.operand_type = type_name<T>();
  check_transfer(form);
}
} // namespace test

// One call reduces the whole range. It may use `to` and `from`, which point to `T`, and `t`, a Transfer.
#define CHECK_BULK_REDUCTION(route, T, operation, ...)                                                                 \
  ::test::check_elements<T>({#__VA_ARGS__, ::test::Route::route,                                                       \
                             [](const ::test::Transfer& t)                                                             \
                             {                                                                                         \
                               T* to = static_cast<T*>(t.to);                                                          \
                               const T* from = static_cast<const T*>(t.from);                                          \
                               __VA_ARGS__;                                                                            \
                             }},                                                                                       \
                            ::test::model::Operation::operation)

// One call for each `Value`, which is `T` or an array of `T`. It may use `to`, `value` and `t`.
#define CHECK_REMOTE_WRITES(T, Value, operation, ...)                                                                  \
  ::test::check_elements<T>({#__VA_ARGS__, ::test::Route::shared_to_cluster,                                           \
                             [](const ::test::Transfer& t)                                                             \
                             {                                                                                         \
                               _Pragma("unroll 1") for (uint32_t index = 0; index != t.bytes / sizeof(Value); ++index) \
                               {                                                                                       \
                                 T* to = reinterpret_cast<T*>(static_cast<Value*>(t.to) + index);                      \
                                 const Value& value = static_cast<const Value*>(t.from)[index];                        \
                                 __VA_ARGS__;                                                                          \
                               }                                                                                       \
                             }},                                                                                       \
                            ::test::model::Operation::operation)

#endif
