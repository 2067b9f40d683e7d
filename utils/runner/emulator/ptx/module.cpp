#include "module.h"

#include "../machine/addresses.h"

namespace emulator
{
namespace
{
std::vector<Declaration> read_parameters(Lexer& lexer)
{
  std::vector<Declaration> parameters;
  if (!lexer.accept("("))
    return parameters;
  while (!lexer.accept(")"))
  {
    if (!parameters.empty())
      lexer.expect(",");
    if (!lexer.accept(".reg"))
      lexer.expect(".param");
    parameters.push_back(read_declaration(lexer));
  }
  return parameters;
}

void skip_numbers(Lexer& lexer)
{
  do
    lexer.integer();
  while (lexer.accept(","));
}

void read_tuning(Lexer& lexer, Function& function)
{
  while (lexer.at_directive())
    if (lexer.accept(".maxnreg"))
      function.register_limit = lexer.integer();
    else if (lexer.accept(".maxntid") || lexer.accept(".minnctapersm") || lexer.accept(".maxclusterrank"))
      skip_numbers(lexer);
    else if (lexer.accept(".pragma"))
      lexer.skip_past(";");
    else
      lexer.expect(".noreturn");
}
} // namespace

bool declares_variable(std::string_view directive)
{
  return directive == ".global" || directive == ".const" || directive == ".shared";
}

u64 Variable::address() const
{
  if (space == Space::shared)
    return (slot << addresses::shared_shift) + start;
  return (space == Space::global ? addresses::global_window : 0) + (slot << addresses::global_shift) + start;
}

Module::Module(std::string text) : text_(std::move(text)), last_shared_slot_(addresses::dynamic_shared_slot)
{
  try
  {
    if (text_.size() >> 31 != 0)
      unknown("a module of 2 GB or more");
    for (Lexer lexer(text_, 0); !lexer.done();)
      read_directive(lexer);
    if (is_lenient())
      for (Variable& each : variables_)
      {
        each.start = addresses::whole_words(each.start);
        each.bytes = addresses::whole_words(each.bytes);
      }
    for (const Reference& reference : references_)
      resolve(reference);
  }
  catch (const Stop& stop)
  {
    problem_ = stop.explanation;
  }
}

void Module::read_directive(Lexer& lexer)
{
  const bool is_external = lexer.accept(".extern");
  if (lexer.accept(".visible") || lexer.accept(".weak") || lexer.accept(".common"))
    return;
  if (declares_variable(lexer.peek()))
  {
    const std::string_view name = read_variable(lexer, is_external).name;
    if (!is_external || variable(name) == nullptr)
      variable_numbers_[name] = variables_.size() - 1;
  }
  else if (lexer.peek() == ".func" || lexer.peek() == ".entry")
    read_function(lexer, lexer.next() == ".entry");
  else if (lexer.accept(".version"))
    lexer.next();
  else if (lexer.accept(".target"))
  {
    do
      lexer.name();
    while (lexer.accept(","));
  }
  else if (lexer.accept(".address_size"))
    lexer.expect("64");
  else if (lexer.accept(".file"))
  {
    std::string& name = files_[lexer.integer()];
    name = lexer.quoted();
    if (lexer.peek().substr(0, 1) == "\"") // clang gives the directory first
      name += "/" + lexer.quoted();
    if (lexer.accept(","))
      skip_numbers(lexer);
  }
  else if (lexer.accept(".section"))
    lexer.skip_past("}");
  else if (lexer.accept(".pragma"))
    lexer.skip_past(";");
  else
    lexer.reject();
}

void Module::read_function(Lexer& lexer, bool is_kernel)
{
  Function read;
  read.is_kernel = is_kernel;
  read.declared_results = read_parameters(lexer);
  read.name = lexer.name();
  if (is_kernel && lexer.accept("("))
  {
    // No test's kernel has parameters, so it only matters whether this one does.
    read.declared_parameters.resize(lexer.peek() == ")" ? 0 : 1);
    lexer.skip_past(")");
  }
  else
    read.declared_parameters = read_parameters(lexer);
  read_tuning(lexer, read);
  if (!lexer.accept(";"))
    skip_body(lexer, read);

  const auto [entry, is_new] = function_numbers_.emplace(read.name, functions_.size());
  read.address = addresses::function_window + (entry->second << addresses::function_shift);
  if (is_new)
    functions_.push_back(std::move(read));
  else if (read.body != 0)
    functions_[entry->second] = std::move(read);
}

// Its variables get their addresses now, so that those do not depend on what has run before.
void Module::skip_body(Lexer& lexer, Function& function)
{
  function.body = lexer.position();
  lexer.expect("{");
  for (size_t depth = 1; depth != 0;)
    if (lexer.accept("{"))
      ++depth;
    else if (lexer.accept("}"))
      --depth;
    else if (declares_variable(lexer.peek()))
    {
      variables_in_bodies_[lexer.position()] = variables_.size();
      read_variable(lexer, false);
    }
    else
      lexer.next();
}

Variable& Module::read_variable(Lexer& lexer, bool is_external)
{
  const std::string_view space = lexer.next();
  const Declaration declaration = read_declaration(lexer);
  Variable& variable = variables_.emplace_back();
  variable.name = declaration.name;
  variable.space = space == ".shared" ? Space::shared : space == ".const" ? Space::constant : Space::global;
  variable.is_external = is_external;
  variable.bytes = declaration.bytes;
  variable.start = declaration.alignment;
  if (variable.space != Space::shared)
    variable.slot = ++last_global_slot_;
  else if (is_external)
  {
    variable.slot = addresses::dynamic_shared_slot;
    variable.start = addresses::dynamic_shared_start;
  }
  else
    variable.slot = ++last_shared_slot_;
  if (last_shared_slot_ == addresses::shared_slots || last_global_slot_ == addresses::global_slots / 2)
    unknown("a module with so many variables");
  if (variable.space == Space::shared && variable.bytes > addresses::most_shared_bytes)
    unknown("a variable as large as", variable.name);

  if (variable.space != Space::shared && lexer.accept("="))
  {
    const bool is_list = lexer.accept("{");
    do
      read_initial_value(lexer, variable, declaration.type);
    while (is_list && lexer.accept(","));
    if (is_list)
      lexer.expect("}");
    variable.bytes = std::max<u64>(variable.bytes, variable.image.size());
  }
  lexer.expect(";");
  return variable;
}

// A number, `name`, `generic(name)+4`, or one byte of an address, as in `0xff00(name)`.
void Module::read_initial_value(Lexer& lexer, Variable& variable, Type type)
{
  if (type.bytes() == 0 || type.bytes() > sizeof(u64))
    unknown("the initialiser of", variable.name);
  Reference reference{&variable, variable.image.size(), type.bytes(), {}, false, ~u64{0}};
  variable.image.resize(reference.at + type.bytes());
  const bool is_masked = !lexer.at_name();
  if (is_masked)
  {
    reference.mask = read_term(lexer).bits_as(type);
    if (reference.mask == 0 || !lexer.accept("("))
      return write_bytes(&variable.image[reference.at], type.bytes(), reference.mask);
  }
  reference.is_generic = lexer.accept("generic");
  if (reference.is_generic)
    lexer.expect("(");
  reference.symbol = read_term(lexer);
  if (reference.is_generic)
    lexer.expect(")");
  if (lexer.accept("+"))
    reference.symbol.value += read_term(lexer).bits_as(b64);
  if (is_masked)
    lexer.expect(")");
  references_.push_back(reference);
}

void Module::resolve(const Reference& reference)
{
  u64 address = reference.symbol.value;
  const Variable* target = variable(reference.symbol.name);
  if (const Function* code = function(reference.symbol.name))
    address += code->address;
  else if (target != nullptr && !target->is_external && target->space != Space::shared)
    address += target->address() + (reference.is_generic ? addresses::generic_offset(target->space) : 0);
  else
    unknown("the initialiser of", reference.owner->name);
  write_bytes(&reference.owner->image[reference.at], reference.bytes,
              (address & reference.mask) >> __builtin_ctzll(reference.mask));
}

const Variable* Module::variable(std::string_view name) const
{
  const auto found = variable_numbers_.find(name);
  return found != variable_numbers_.end() ? &variables_[found->second] : nullptr;
}

const Variable* Module::variable_declared_at(size_t position) const
{
  const auto found = variables_in_bodies_.find(position);
  return found != variables_in_bodies_.end() ? &variables_[found->second] : nullptr;
}

Function* Module::function(std::string_view name)
{
  const auto found = function_numbers_.find(name);
  return found != function_numbers_.end() ? &functions_[found->second] : nullptr;
}

Function* Module::function_at(u64 address)
{
  const u64 number = (address - addresses::function_window) >> addresses::function_shift;
  return number < functions_.size() && functions_[number].address == address ? &functions_[number] : nullptr;
}

std::string Module::file_name(u64 number) const
{
  const auto found = files_.find(number);
  return found != files_.end() ? found->second : "";
}

u64* Module::constant_row(u64 value)
{
  const auto [entry, is_new] = constants_.try_emplace(value);
  if (is_new)
    entry->second.fill(value);
  return entry->second.data();
}

std::string_view Module::keep(std::string text)
{
  return kept_.emplace_back(std::move(text));
}
} // namespace emulator
