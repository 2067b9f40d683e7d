// Decoded functions, which are what the machine runs.
#ifndef CCCL_CONFORM_EMULATOR_CODE_H
#define CCCL_CONFORM_EMULATOR_CODE_H

#include "../base/floats.h"
#include "syntax.h"

namespace emulator
{
struct Function;
struct Group;
struct Meeting;
struct Op;

// A row holds one 64-bit value for each lane. It is a register in the function's frame, or else a constant.
struct Operand
{
  u64* constant = nullptr;
  u32 row = 0;
  u32 rows = 1;       // more for a 128-bit register or a large parameter
  u64 offset = 0;     // of an address; 1 for a negated predicate
  u64 mask = ~u64{0}; // of an address, which may be in a 32-bit register
};

// What an instruction's modifiers say.
struct Form
{
  Type type;
  Type source_type;
  Space space = Space::generic;
  Space source_space = Space::generic;
  Rounding rounding = Rounding::nearest;
  bool flushes = false;
  bool saturates = false;
  u32 count = 1;   // of a vector's elements, or the like
  u32 mode = 0;    // the instruction's own: one of several
  u32 options = 0; // the instruction's own: any of several
};

using Handler = void (*)(Group&, const Op&);
using MeetingHandler = void (*)(const Meeting&);

struct Op
{
  Handler run = nullptr;
  u32 position = 0; // in the text
  bool is_guarded = false;
  std::vector<Operand> operands;
  Form form;
  Operand guard;
  MeetingHandler meet = nullptr; // for an instruction that waits for other lanes
  const Op* target = nullptr;
  Function* callee = nullptr;
  const Function* function = nullptr;
  u32 location = 0;
  std::string_view text; // the opcode and modifiers; or, if the instruction is unknown, why
};

struct Location
{
  u64 file = 0;
  u64 line = 0;
  u32 inlined_at = 0; // an earlier location, or 0
};

// Memory that each call of a function has to itself. The call puts its address in a row.
struct LocalVariable
{
  u32 row;
  u32 bytes;
  u32 alignment;
  Operand parameter; // of no rows, unless it is the copy of a parameter whose address is taken
};

// A shared variable's address depends on the block, so a call puts that in a row too.
struct SharedReference
{
  u32 row;
  u64 address;
};

struct Function
{
  std::string_view name;
  u64 address = 0;
  bool is_kernel = false;
  u64 register_limit = 0;
  std::vector<Declaration> declared_results;
  std::vector<Declaration> declared_parameters;
  size_t body = 0; // its position in the text; 0 if it is external

  // The rest is empty until the first call.
  std::vector<Op> ops;
  u32 rows = 0;
  std::vector<Operand> results;
  std::vector<Operand> parameters;
  std::vector<LocalVariable> locals;
  std::vector<SharedReference> shared;
  std::vector<Location> locations;
};
} // namespace emulator

#endif
