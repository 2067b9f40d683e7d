// The functions that a GPU's driver provides: vprintf, __assertfail, malloc, its aligned form, and free.
#include <cstdio>

#include "access.h"

namespace emulator
{
namespace
{
struct Caller
{
  Group& group;
  const Op& op;
  unsigned lane;

  u64 argument(size_t index) const { return group.at(lane, op.operands[op.form.count + 1 + index]); }
  void give(u64 result) const { group.at(lane, op.operands[0]) = result; }

  u64 load(u64 address, unsigned bytes) const
  {
    return read_bytes(locate_slowly(group, lane, Space::generic, address, bytes, bytes, Access::read), bytes);
  }

  std::string text_at(u64 address, size_t longest = std::string::npos) const
  {
    std::string text;
    while (text.size() != longest && load(address, 1) != 0)
      text += static_cast<char>(load(address++, 1));
    group.machine.charge(text.size());
    return text;
  }

  // A GPU's buffer has this size too.
  void print(const std::string& text) const
  {
    constexpr u64 most_bytes = 1 << 20;
    group.machine.charge(text.size());
    group.machine.printed += text.size();
    if (group.machine.printed <= most_bytes)
      static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
  }
};

template <class Value>
std::string formatted(const std::string& specification, Value value)
{
  std::string text(std::max(std::snprintf(nullptr, 0, specification.c_str(), value), 0), '\0');
  static_cast<void>(std::snprintf(text.data(), text.size() + 1, specification.c_str(), value));
  return text;
}

class Printer
{
public:
  explicit Printer(const Caller& caller)
      : caller_(caller), format_(caller.text_at(caller.argument(0))), arguments_(caller.argument(1))
  {
  }

  void print()
  {
    std::string text;
    while (at_ != format_.size())
      if (!accept("%"))
        text += format_[at_++];
      else
        text += accept("%") ? "%" : convert();
    caller_.print(text);
    caller_.give(count_);
  }

private:
  bool accept(std::string_view characters)
  {
    const bool found = at_ != format_.size() && characters.find(format_[at_]) != std::string_view::npos;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string run_of(std::string_view characters)
  {
    const size_t start = at_;
    while (accept(characters))
      continue;
    return format_.substr(start, at_ - start);
  }

  u64 next_argument(unsigned bytes)
  {
    ++count_;
    arguments_ = ((arguments_ + bytes - 1) / bytes * bytes) + bytes;
    return caller_.load(arguments_ - bytes, bytes);
  }

  std::string number()
  {
    constexpr size_t most_digits = 4;
    const std::string digits = accept("*") ? decimal(next_argument(4)) : run_of("0123456789");
    if (digits.size() > most_digits)
      unknown("the format of printf", format_);
    return digits;
  }

  std::string convert()
  {
    std::string specification = "%" + run_of("#0- +");
    specification += number();
    size_t longest = std::string::npos;
    if (accept("."))
    {
      longest = std::stoul("0" + number());
      specification += "." + decimal(longest);
    }
    const std::string size = run_of("hl");
    const bool is_long = !size.empty() && size[0] == 'l';
    const char letter = format_[at_];
    if (size.size() <= 2 && accept("diouxX"))
    {
      const Kind kind = letter == 'd' || letter == 'i' ? Kind::signed_integer : Kind::unsigned_integer;
      const u64 value = Type(kind, is_long ? 64 : 32 >> size.size()).extend(next_argument(is_long ? 8 : 4));
      return formatted(specification + "ll" + letter, static_cast<long long>(value));
    }
    if (accept("aAeEfFgG"))
      return formatted(specification + letter, bit_cast<double>(next_argument(8)));
    if (size.empty() && accept("c"))
      return formatted(specification + letter, static_cast<int>(next_argument(4)));
    if (size.empty() && accept("p"))
      return formatted(specification + letter, bit_cast<void*>(next_argument(8)));
    if (!size.empty() || !accept("s"))
      unknown("the format of printf", format_);
    const u64 address = next_argument(8);
    return formatted(specification + letter, (address != 0 ? caller_.text_at(address, longest) : "(null)").c_str());
  }

  const Caller& caller_;
  const std::string format_;
  size_t at_ = 0;
  u64 arguments_;
  u64 count_ = 0;
};

void print(const Caller& caller)
{
  if (caller.argument(0) == 0)
    caller.give(~u64{0});
  else
    Printer(caller).print();
}

void fail_assertion(const Caller& caller)
{
  const std::string assertion = "Assertion `" + caller.text_at(caller.argument(0)) + "` failed";
  caller.print(caller.text_at(caller.argument(1)) + ":" + decimal(caller.argument(2) & b32.mask) + ": " +
               (caller.argument(3) != 0 ? caller.text_at(caller.argument(3)) + ": " : "") +
               thread_name(caller.group.machine.shape, caller.group.warp, caller.lane) + " " + assertion + ".\n");
  fault(error::assertion, assertion, caller.lane);
}

template <bool IsAligned>
void allocate(const Caller& caller)
{
  const u64 alignment = IsAligned ? caller.argument(1) : 1;
  if (alignment == 0 || (alignment & (alignment - 1)) != 0)
    unknown("an alignment that is no power of two");
  const u64 address = caller.group.machine.memory.allocate_on_heap(caller.argument(0), alignment);
  caller.group.machine.charge(address != 0 ? caller.argument(0) / 64 : 0);
  caller.give(address);
}

void release(const Caller& caller)
{
  Machine& machine = caller.group.machine;
  const u64 address = caller.argument(0);
  machine.transfers.land_all(); // they may point into it
  ++machine.changes;
  if (address != 0 && !machine.memory.free_on_heap(address))
    fault(error::illegal_address, "free is given " + hex(address) + ", which is no live block from malloc",
          caller.lane);
}

template <void (*Call)(const Caller&)>
void by_each_thread(Group& group, const Op& op)
{
  for_lanes(group.active, [&](unsigned lane) { Call({group, op, lane}); });
}
} // namespace

Handler library_function(const Op& call)
{
  struct Provided
  {
    std::string_view name;
    u32 results;
    u32 arguments;
    Handler run;
  };
  static constexpr Provided functions[] = {{"vprintf", 1, 2, by_each_thread<print>},
                                           {"__assertfail", 0, 5, by_each_thread<fail_assertion>},
                                           {"malloc", 1, 1, by_each_thread<allocate<false>>},
                                           {"__cuda_syscall_aligned_malloc", 1, 2, by_each_thread<allocate<true>>},
                                           {"free", 0, 1, by_each_thread<release>}};
  for (const Provided& each : functions)
    if (call.callee->body == 0 && call.callee->name == each.name && call.form.count == each.results &&
        call.operands.size() == each.results + 1 + each.arguments)
      return each.run;
  return nullptr;
}
} // namespace emulator
