#include "formats/text_encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <map>
#include <memory>

#include "core/text.hpp"
#include "sanko/error.hpp"

namespace sanko {

using namespace std::string_view_literals;

namespace {

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// glibc unloads an encoding's tables soon after its last converter closes, and trying several encodings on
/// each of many games would then spend nearly all its time loading them. A spare converter prevents that.
void keep_loaded(const std::string& encoding) {
  constexpr std::size_t most_kept = 16;
  thread_local std::map<std::string, Converter> spares;
  if (spares.size() == most_kept || spares.contains(encoding)) return;
  iconv_t spare = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(spare) != -1) spares.emplace(encoding, Converter(spare, iconv_close));
}

}  // namespace

std::string_view wide_encoding_of(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  if (head.starts_with("\xfe\xff")) return "UTF-16BE";
  head = head.substr(0, 512);
  std::array<std::size_t, 2> ascii_units{};  // by where the zero byte stands
  for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
    if ((head[i] == 0) != (head[i + 1] == 0)) ++ascii_units[head[i] == 0 ? 0 : 1];
  }
  if (head.size() >= 4 && head[1] == 0 && head[2] == 0 && head[0] != 0 && head[3] == 0) return "UTF-32LE";
  if (head.size() >= 4 && head[1] == 0 && head[2] == 0 && head[0] == 0 && head[3] != 0) return "UTF-32BE";
  const auto [fewer, more] = std::minmax(ascii_units[0], ascii_units[1]);
  if (more < 2 || more * 16 < head.size() || more <= fewer) return {};
  return ascii_units[0] > ascii_units[1] ? "UTF-16BE" : "UTF-16LE";
}

std::string_view without_bom(std::string_view text) {
  while (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  return text;
}

std::optional<Converted> to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const Converter converter(opened, iconv_close);
  keep_loaded(encoding);
  const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : (encoding.starts_with("UTF-32") ? 4 : 1);
  Converted converted;
  std::array<char, 1 << 14> buffer;
  char* in = const_cast<char*>(bytes.data());  // iconv does not write through it
  std::size_t in_left = bytes.size();
  for (bool flushed = false; !flushed;) {
    flushed = in_left == 0;  // some encodings hold a letter back, in case an accent follows
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const std::size_t result = iconv(opened, flushed ? nullptr : &in, &in_left, &out, &out_left);
    const bool fault = result == static_cast<std::size_t>(-1) && errno != E2BIG;
    converted.text.append(buffer.data(), out);
    if (!fault) continue;
    if (!converted.first_fault) converted.first_fault = converted.text.size();
    converted.text += "\xef\xbf\xbd";
    const std::size_t skipped = std::min(unit, in_left);
    in += skipped;
    in_left -= skipped;
  }
  return converted;
}

std::string guess_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), std::min<std::size_t>(bytes.size(), 1 << 20));
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

std::string decoded_text(std::string_view bytes, std::string_view source) {
  if (const std::string wide(wide_encoding_of(bytes)); !wide.empty()) {
    const auto [text, fault] = to_utf8(bytes, wide).value();
    if (!fault) return std::string(without_bom(text));
    const auto line = 1 + std::ranges::count(std::string_view(text).substr(0, *fault), '\n');
    throw InputError(fmt::format("{}:{}: this is not valid {} text", printable(source), line, wide));
  }
  bytes = without_bom(bytes);
  if (is_utf8(bytes)) return std::string(bytes);
  // On a few accented letters the guess is a toss-up among one-byte encodings, so the commonest is taken.
  const auto beyond_ascii = std::ranges::count_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
  const bool mostly_ascii = static_cast<std::size_t>(beyond_ascii) * 4 < bytes.size();
  std::string guess = guess_encoding(bytes);
  if (guess.empty() || (mostly_ascii && (guess.starts_with("ISO-8859") || guess.starts_with("WINDOWS")))) {
    guess = "WINDOWS-1252";
  }
  // Only a conversion with no fault keeps different names different. Latin-1 never has one.
  std::optional<Converted> converted = to_utf8(bytes, guess);
  if (!converted || converted->first_fault) converted = to_utf8(bytes, "ISO-8859-1");
  return std::move(converted.value().text);
}

}  // namespace sanko
