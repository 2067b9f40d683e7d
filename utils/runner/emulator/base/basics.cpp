#include "basics.h"

#include <cstdio>

namespace emulator
{
Type type_named(std::string_view name)
{
  struct Named
  {
    std::string_view name;
    Type type;
  };
  static constexpr Named types[] = {{"b8", {Kind::bits, 8}},
                                    {"b16", {Kind::bits, 16}},
                                    {"b32", b32},
                                    {"b64", b64},
                                    {"b128", {Kind::bits, 128}},
                                    {"u8", {Kind::unsigned_integer, 8}},
                                    {"u16", {Kind::unsigned_integer, 16}},
                                    {"u32", {Kind::unsigned_integer, 32}},
                                    {"u64", {Kind::unsigned_integer, 64}},
                                    {"s8", {Kind::signed_integer, 8}},
                                    {"s16", {Kind::signed_integer, 16}},
                                    {"s32", {Kind::signed_integer, 32}},
                                    {"s64", {Kind::signed_integer, 64}},
                                    {"u16x2", {Kind::unsigned_integer, 16, true}},
                                    {"s16x2", {Kind::signed_integer, 16, true}},
                                    {"f16", {Kind::floating, 16}},
                                    {"f16x2", {Kind::floating, 16, true}},
                                    {"bf16", {Kind::bfloat, 16}},
                                    {"bf16x2", {Kind::bfloat, 16, true}},
                                    {"f32", f32},
                                    {"f64", {Kind::floating, 64}},
                                    {"pred", pred}};
  for (const Named& each : types)
    if (each.name == name)
      return each.type;
  return {};
}

void fault(const char* error, std::string_view explanation, unsigned lane)
{
  throw Stop(Ending::fault, std::string(explanation), error, lane);
}

void unknown(std::string_view what, std::string_view name)
{
  constexpr size_t longest_name = 200;
  std::string explanation(what);
  if (!name.empty())
    explanation.append(" ").append(name.substr(0, longest_name));
  throw Stop(Ending::unknown, explanation);
}

std::string hex(u64 value)
{
  char text[24];
  const int size = std::snprintf(text, sizeof text, "0x%llx", static_cast<unsigned long long>(value));
  return {text, static_cast<size_t>(size)};
}

std::string decimal(u64 value)
{
  return std::to_string(value);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
  std::vector<std::string_view> parts;
  while (!text.empty())
  {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(text.size(), parts.back().size() + 1));
  }
  return parts;
}
} // namespace emulator
