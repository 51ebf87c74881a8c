#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>

namespace sanko::cli {
namespace {

std::atomic<bool> progress_is_showing = false;

void clear_progress() {
  if (progress_is_showing.exchange(false)) std::fputs("\r\033[K", stderr);
}

}  // namespace

bool shows_progress() { return isatty(STDERR_FILENO) != 0; }

void show_progress(const Progress& progress) {
  const std::string total = progress.total > 0 ? " of " + with_commas(progress.total) : "";
  std::fflush(stdout);
  fmt::print(stderr, "\r{}{} {}\033[K", with_commas(progress.done), total, progress.activity);
  progress_is_showing = true;
}

void print(std::string_view text) {
  clear_progress();
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
}

void complain(std::string_view message) {
  clear_progress();
  std::fflush(stdout);
  std::fputs(fmt::format("sanko: {}\n", message).c_str(), stderr);
}

std::string wrapped(std::string_view prose, std::size_t indent) {
  constexpr std::size_t width = 100;
  std::string lines;
  std::size_t column = 0;
  while (!prose.empty()) {
    const std::string_view word = prose.substr(0, prose.find(' '));
    prose.remove_prefix(std::min(word.size() + 1, prose.size()));
    const auto length = static_cast<std::size_t>(
        std::ranges::count_if(word, [](char byte) { return (byte & 0xc0) != 0x80; }));
    if (column > 0 && column + 1 + length > width) {
      lines += '\n';
      column = 0;
    }
    const std::size_t gap = column == 0 ? indent : 1;
    lines.append(gap, ' ').append(word);
    column += gap + length;
  }
  return lines + '\n';
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
  constexpr std::size_t gap = 3;
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size() + gap);
  }
  std::string table;
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) table += fmt::format("{:{}}", row[i], widths[i]);
    table.erase(table.find_last_not_of(' ') + 1) += '\n';
  }
  return table;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string_view name_of(Player player) { return player == Player::black ? "Black" : "White"; }

}  // namespace sanko::cli
