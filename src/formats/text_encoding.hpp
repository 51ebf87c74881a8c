#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace sanko {

/// "UTF-16LE", "UTF-16BE", "UTF-32LE" or "UTF-32BE", if the text begins with that byte-order mark or has
/// the zero bytes of mostly ASCII text in it. Empty otherwise.
std::string_view wide_encoding_of(std::string_view head);

/// Without any leading UTF-8 byte-order marks.
std::string_view without_bom(std::string_view text);

struct Converted {
  std::string text;                        ///< UTF-8, with U+FFFD for what could not be converted.
  std::optional<std::size_t> first_fault;  ///< Where in `text` that first happened.
};

/// Nothing, if iconv does not know the encoding.
std::optional<Converted> to_utf8(std::string_view bytes, const std::string& encoding);

/// uchardet's guess, as a name for iconv. Empty if it has none. It is often wrong on short text.
std::string guess_encoding(std::string_view bytes);

/// A whole text file as UTF-8 with no byte-order mark, whatever it was saved as. Throws InputError,
/// naming `source`, if it is broken UTF-16 or UTF-32.
std::string decoded_text(std::string_view bytes, std::string_view source);

}  // namespace sanko
