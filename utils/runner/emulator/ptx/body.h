// The statements of a function, and what the names in them mean.
#ifndef CCCL_CONFORM_EMULATOR_BODY_H
#define CCCL_CONFORM_EMULATOR_BODY_H

#include "module.h"

namespace emulator
{
struct Statement
{
  u32 position = 0;
  u32 scope = 0;
  u32 location = 0;
  Term guard; // a symbol, if it has one
  std::string_view opcode;
  std::vector<Term> terms;
};

struct Symbol
{
  enum Role : u8
  {
    value, // a register
    parameter,
    local,
    variable,
    label
  };

  Role role = value;
  Declaration declaration{};
  const Variable* storage = nullptr;
  size_t statement = 0;
  std::string_view targets{}; // of a label on `.branchtargets`, separated by spaces
  // Rows are given out on first use. Row 0 takes the results that nobody wants.
  u32 row = 0;
  u32 address_row = 0;
};

class Body
{
public:
  // Reads the text, and gives the function its parameters' rows and its locations.
  Body(Module& module, Function& function);

  Module& module;
  Function& function;
  std::vector<Statement> statements;
  u32 scope = 0; // in which names are looked up

  // Null if it is not declared.
  Symbol* find(std::string_view name);
  // Of a register or a parameter.
  Operand rows_of(Symbol& symbol);
  Operand address_of(std::string_view name);
  Operand constant(u64 value);

private:
  using Names = std::map<std::string_view, Symbol>;
  struct Scope
  {
    u32 parent;
    Names names;
    Names families; // as in %r<9>
  };

  std::vector<Operand> declare_parameters(const std::vector<Declaration>& declarations);
  void read_directive(Lexer& lexer);
  void read_location(Lexer& lexer);
  void read_statement(Lexer& lexer);
  Symbol* find_in(Scope& where, std::string_view name);
  u32 new_rows(u64 count);

  std::deque<Scope> scopes_;
  std::map<std::array<u64, 3>, u32> latest_locations_; // by file, line and column
};
} // namespace emulator

#endif
