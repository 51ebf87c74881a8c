#include "formats/text_source.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "formats/text_encoding.hpp"
#include "sanko/printable.hpp"

namespace sanko {
namespace {

InputError unreadable(const std::string& name) {
  return InputError{fmt::format("{}: cannot read it: {}", name, std::generic_category().message(errno))};
}

}  // namespace

TextSource::TextSource(std::string_view name, std::string bytes)
    : name_(printable(name)), size_(bytes.size()), ahead_(std::move(bytes)) {}

TextSource TextSource::open(const std::string& path) {
  TextSource source(path == "-" ? "standard input" : path, "");
  source.size_.reset();
  if (path == "-") {
    source.file_.reset(stdin, [](std::FILE*) {});
    return source;
  }
  std::FILE* const file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) throw unreadable(source.name_);
  source.file_.reset(file, [](std::FILE* opened) { std::fclose(opened); });
  std::error_code error;
  if (const std::uint64_t size = std::filesystem::file_size(path, error); !error) source.size_ = size;
  return source;
}

std::size_t TextSource::read_file(char* buffer, std::size_t count) {
  if (!file_ || count == 0 || std::feof(file_.get()) != 0) return 0;
  const std::size_t filled = std::fread(buffer, 1, count, file_.get());
  if (std::ferror(file_.get()) != 0) throw unreadable(name_);
  return filled;
}

std::string_view TextSource::peek(std::size_t count) {
  if (const std::size_t held = ahead_.size(); file_ && held < taken_ + count) {
    ahead_.resize(taken_ + count);
    ahead_.resize(held + read_file(ahead_.data() + held, ahead_.size() - held));
  }
  return std::string_view(ahead_).substr(taken_, count);
}

std::size_t TextSource::read(char* buffer, std::size_t count) {
  const std::size_t copied = ahead_.copy(buffer, count, taken_);
  taken_ += copied;
  return copied + read_file(buffer + copied, count - copied);
}

std::string TextSource::read_decoded(const Meter& meter) {
  constexpr std::size_t step = 1 << 16;
  constexpr std::size_t copies = 4;  // the bytes and the decoded text, each in a string that doubles
  Reservation held = meter.reserve(0);
  std::string bytes;
  for (std::size_t filled = step; filled == step;) {
    meter.check({"bytes read", bytes.size(), size_.value_or(0)});
    bytes.resize(bytes.size() + step);
    filled = read(bytes.data() + bytes.size() - step, step);
    bytes.resize(bytes.size() - step + filled);
    held.grow(copies * filled);
  }
  return decoded_text(bytes, name_);
}

InputError TextSource::error_at(std::uint64_t line, std::string_view cause) const {
  return InputError{fmt::format("{}:{}: {}", name_, line, cause)};
}

}  // namespace sanko
