#include "decoder.h"

#include "body.h"
#include "../machine/machine.h"

namespace emulator
{
namespace
{
using Words = std::vector<std::string_view>;

// Its index among the names, or -1.
int find_word(std::string_view names, std::string_view word)
{
  for (int index = 0; !names.empty(); ++index)
  {
    const std::string_view name = names.substr(0, names.find(' '));
    if (name == word)
      return index;
    names.remove_prefix(std::min(names.size(), name.size() + 1));
  }
  return -1;
}

bool fits(const Instruction& entry, std::string_view opcode, Words& modifiers)
{
  const size_t size = entry.name.size();
  if (opcode.substr(0, size) != entry.name || (opcode.size() != size && opcode[size] != '.'))
    return false;
  modifiers = split(opcode.substr(std::min(size + 1, opcode.size())), '.');
  for (const std::string_view modifier : modifiers)
    if (find_word(entry.modifiers, modifier) < 0 && find_word(entry.types, modifier) < 0)
      return false;
  return true;
}

void decode_statement(Body& body, const Statement& statement, Op& op)
{
  Words modifiers;
  for (const Instruction& entry : all_instructions())
    if (entry.name[0] == statement.opcode[0] && fits(entry, statement.opcode, modifiers))
    {
      Decoder decoder(body, op, std::move(modifiers), statement.terms);
      entry.decode(decoder);
      return decoder.finish();
    }
  unknown("the instruction", statement.opcode);
}

Operand register_named(Body& body, const Term& term)
{
  Symbol* symbol = term.shape == Term::symbol ? body.find(term.name) : nullptr;
  if (symbol == nullptr || term.value != 0 || (symbol->role != Symbol::value && symbol->role != Symbol::parameter))
    unknown("the operand", term.name.empty() ? "that is not a register" : term.name);
  Operand operand = body.rows_of(*symbol);
  operand.offset = term.negated ? 1 : 0;
  return operand;
}

void stop_as_unknown(Group&, const Op& op)
{
  unknown(op.text);
}
} // namespace

void decode(Module& module, Function& function)
{
  if (!function.ops.empty())
    return;
  if (function.body == 0)
    unknown("the external function", function.name);
  Body body(module, function);
  function.ops.resize(body.statements.size());
  for (size_t index = 0; index != function.ops.size(); ++index)
  {
    const Statement& statement = body.statements[index];
    Op& op = function.ops[index];
    op.position = statement.position;
    op.function = &function;
    op.location = statement.location;
    op.text = statement.opcode;
    body.scope = statement.scope;
    try
    {
      if (statement.guard.shape == Term::symbol)
      {
        op.guard = register_named(body, statement.guard);
        op.is_guarded = true;
      }
      decode_statement(body, statement, op);
    }
    catch (const Stop& stop)
    {
      const bool names_it = stop.explanation.find(statement.opcode) != std::string::npos;
      op.run = stop_as_unknown;
      op.text = module.keep(names_it ? stop.explanation : stop.explanation + " in " + std::string(statement.opcode));
    }
  }
}

std::vector<std::string> known_instructions()
{
  std::map<std::string_view, std::string> lines;
  const auto add = [&](std::string_view name, std::string_view modifiers, std::string_view types)
  {
    const Words parts = split(name, '.');
    std::string& line = lines[parts[0]];
    for (const Words& words : {parts, split(modifiers, ' '), split(types, ' ')})
      for (const std::string_view word : words)
        if (find_word(line, word) < 0)
          line.append(line.empty() ? "" : " ").append(word);
  };
  for (const Instruction& entry : all_instructions())
    add(entry.name, entry.modifiers, entry.types);
  const std::vector<std::string> registers = special_register_names();
  for (const std::string& name : registers)
    add(name, "", "");
  std::vector<std::string> listed;
  listed.reserve(lines.size());
  for (const auto& [opcode, line] : lines)
    listed.push_back(line);
  return listed;
}

Decoder::Decoder(Body& body, Op& op, Words modifiers, const std::vector<Term>& terms)
    : op(op), form(op.form), body_(body), modifiers_(std::move(modifiers)), terms_(terms)
{
}

void Decoder::expect(bool condition) const
{
  if (!condition)
    unknown("this form of the instruction", op.text);
}

void Decoder::finish() const
{
  expect(modifiers_.empty() && !has_operand());
}

int Decoder::choose(std::string_view names)
{
  for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier)
    if (const int index = find_word(names, *modifier); index >= 0)
    {
      modifiers_.erase(modifier);
      return index;
    }
  return -1;
}

bool Decoder::take(std::string_view modifier)
{
  return choose(modifier) >= 0;
}

unsigned Decoder::require(std::string_view names)
{
  const int index = choose(names);
  expect(index >= 0);
  return static_cast<unsigned>(index);
}

void Decoder::accept(std::string_view names)
{
  while (take(names))
    continue;
}

Type Decoder::type()
{
  for (const std::string_view modifier : modifiers_)
    if (const Type found = type_named(modifier); found.bits != 0)
    {
      take(modifier);
      return found;
    }
  unknown("this form of the instruction", op.text);
}

Space Decoder::space()
{
  constexpr Space spaces[] = {Space::generic, Space::global, Space::constant, Space::local,
                              Space::shared,  Space::shared, Space::cluster};
  return spaces[choose("global const local shared shared::cta shared::cluster") + 1];
}

void Decoder::vector_type()
{
  constexpr unsigned most_bytes = 16;
  form.count = 1U << (choose("v2 v4") + 1);
  form.type = type();
  expect(form.count * form.type.bytes() <= most_bytes);
  if (form.type.bytes() == most_bytes)
  {
    form.type = b64;
    form.count = 2;
  }
}

bool Decoder::rounding()
{
  const int index = choose("rn rz rm rp");
  form.rounding = static_cast<Rounding>(std::max(index, 0));
  return index >= 0;
}

const Term& Decoder::peek() const
{
  expect(has_operand());
  return terms_[next_];
}

const Term& Decoder::next()
{
  const Term& term = peek();
  ++next_;
  return term;
}

u64 Decoder::integer()
{
  expect(peek().shape == Term::integer);
  return next().value;
}

void Decoder::add_destination(const Term& term)
{
  expect(!term.negated);
  op.operands.push_back(term.name == "_" ? Operand{} : register_named(body_, term));
}

void Decoder::add_source(const Term& term, Type type)
{
  expect(!term.negated);
  op.operands.push_back(term.shape == Term::symbol ? register_named(body_, term) : body_.constant(term.bits_as(type)));
}

void Decoder::add_address(const Term& term)
{
  expect(!term.negated && (term.shape == Term::symbol || term.shape == Term::integer));
  op.operands.push_back(term.shape == Term::symbol ? body_.address_of(term.name) : body_.constant(0));
  op.operands.back().offset = term.value;
}

bool Decoder::add_parameter(const Term& term)
{
  Symbol* symbol = term.shape == Term::symbol ? body_.find(term.name) : nullptr;
  if (symbol == nullptr || symbol->role != Symbol::parameter)
    return false;
  op.operands.push_back(body_.rows_of(*symbol));
  op.operands.back().offset = term.value;
  return true;
}

void Decoder::destination()
{
  add_destination(next());
}

void Decoder::destination_pair()
{
  const Term& term = next();
  add_destination(term.shape == Term::pair ? term.parts[0] : term);
  if (term.shape == Term::pair)
    add_destination(term.parts[1]);
  else
    op.operands.emplace_back();
}

void Decoder::source(Type type)
{
  add_source(next(), type);
}

void Decoder::sources(unsigned count, Type type)
{
  for (; count != 0; --count)
    source(type);
}

void Decoder::operands(unsigned source_count)
{
  destination();
  sources(source_count, form.type);
}

void Decoder::predicate()
{
  if (peek().shape == Term::integer)
    constant(integer() != 0 ? 1 : 0);
  else
    op.operands.push_back(register_named(body_, next()));
}

void Decoder::address()
{
  const Term& term = next();
  expect(term.shape == Term::brackets && term.parts.size() == 1);
  add_address(term.parts[0]);
}

void Decoder::add_vector(unsigned count, const Type* source_type)
{
  const Term& term = next();
  const size_t first = op.operands.size();
  const auto add = [&](const Term& part)
  { source_type != nullptr ? add_source(part, *source_type) : add_destination(part); };
  if (term.shape == Term::braces)
    for (const Term& part : term.parts)
      add(part);
  else
    add(term);
  if (count == 2 && op.operands.size() == first + 1 && op.operands.back().rows == 2)
    op.operands.push_back({nullptr, op.operands.back().row + 1});
  expect(op.operands.size() == first + count);
}

void Decoder::destinations(unsigned count)
{
  add_vector(count, nullptr);
}

void Decoder::source_vector(unsigned count, Type type)
{
  add_vector(count, &type);
}

void Decoder::source_or_address(Type type)
{
  if (peek().shape == Term::symbol)
    add_address(next());
  else
    source(type);
}

void Decoder::constant(u64 value)
{
  op.operands.push_back(body_.constant(value));
}

void Decoder::cache_hint()
{
  if (!take("L2::cache_hint"))
    return;
  source(b64);
  op.operands.pop_back();
}

void Decoder::meet_members(MeetingHandler handler)
{
  source(b32);
  op.run = join_meeting;
  op.meet = handler;
}

void Decoder::meet_whole_warp(MeetingHandler handler)
{
  constant(all_lanes);
  op.run = join_meeting;
  op.meet = handler;
}

const Op* Decoder::label(std::string_view name)
{
  const Symbol* symbol = body_.find(name);
  if (symbol == nullptr || symbol->role != Symbol::label)
    unknown("the label", name);
  return &body_.function.ops[symbol->statement];
}

std::vector<const Op*> Decoder::labels(const Term& term)
{
  const Symbol* symbol = body_.find(term.name);
  if (symbol == nullptr || symbol->targets.empty())
    unknown("the list of labels", term.name);
  std::vector<const Op*> found;
  for (const std::string_view name : split(symbol->targets, ' '))
    found.push_back(label(name));
  return found;
}

Function* Decoder::function(const Term& term)
{
  return body_.find(term.name) == nullptr ? body_.module.function(term.name) : nullptr;
}
} // namespace emulator
