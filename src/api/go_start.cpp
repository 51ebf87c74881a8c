#include "api/go_start.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/text.hpp"
#include "formats/sgf_reader.hpp"
#include "go/layout.hpp"
#include "sanko/error.hpp"

namespace sanko::go {
namespace {

constexpr std::size_t largest_record = 64 << 20;

std::string shown_name(const std::string& path) { return path == "-" ? "standard input" : printable(path); }

std::string read_bytes(const std::string& path) {
  const auto fail = [&] {
    return InputError(shown_name(path) + ": " + std::generic_category().message(errno));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) throw fail();
  std::string bytes;
  std::string block(1 << 16, '\0');
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) {
    bytes.append(block, 0, count);
    if (bytes.size() > largest_record) {
      throw InputError(shown_name(path) + ": a record to be solved may have 64 MiB at most");
    }
  }
  if (std::ferror(file) != 0) throw fail();
  return bytes;
}

void require_liberties(const Board& board) {
  if (const std::optional<Point> stone = stone_without_liberty(board)) {
    throw InputError(fmt::format("the {} chain at {} has no liberty, so this position cannot occur",
                                 board.at(*stone) == Stone::black ? "black" : "white",
                                 point_name(stone, board.size())));
  }
}

Size parse_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto width = parse_whole_number(text.substr(0, cross));
  const auto height = cross == std::string_view::npos ? width : parse_whole_number(text.substr(cross + 1));
  if (!width || !height || std::min(*width, *height) < 1 || std::max(*width, *height) > longest_side) {
    throw InputError(fmt::format("expected a width and a height from 1 to {}, such as 4x3", longest_side));
  }
  return {static_cast<int>(*width), static_cast<int>(*height)};
}

std::vector<std::vector<Stone>> parse_rows(std::string_view text) {
  std::vector<std::vector<Stone>> rows(1);
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char letter = text[index];
    const auto among = [&](std::string_view letters) {
      return letters.find(letter) != std::string_view::npos;
    };
    if (among("/\n")) {
      if (!rows.back().empty()) rows.emplace_back();
    } else if (among("XxOo.,+")) {
      rows.back().push_back(among("Xx") ? Stone::black : (among("Oo") ? Stone::white : Stone::none));
    } else if (!among(" \t\r")) {
      const std::size_t length = std::max<std::size_t>(utf8_sequence_length(text.substr(index)), 1);
      throw InputError(fmt::format("row {}, point {} is {}: expected X for Black, O for White or . for empty",
                                   rows.size(), rows.back().size() + 1,
                                   in_quotes(text.substr(index, length))));
    }
  }
  if (rows.back().empty()) rows.pop_back();
  if (rows.empty()) throw InputError("expected a size such as 4x3, or rows from the top such as X.O/...");
  return rows;
}

bool is_handicap(sgf::Record& record, const Board& board) {
  const std::vector<Point> points = all_points(board.size());
  const auto stones = [&](Stone stone) {
    return std::ranges::count_if(points, [&](Point point) { return board.at(point) == stone; });
  };
  const bool declared = parse_whole_number(trimmed(record.info(sgf::id("HA")).value_or(""))).value_or(0) > 0;
  return stones(Stone::white) == 0 && (stones(Stone::black) <= 9 || declared);
}

RecordedStart read_start(const sgf::Tree& tree, const StartOptions& options) {
  sgf::Record record(tree);
  std::optional<std::size_t> number = options.move;
  if (!number && options.prefer_set_up) {
    sgf::Record trial(tree);
    if (!is_handicap(trial, sgf::position_at(trial, 0).history.board())) number = 0;
  }
  sgf::Position position = sgf::position_at(record, number);
  require_liberties(position.history.board());
  Start start{std::move(position.history), position.to_move, "", position.earlier_moves, record.komi()};
  const std::optional<std::string> rules = record.info(sgf::id("RU"));
  if (rules) start.rules = find_rule_set(*rules);
  start.warnings = record.warnings().list();
  return {std::move(start), position.node};
}

}  // namespace

Board parse_board(std::string_view text) {
  text = trimmed(text);
  if (!text.empty() && text[0] >= '0' && text[0] <= '9') return Board(parse_size(text));
  const std::vector<std::vector<Stone>> rows = parse_rows(text);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].size() == rows[0].size()) continue;
    throw InputError(fmt::format("the rows differ in length: row 1 has {} and row {} has {}", rows[0].size(),
                                 row + 1, rows[row].size()));
  }
  Board board({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for (const Point point : all_points(board.size())) board.set(point, rows[point.y][point.x]);
  require_liberties(board);
  return board;
}

bool names_a_diagram(const std::string& name) { return lower_case(name.substr(0, 3)) == "go:"; }

std::vector<sgf::Tree> read_sgf_file(const std::string& path, const std::string& encoding) {
  return sgf::read_games(read_bytes(path), path == "-" ? "standard input" : path, encoding);
}

RecordedStart start_in(const sgf::Tree& tree, const std::string& path, const StartOptions& options) {
  try {
    RecordedStart recorded = read_start(tree, options);
    const std::size_t moves = recorded.start.earlier_moves + recorded.start.history.moves();
    recorded.start.title = shown_name(path) + (moves > 0 ? fmt::format(" after move {}", moves) : "");
    return recorded;
  } catch (const InputError& error) {
    throw InputError(shown_name(path) + ": " + error.what());
  }
}

Start load_start(const std::string& name, const StartOptions& options) {
  if (!names_a_diagram(name)) {
    const std::vector<sgf::Tree> games = read_sgf_file(name, options.encoding);
    Start start = start_in(games[0], name, options).start;
    if (games.size() > 1)
      start.warnings.push_back(fmt::format("the file has {} games, and this is the first", games.size()));
    return start;
  }
  if (options.move) throw InputError("--move is for game records; a diagram has no moves");
  try {
    const Board board = parse_board(std::string_view(name).substr(3));
    const bool short_name = name.size() <= 40 && printable(name) == name;
    return {History(board), Player::black,
            short_name ? name : fmt::format("A {}x{} position", board.size().width, board.size().height)};
  } catch (const InputError& error) {
    throw InputError(in_quotes(name) + ": " + error.what());
  }
}

}  // namespace sanko::go
