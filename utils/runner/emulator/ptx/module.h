// A PTX module: its variables and functions. A function's body is decoded when it is first called.
#ifndef CCCL_CONFORM_EMULATOR_MODULE_H
#define CCCL_CONFORM_EMULATOR_MODULE_H

#include <array>
#include <deque>
#include <map>

#include "code.h"

namespace emulator
{
struct Variable
{
  std::string_view name;
  Space space = Space::global;
  bool is_external = false;
  u64 bytes = 0;
  u64 start = 0; // within its slot: aligned as declared, and no better
  u64 slot = 0;
  std::vector<u8> image; // its first bytes; the rest are zero

  // In its own space. A shared one lacks the block.
  u64 address() const;
};

class Module
{
public:
  explicit Module(std::string text);
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  std::string_view text() const { return text_; }
  // What could not be read, in which case nothing can run.
  const std::string& problem() const { return problem_; }
  const std::deque<Variable>& variables() const { return variables_; }
  // Whether it is one of libcu++'s own tests, which rely on some things that a GPU lets pass.
  bool is_lenient() const { return variable("cccl_conform_lenient") != nullptr; }

  // These give null if there is none.
  const Variable* variable(std::string_view name) const;
  const Variable* variable_declared_at(size_t position) const;
  Function* function(std::string_view name);
  Function* function_at(u64 address);

  std::string file_name(u64 number) const;
  u64* constant_row(u64 value);
  std::string_view keep(std::string text);

private:
  // An address in an initialiser, which may be that of something declared later.
  struct Reference
  {
    Variable* owner;
    size_t at;
    unsigned bytes;
    Term symbol;
    bool is_generic;
    u64 mask;
  };

  void read_directive(Lexer& lexer);
  void read_function(Lexer& lexer, bool is_kernel);
  void skip_body(Lexer& lexer, Function& function);
  Variable& read_variable(Lexer& lexer, bool is_external);
  void read_initial_value(Lexer& lexer, Variable& variable, Type type);
  void resolve(const Reference& reference);

  std::string text_;
  std::string problem_;
  std::deque<Variable> variables_;
  std::deque<Function> functions_;
  std::map<std::string_view, size_t> variable_numbers_;
  std::map<std::string_view, size_t> function_numbers_;
  std::map<size_t, size_t> variables_in_bodies_; // by position
  std::map<u64, std::string> files_;
  std::map<u64, std::array<u64, warp_size>> constants_;
  std::deque<std::string> kept_;
  std::vector<Reference> references_;
  u64 last_global_slot_ = 0;
  u64 last_shared_slot_;
};

bool declares_variable(std::string_view directive);
} // namespace emulator

#endif
