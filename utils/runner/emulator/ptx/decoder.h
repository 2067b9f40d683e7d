// Turns one instruction into an Op, and lists the instructions that the emulator knows.
#ifndef CCCL_CONFORM_EMULATOR_DECODER_H
#define CCCL_CONFORM_EMULATOR_DECODER_H

#include "code.h"

namespace emulator
{
class Body;
class Module;

// Hands out an instruction's modifiers and operands. Lists of names are separated by spaces. The instruction is
// unknown if anything is missing or left over.
class Decoder
{
public:
  Decoder(Body& body, Op& op, std::vector<std::string_view> modifiers, const std::vector<Term>& terms);

  Op& op;
  Form& form;

  bool take(std::string_view modifier);
  // The index in `names` of the one that is there; -1 if none is.
  int choose(std::string_view names);
  unsigned require(std::string_view names);
  // For modifiers that cannot change what the emulator does, such as cache hints.
  void accept(std::string_view names);
  void accept_scope() { accept("cta cluster gpu sys"); }
  Type type();
  // The first state space that is left, or the generic one.
  Space space();
  // Takes v2 or v4, and the type. A b128 counts as two b64.
  void vector_type();
  // Whether there is one of rn, rz, rm and rp.
  bool rounding();

  // Each of these takes the next operand, and appends to the Op's operands.
  void destination();
  // `d` or `d|p`. Two operands are appended either way.
  void destination_pair();
  void source(Type type);
  void sources(unsigned count, Type type);
  // A destination, and then sources of the form's type.
  void operands(unsigned source_count);
  void predicate();
  void address();
  // One operand, or `count` in braces. A 128-bit register counts as two.
  void destinations(unsigned count);
  void source_vector(unsigned count, Type type);
  // A value, or the address of a variable or function plus the operand's offset.
  void source_or_address(Type type);
  void constant(u64 value);
  // Takes `.L2::cache_hint` with its operand.
  void cache_hint();

  // The instruction waits for the lanes of a member mask, which is the next operand, or else for its whole warp.
  void meet_members(MeetingHandler handler);
  void meet_whole_warp(MeetingHandler handler);

  // For operands of other shapes.
  size_t operands_left() const { return terms_.size() - next_; }
  bool has_operand() const { return operands_left() != 0; }
  const Term& peek() const;
  const Term& next();
  u64 integer();
  void add_destination(const Term& term);
  void add_source(const Term& term, Type type);
  void add_address(const Term& term);
  // False, with nothing appended, if `term` does not name a parameter.
  bool add_parameter(const Term& term);
  const Op* label(std::string_view name);
  // Those of the `.branchtargets` that `term` names.
  std::vector<const Op*> labels(const Term& term);
  // Null if `term` does not name one.
  Function* function(const Term& term);

  void expect(bool condition) const;
  void finish() const;

private:
  void add_vector(unsigned count, const Type* source_type);

  Body& body_;
  std::vector<std::string_view> modifiers_;
  const std::vector<Term>& terms_;
  size_t next_ = 0;
};

// An instruction is decoded by the first entry that has its name and all of its modifiers.
struct Instruction
{
  std::string_view name;
  std::string_view modifiers;
  std::string_view types;
  void (*decode)(Decoder&);
};

constexpr std::string_view integer_types = "s16 s32 s64 u16 u32 u64";
constexpr std::string_view bit_types = "b16 b32 b64";
constexpr std::string_view float_types = "f32 f64 f16 f16x2 bf16 bf16x2";

// Decodes an instruction that has neither modifiers nor operands.
template <Handler Run>
void runs(Decoder& decoder)
{
  decoder.op.run = Run;
}

// The entries of all groups.
const std::vector<Instruction>& all_instructions();

// False if the next operand is not a special register.
bool decode_special_register(Decoder& decoder);
std::vector<std::string> special_register_names();

// For each opcode, "opcode modifier modifier ...".
std::vector<std::string> known_instructions();

// Fills in the function's ops, unless it has them. What is unknown becomes an Op that says so when it is reached.
void decode(Module& module, Function& function);
} // namespace emulator

#endif
