#include "syntax.h"

#include <cstdlib>

#include "../base/floats.h"

namespace emulator
{
namespace
{
bool is_word_character(char c)
{
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$' ||
         c == '%' || c == '.';
}

char radix_letter(std::string_view number)
{
  return number.size() > 2 && number[0] == '0' ? static_cast<char>(number[1] | ' ') : '\0';
}

u64 parse_digits(std::string_view digits, unsigned radix)
{
  u64 value = 0;
  for (const char c : digits)
  {
    const size_t digit = std::string_view("0123456789abcdef").find(static_cast<char>(c | ' '));
    if (digit >= radix || __builtin_mul_overflow(value, radix, &value) || __builtin_add_overflow(value, digit, &value))
      unknown("the number", digits);
  }
  return value;
}

Term read_number(Lexer& lexer)
{
  Term term;
  const char letter = radix_letter(lexer.peek());
  if (letter == 'f' || letter == 'd')
  {
    term.shape = letter == 'f' ? Term::single_float : Term::double_float;
    term.value = parse_digits(lexer.next().substr(2), 16);
  }
  else if (letter != 'x' && lexer.peek().find_first_of(".eE") != std::string_view::npos)
  {
    std::string text(lexer.next());
    if ((text.back() | ' ') == 'e')
    {
      text += lexer.next(); // the exponent's sign
      text += lexer.next();
    }
    char* end = nullptr;
    term.shape = Term::double_float;
    term.value = bit_cast<u64>(std::strtod(text.c_str(), &end));
    if (*end != '\0')
      unknown("the number", text);
  }
  else
    term.value = lexer.integer();
  return term;
}

Term read_signed_number(Lexer& lexer)
{
  const bool negative = lexer.accept("-");
  if (!lexer.at_number())
    lexer.reject();
  Term term = read_number(lexer);
  if (negative && term.shape == Term::integer)
    term.value = 0 - term.value;
  else if (negative)
    term.value ^= term.shape == Term::single_float ? b32.top_bit() : b64.top_bit();
  return term;
}

u64 read_addends(Lexer& lexer)
{
  u64 sum = 0;
  while (lexer.accept("+") || lexer.peek() == "-")
  {
    const Term addend = read_signed_number(lexer);
    if (addend.shape != Term::integer)
      unknown("a sum of floating-point constants");
    sum += addend.value;
  }
  return sum;
}

Term read_list(Lexer& lexer, Term::Shape shape, std::string_view closer, unsigned depth)
{
  Term list;
  list.shape = shape;
  while (!lexer.accept(closer))
  {
    if (!list.parts.empty())
      lexer.expect(",");
    list.parts.push_back(read_term(lexer, depth + 1));
  }
  return list;
}
} // namespace

void Lexer::skip_space()
{
  while (end_ < text_.size())
  {
    const char c = text_[end_];
    if (c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\0')
      ++end_;
    else if (c == '/' && text_.substr(end_, 2) == "//")
      end_ = std::min(text_.find('\n', end_), text_.size());
    else if (c == '/' && text_.substr(end_, 2) == "/*")
      end_ = std::min(text_.find("*/", end_ + 2), text_.size() - 2) + 2;
    else
      break;
  }
}

void Lexer::advance()
{
  skip_space();
  const size_t start = end_;
  const auto at = [this](size_t index) { return index < text_.size() ? text_[index] : '\0'; };
  const char first = at(end_++);
  if (first == '"')
  {
    while (end_ < text_.size() && at(end_) != '"')
      end_ += at(end_) == '\\' ? 2 : 1;
    ++end_;
  }
  else if (is_word_character(first))
  {
    // A dot ends a directive, so that `.reg.b32` is two.
    while (true)
      if (is_word_character(at(end_)) && (first != '.' || at(end_) != '.'))
        ++end_;
      else if (at(end_) == ':' && at(end_ + 1) == ':')
        end_ += 2;
      else
        break;
  }
  end_ = std::min(end_, text_.size());
  token_ = text_.substr(start, end_ - start);
}

bool Lexer::at_name() const
{
  return !done() && is_word_character(token_[0]) && !at_directive() && !at_number();
}

std::string_view Lexer::next()
{
  if (done())
    reject();
  const std::string_view token = token_;
  advance();
  return token;
}

bool Lexer::accept(std::string_view token)
{
  const bool found = token_ == token;
  if (found)
    advance();
  return found;
}

void Lexer::expect(std::string_view token)
{
  if (!accept(token))
    reject();
}

std::string_view Lexer::name()
{
  if (!at_name())
    reject();
  return next();
}

u64 Lexer::integer()
{
  if (!at_number())
    reject();
  std::string_view digits = next();
  if (digits.back() == 'U')
    digits.remove_suffix(1);
  const char letter = radix_letter(digits);
  if (letter == 'x' || letter == 'b')
    return parse_digits(digits.substr(2), letter == 'x' ? 16 : 2);
  return parse_digits(digits, digits[0] == '0' ? 8 : 10);
}

std::string Lexer::quoted()
{
  if (token_.size() < 2 || token_[0] != '"')
    reject();
  const std::string_view token = next();
  std::string text;
  for (size_t index = 1; index + 1 < token.size(); ++index)
  {
    const bool is_escape = token[index] == '\\';
    if (is_escape)
      ++index;
    if (const std::string_view code = token.substr(index, 3);
        is_escape && code.find_first_not_of("01234567") == code.npos)
    {
      text += static_cast<char>(parse_digits(code, 8));
      index += 2;
    }
    else
      text += token[index];
  }
  return text;
}

void Lexer::skip_past(std::string_view token)
{
  while (!accept(token))
    next();
}

void Lexer::reject() const
{
  if (done())
    unknown("PTX that ends too early");
  size_t line = 1;
  for (const char c : text_.substr(0, position()))
    line += c == '\n' ? 1 : 0;
  unknown(std::string(at_directive() ? "the directive" : "the syntax") + " on line " + decimal(line) + " of the PTX:",
          token_);
}

u64 Term::bits_as(Type type) const
{
  if (shape == integer && type.kind == Kind::predicate)
    return value != 0 ? 1 : 0;
  if (shape == integer && !type.is_float())
    return value;
  if (shape == single_float && type.bits == 32)
    return value;
  if (shape == double_float && type.bits == 64)
    return value;
  if (shape == single_float && type.is_float() && type.bits == 64)
    return bit_cast<u64>(widen(f32, value));
  if (shape == double_float && type.is_float() && type.bits == 32)
    return narrow(f32, bit_cast<double>(value), Rounding::nearest);
  unknown("an operand that is not a number of the instruction's type");
}

Term read_term(Lexer& lexer, unsigned depth)
{
  constexpr unsigned deepest = 3;
  if (depth > deepest)
    lexer.reject();
  if (lexer.accept("{"))
    return read_list(lexer, Term::braces, "}", depth);
  if (lexer.accept("["))
    return read_list(lexer, Term::brackets, "]", depth);
  if (lexer.accept("("))
    return read_list(lexer, Term::parentheses, ")", depth);

  Term term;
  term.negated = lexer.accept("!");
  if (lexer.accept("WARP_SZ"))
    term.value = warp_size;
  else if (term.negated || lexer.at_name())
  {
    term.shape = Term::symbol;
    term.name = lexer.name();
  }
  else
    term = read_signed_number(lexer);
  if (term.shape == Term::integer || term.shape == Term::symbol)
    term.value += read_addends(lexer);
  if (!lexer.accept("|"))
    return term;
  return {Term::pair, false, "", 0, {term, read_term(lexer, depth + 1)}};
}

Declaration read_declaration(Lexer& lexer)
{
  constexpr u64 largest_alignment = 1 << 14;
  Declaration declaration;
  while (lexer.at_directive())
    if (lexer.accept(".align"))
      declaration.alignment = lexer.integer();
    else if (declaration.type = type_named(lexer.peek().substr(1)); declaration.type.bits != 0)
      lexer.next();
    else
      lexer.reject();
  if (declaration.alignment == 0)
    declaration.alignment = std::max(declaration.type.bytes(), 1U);
  if (declaration.type.bits == 0 || declaration.alignment > largest_alignment ||
      (declaration.alignment & (declaration.alignment - 1)) != 0)
    lexer.reject();
  read_declarator(lexer, declaration);
  return declaration;
}

void read_declarator(Lexer& lexer, Declaration& declaration)
{
  constexpr u64 largest = u64{1} << 31;
  declaration.name = lexer.name();
  declaration.bytes = declaration.type.bytes();
  declaration.registers = 0;
  if (lexer.accept("<"))
  {
    declaration.registers = lexer.integer();
    lexer.expect(">");
  }
  while (lexer.accept("["))
  {
    const u64 extent = lexer.peek() == "]" ? 0 : lexer.integer();
    declaration.bytes *= extent;
    if (extent > largest || declaration.bytes > largest)
      unknown("a variable as large as", declaration.name);
    lexer.expect("]");
  }
}
} // namespace emulator
