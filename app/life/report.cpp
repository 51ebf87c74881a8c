#include "life/report.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace sanko::cli {
namespace {

using go::LifeStatus;
using Source = go::LifeSetting::Source;

template <class Points>
std::vector<std::string> names_of(const Points& points, go::Size size) {
  std::vector<std::string> names;
  names.reserve(points.size());
  for (const auto& point : points) names.push_back(go::point_name(point, size));
  return names;
}

template <class Points>
std::string joined(const Points& points, go::Size size) {
  return fmt::format("{}", fmt::join(names_of(points, size), ", "));
}

std::string line_text(const go::LifeSetting& setting, const go::LifeLine& line) {
  std::vector<std::string> moves;
  for (const go::Move move : line.moves) {
    const bool threat = std::ranges::count(line.after_threat, moves.size()) > 0;
    moves.push_back(fmt::format("{} {}{}", name_of(move.player),
                                go::point_name(move.point, setting.board.size()),
                                threat ? " after a threat" : ""));
  }
  return fmt::format("Main line: {}. {}", fmt::join(moves, ", "), in_words(setting, line));
}

std::string result_text(const go::LifeSetting& setting, const go::LifeResult& result,
                        const go::LifeOptions& options) {
  std::string text = wrapped(in_words(setting, result));
  if (result.fate.status == LifeStatus::alive && !result.fate.seki)
    text += wrapped("Whether it is a seki is unknown.", 2);
  if (result.with_threats) {
    const std::string_view status =
        result.with_threats == LifeStatus::no_result ? "no result" : to_string(*result.with_threats);
    text += wrapped(fmt::format("With {} for Black and {} for White: {}.",
                                counted((*options.threats)[0], "threat"), (*options.threats)[1], status),
                    2);
  }
  if (result.moves.size() > 1 || (!result.moves.empty() && !result.moves_complete)) {
    text += wrapped(
        fmt::format("Best moves{}: {}.", result.moves_complete ? "" : " found before the budget ran out",
                    joined(result.moves, setting.board.size())),
        2);
  }
  if (std::ranges::none_of(result.line.moves, [](go::Move move) { return move.point.has_value(); }))
    return text;
  return text + wrapped(line_text(setting, result.line), 2) + '\n' +
         to_text(to_diagram(setting, result.line), 2);
}

Json result_json(const go::LifeResult& result, go::Size size) {
  const go::LifeLine& line = result.line;
  const bool cycle = line.end == go::LifeLine::End::cycle;
  Json json{{"rule", to_string(result.rule)},
            {"first", to_string(result.first)},
            {"status", to_string(result.fate.status)},
            {"without_threats", to_string(result.fate.without_threats)},
            {"threats", result.fate.threats},
            {"seki", result.fate.seki ? Json(*result.fate.seki) : Json()},
            {"moves", names_of(result.moves, size)},
            {"moves_complete", result.moves_complete},
            {"seki_moves", names_of(result.seki_moves, size)},
            {"line", move_names(line.moves, size)},
            {"after_threat", line.after_threat},
            {"loop", cycle ? Json(line.loop) : Json()},
            {"cycle", cycle ? Json(to_string(line.cycle)) : Json()}};
  if (result.with_threats) json["with_threats"] = to_string(*result.with_threats);
  return json;
}

}  // namespace

std::string describe(const go::LifeSetting& setting) {
  const go::Size size = setting.board.size();
  const auto source = [](Source from) {
    return from == Source::given ? "" : (from == Source::marked ? ", as marked" : ", inferred");
  };
  const auto empty = std::ranges::count_if(
      setting.region, [&](go::Point point) { return setting.board.at(point) == go::Stone::none; });
  std::string text =
      fmt::format("Target: {} at {}{}. Region: {}, {} of them empty{}.", name_of(setting.defender),
                  joined(setting.targets, size), source(setting.target_source),
                  counted(setting.region.size(), "point"), empty, source(setting.region_source));
  if (setting.added.empty()) return text;
  return text + fmt::format(" The wall has gaps, so {} stones are assumed at {}.",
                            to_string(opponent(setting.defender)), joined(setting.added, size));
}

std::string life_text(const go::LifeAnswer& answer, const go::LifeOptions& options) {
  const go::LifeSetting& setting = answer.setting;
  std::string text =
      setting.title + '\n' + wrapped(describe(setting)) + '\n' + to_text(to_diagram(setting), 2);
  text +=
      wrapped(fmt::format("X is Black, O is White, ^ a target{}; empty points outside the region are commas.",
                          setting.added.empty() ? "" : ", @ an assumed stone"),
              2);
  std::vector<go::LifeResult> results = answer.results;
  if (results.size() > 1 && results[0].rule == results[1].rule && results[1].first == setting.to_move)
    std::swap(results[0], results[1]);
  Rule rule =
      results.size() > 1 && results.front().rule != results.back().rule ? Rule{RuleKind::none} : Rule{};
  for (const go::LifeResult& result : results) {
    if (std::exchange(rule, result.rule) != result.rule) {
      text +=
          fmt::format("\nUnder {} {}\n", to_string(rule), rule.kind == RuleKind::simple ? "ko" : "superko");
    }
    text += '\n' + result_text(setting, result, options);
  }
  return text;
}

Json move_names(std::span<const go::Move> moves, go::Size size) {
  Json names = Json::array();
  for (const go::Move move : moves) names.push_back(go::point_name(move.point, size));
  return names;
}

Json life_json(const go::LifeSetting& setting, std::span<const go::LifeResult> results) {
  const go::Size size = setting.board.size();
  Json json{{"target", fmt::format("{}", fmt::join(names_of(setting.targets, size), ","))},
            {"defender", to_string(setting.defender)},
            {"region", names_of(setting.region, size)},
            {"added", names_of(setting.added, size)},
            {"results", Json::array()}};
  for (const go::LifeResult& result : results) json["results"].push_back(result_json(result, size));
  return json;
}

}  // namespace sanko::cli
