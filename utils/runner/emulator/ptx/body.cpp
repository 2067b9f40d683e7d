#include "body.h"

#include "../machine/addresses.h"

namespace emulator
{
Body::Body(Module& module, Function& function) : module(module), function(function), scopes_(1)
{
  constexpr size_t deepest = 256;
  function.rows = 1;
  function.locations.assign(1, {});
  function.results = declare_parameters(function.declared_results);
  function.parameters = declare_parameters(function.declared_parameters);

  Lexer lexer(module.text(), function.body);
  size_t depth = 0;
  size_t position = 0;
  do
  {
    position = lexer.position();
    if (lexer.accept("{"))
    {
      if (++depth > deepest)
        unknown("so many nested blocks in", function.name);
      scopes_.push_back({scope, {}, {}});
      scope = static_cast<u32>(scopes_.size() - 1);
    }
    else if (lexer.accept("}"))
    {
      --depth;
      scope = scopes_[scope].parent;
    }
    else if (lexer.at_directive())
      read_directive(lexer);
    else if (!lexer.accept(";"))
      read_statement(lexer);
  } while (depth != 0);
  statements.push_back({static_cast<u32>(position), 0, 0, {}, "ret", {}});
}

std::vector<Operand> Body::declare_parameters(const std::vector<Declaration>& declarations)
{
  std::vector<Operand> operands;
  operands.reserve(declarations.size());
  for (const Declaration& declaration : declarations)
    operands.push_back(rows_of(scopes_[0].names[declaration.name] = {Symbol::parameter, declaration}));
  return operands;
}

void Body::read_directive(Lexer& lexer)
{
  const std::string_view directive = lexer.peek();
  if (lexer.accept(".loc"))
    read_location(lexer);
  else if (lexer.accept(".pragma") || lexer.accept(".callprototype") || lexer.accept(".calltargets"))
    lexer.skip_past(";");
  else if (const Variable* variable = module.variable_declared_at(lexer.position()))
  {
    scopes_[scope].names[variable->name] = {Symbol::variable, {}, variable};
    lexer.skip_past(";");
  }
  else if (lexer.accept(".reg") || lexer.accept(".param") || lexer.accept(".local"))
  {
    const Symbol::Role role = directive == ".reg"     ? Symbol::value
                              : directive == ".param" ? Symbol::parameter
                                                      : Symbol::local;
    for (Declaration declaration = read_declaration(lexer);; read_declarator(lexer, declaration))
    {
      Names& names = declaration.registers != 0 ? scopes_[scope].families : scopes_[scope].names;
      names[declaration.name] = {role, declaration};
      if (!lexer.accept(","))
        break;
    }
    lexer.expect(";");
  }
  else
    lexer.reject();
}

void Body::read_location(Lexer& lexer)
{
  const auto read_place = [&] { return std::array<u64, 3>{lexer.integer(), lexer.integer(), lexer.integer()}; };
  const std::array<u64, 3> place = read_place();
  u32 inlined_at = 0;
  while (lexer.accept(","))
    if (lexer.accept("function_name"))
      read_term(lexer);
    else
    {
      lexer.expect("inlined_at");
      const std::array<u64, 3> caller = read_place();
      const auto [entry, is_new] = latest_locations_.emplace(caller, static_cast<u32>(function.locations.size()));
      if (is_new)
        function.locations.push_back({caller[0], caller[1], 0});
      inlined_at = entry->second;
    }
  latest_locations_[place] = static_cast<u32>(function.locations.size());
  function.locations.push_back({place[0], place[1], inlined_at});
}

void Body::read_statement(Lexer& lexer)
{
  Statement statement;
  statement.position = static_cast<u32>(lexer.position());
  statement.scope = scope;
  statement.location = static_cast<u32>(function.locations.size() - 1);
  if (lexer.accept("@"))
  {
    statement.guard.shape = Term::symbol;
    statement.guard.negated = lexer.accept("!");
    statement.guard.name = lexer.name();
  }
  statement.opcode = lexer.name();
  if (lexer.accept(":"))
  {
    Symbol& label = scopes_[scope].names[statement.opcode] = {Symbol::label, {}, nullptr, statements.size()};
    if (lexer.accept(".branchtargets"))
    {
      std::string targets(lexer.name());
      while (lexer.accept(","))
        targets.append(" ").append(lexer.name());
      label.targets = module.keep(std::move(targets));
    }
    return;
  }
  while (!lexer.accept(";"))
  {
    if (!statement.terms.empty())
      lexer.expect(",");
    statement.terms.push_back(read_term(lexer));
  }
  statements.push_back(std::move(statement));
}

Symbol* Body::find_in(Scope& where, std::string_view name)
{
  constexpr size_t most_digits = 9;
  if (const auto found = where.names.find(name); found != where.names.end())
    return &found->second;
  const size_t stem = name.find_last_not_of("0123456789") + 1;
  const auto family = where.families.find(name.substr(0, stem));
  if (family == where.families.end() || stem == name.size() || name.size() - stem > most_digits ||
      std::stoul(std::string(name.substr(stem))) >= family->second.declaration.registers)
    return nullptr;
  return &(where.names[name] = family->second);
}

Symbol* Body::find(std::string_view name)
{
  for (u32 number = scope;; number = scopes_[number].parent)
  {
    if (Symbol* symbol = find_in(scopes_[number], name))
      return symbol;
    if (number == 0)
      break;
  }
  const Variable* variable = module.variable(name);
  return variable != nullptr ? &(scopes_[0].names[name] = {Symbol::variable, {}, variable}) : nullptr;
}

u32 Body::new_rows(u64 count)
{
  constexpr u64 most_rows = 1 << 20;
  if (function.rows + count > most_rows)
    unknown("so many registers in", function.name);
  function.rows += static_cast<u32>(count);
  return function.rows - static_cast<u32>(count);
}

Operand Body::rows_of(Symbol& symbol)
{
  Operand operand;
  operand.rows = static_cast<u32>(std::max<u64>((symbol.declaration.bytes + 7) / 8, 1));
  if (symbol.row == 0)
    symbol.row = new_rows(operand.rows);
  operand.row = symbol.row;
  operand.mask = symbol.declaration.type.mask;
  return operand;
}

Operand Body::address_of(std::string_view name)
{
  Symbol* symbol = find(name);
  if (const Function* code = symbol == nullptr ? module.function(name) : nullptr)
    return constant(code->address);
  if (symbol == nullptr || symbol->role == Symbol::label)
    unknown("the name", name);
  if (symbol->role == Symbol::value)
    return rows_of(*symbol);
  const Variable* variable = symbol->storage;
  if (variable != nullptr && variable->space != Space::shared)
  {
    if (variable->is_external)
      unknown("the external variable", name);
    return constant(variable->address());
  }

  if (symbol->address_row == 0)
  {
    const Declaration& declared = symbol->declaration;
    if (declared.bytes > addresses::most_local_bytes)
      unknown("a variable as large as", name);
    const Operand parameter = symbol->role == Symbol::parameter ? rows_of(*symbol) : Operand{nullptr, 0, 0};
    symbol->address_row = new_rows(1);
    if (variable != nullptr)
      function.shared.push_back({symbol->address_row, variable->address()});
    else
      function.locals.push_back(
          {symbol->address_row, static_cast<u32>(declared.bytes), static_cast<u32>(declared.alignment), parameter});
  }
  return {nullptr, symbol->address_row};
}

Operand Body::constant(u64 value)
{
  return {module.constant_row(value)};
}
} // namespace emulator
