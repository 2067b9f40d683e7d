// Messages between the harness and the runner: a field count, then each field as "<size>\n<bytes>".
#ifndef CCCL_CONFORM_RUNNER_CHANNEL_H
#define CCCL_CONFORM_RUNNER_CHANNEL_H

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace runner
{
using Fields = std::vector<std::string>;

inline bool read_size(std::FILE* input, size_t& size)
{
  char line[32];
  if (std::fgets(line, sizeof line, input) == nullptr)
    return false;
  size = std::strtoull(line, nullptr, 10);
  return true;
}

// False once the harness has closed its end.
inline bool read_message(std::FILE* input, Fields& fields)
{
  size_t count = 0;
  if (!read_size(input, count))
    return false;
  fields.assign(count, "");
  for (std::string& field : fields)
  {
    size_t size = 0;
    if (!read_size(input, size))
      return false;
    field.resize(size);
    if (std::fread(field.data(), 1, size, input) != size)
      return false;
  }
  return true;
}

inline bool write_message(std::FILE* output, const Fields& fields)
{
  bool written = std::fprintf(output, "%zu\n", fields.size()) > 0;
  for (const std::string& field : fields)
    written = written && std::fprintf(output, "%zu\n", field.size()) > 0 &&
              std::fwrite(field.data(), 1, field.size(), output) == field.size();
  return written && std::fflush(output) == 0;
}

// Hands out a request's fields in order.
class Request
{
public:
  explicit Request(const Fields& fields) : fields_(fields) {}

  bool done() const { return next_ == fields_.size(); }

  const std::string& text()
  {
    if (done())
      throw std::runtime_error("the request is too short");
    return fields_[next_++];
  }

  template <class T = unsigned>
  T number()
  {
    return static_cast<T>(std::stoull(text()));
  }

private:
  const Fields& fields_;
  size_t next_ = 0;
};
} // namespace runner

#endif
