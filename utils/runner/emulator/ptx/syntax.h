// Reads PTX's tokens, operands and declarations. Whatever it cannot read is `unknown`.
#ifndef CCCL_CONFORM_EMULATOR_SYNTAX_H
#define CCCL_CONFORM_EMULATOR_SYNTAX_H

#include "../base/basics.h"

namespace emulator
{
// A token is a word such as `ld.global.u32`, `.reg` or `0x1f`, a quoted string, or one other character.
class Lexer
{
public:
  Lexer(std::string_view text, size_t start) : text_(text), end_(start) { advance(); }

  bool done() const { return token_.empty(); }
  std::string_view peek() const { return token_; }
  size_t position() const { return end_ - token_.size(); }
  bool at_directive() const { return !done() && token_[0] == '.'; }
  bool at_number() const { return !done() && token_[0] >= '0' && token_[0] <= '9'; }
  bool at_name() const;

  std::string_view next();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  std::string_view name();
  u64 integer();
  std::string quoted();
  void skip_past(std::string_view token);
  [[noreturn]] void reject() const;

private:
  void skip_space();
  void advance();

  std::string_view text_;
  std::string_view token_;
  size_t end_;
};

// An operand as it is written.
struct Term
{
  enum Shape : u8
  {
    integer,
    single_float,
    double_float,
    symbol,      // name+value, or !name
    pair,        // a|b
    braces,      // {a, b}
    brackets,    // [a] or [a, {b, c}]
    parentheses, // (a, b)
  };

  Shape shape = integer;
  bool negated = false;
  std::string_view name;
  u64 value = 0;
  std::vector<Term> parts;

  // The bits of a number as an operand of that type.
  u64 bits_as(Type type) const;
};

Term read_term(Lexer& lexer, unsigned depth = 0);

// What follows the state space in `.local .align 8 .b8 name[16]` or `.reg .b32 name<9>`.
struct Declaration
{
  Type type;
  u64 alignment = 0;
  std::string_view name;
  u64 bytes = 0;
  u64 registers = 0; // the 9 above
};

Declaration read_declaration(Lexer& lexer);
// Another name of the same type, after a comma.
void read_declarator(Lexer& lexer, Declaration& declaration);
} // namespace emulator

#endif
