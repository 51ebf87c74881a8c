#include "score_samples.hpp"

#include <algorithm>
#include <cmath>

#include "go/solve/evaluator.hpp"
#include "go/solve/scope.hpp"

namespace sanko::training {
namespace {

using namespace go;

constexpr int games_per_goal = 12;
constexpr std::size_t longest_game = 60;

/// Every move really wins or loses. A label is made a little surer than the forecast that it comes from, or
/// the doubt of an untrained network would take hundreds of rounds to clear from the opening.
constexpr float boldness = 1.1F;

struct Option {
  int move = no_cell;
  Stones<Cells32> stones;
};

Graph graph_of(const Features& features) {
  Graph graph{features.mover, features.moves, features.size};
  std::ranges::copy(features.shared_traits, graph.shared_traits.begin());
  for (std::uint8_t node = 0; node < features.size; ++node) {
    std::ranges::copy(features.nodes[node].traits, graph.traits[node].begin());
    for (const int bit : Each(features.nodes[node].links)) {
      if (bit + 1 < node) graph.adjacent.add(node, static_cast<std::uint8_t>(bit + 1));
    }
  }
  return graph;
}

/// A board and a goal, with a game in progress under positional superko.
class Tutor {
 public:
  Tutor(Size size, int goal, const Network& network, std::uint64_t effort)
      : network_(network),
        effort_(effort),
        scope_(Board(size)),
        start_(scope_.course(History(Board(size)), Player::black, {{RuleKind::positional}})),
        setting_(scope_.layout(), false, {start_.tallies()}, {.network = nullptr, .table_bits = 12}),
        evaluator_(setting_, 12, meter_),
        search_(ScoreSearch::make(scope_.layout(), false, setting_.terms, meter_, setting_.tuning)) {
    setting_.set_past(start_.past, 1);
    setting_.goal = goal;
    search_->set_past(start_.past);
  }

  /// The labels are made from the end back, so that each search finds the later proofs in its tables.
  void play_and_label(std::mt19937& random, std::vector<Sample>& samples) {
    while (moves_.size() < longest_game) {
      const std::optional<Option> next = choose(random);
      if (!next) break;
      play(*next);
    }
    for (; !moves_.empty(); undo()) {
      // Every game has the same few first positions.
      if (random() % 4 <= moves_.size()) label(samples.emplace_back());
    }
    if (random() % 8 == 0) label(samples.emplace_back());
  }

 private:
  Player mover() const { return moves_.size() % 2 == 0 ? Player::black : Player::white; }

  void play(const Option& option) {
    moves_.push_back(option.move);
    boards_.push_back(option.stones);
  }

  void undo() {
    moves_.pop_back();
    boards_.pop_back();
  }

  /// The moves that the search would try. The advisor is then ready with its forecasts.
  std::vector<Option> survey() {
    const Stones<Cells32> stones = boards_.back();
    situation_ = {stones, mover(), setting_.goal, suits(mover(), setting_.board.score(stones), setting_.goal),
                  0};
    std::vector<Option> options;
    if (situation_.may_pass) options.push_back({no_cell, stones});
    setting_.board.for_each_play(stones, mover(), [&](int cell, const Stones<Cells32>& after, Cells32) {
      if (std::ranges::find(boards_, after) == boards_.end()) return options.push_back({cell, after});
      situation_.banned |= single<Cells32>(cell);
    });
    evaluator_.advisor().consult(network_, situation_);
    return options;
  }

  /// Whether the move wins, if a static rule says.
  std::optional<bool> plainly_wins(const Option& option) {
    const Player next = opponent(mover());
    if (evaluator_.certain(option.stones, next, mover(), StaticRules::pairs)) return true;
    if (evaluator_.certain(option.stones, next, next, StaticRules::life)) return false;
    return std::nullopt;
  }

  /// As in a search: the side that is ahead plays a cheap win, and the other tries anything that resists.
  std::optional<Option> choose(std::mt19937& random) {
    std::vector<Option> open;
    std::vector<double> winning;
    std::vector<double> resisting;
    bool ahead = false;
    for (const Option& option : survey()) {
      const std::optional<bool> wins = plainly_wins(option);
      if (wins == true) return std::nullopt;
      if (wins == false) continue;
      const Network::Forecast& forecast = evaluator_.advisor().forecast(option.move);
      open.push_back(option);
      winning.push_back(std::pow(forecast_costs(forecast).win, -4.0));
      resisting.push_back(std::pow(forecast_costs(forecast).loss, 0.75));
      ahead |= forecast[0] > 0;
    }
    if (open.empty()) return std::nullopt;
    if (random() % 16 == 0) return open[random() % open.size()];
    const std::vector<double>& weights = ahead || random() % 3 == 0 ? winning : resisting;
    return open[std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random)];
  }

  void label(Sample& sample) {
    const std::vector<Option> options = survey();
    sample.graph = graph_of(evaluator_.advisor().describe(situation_));
    std::vector<unsigned> nodes(options.size());
    std::ranges::transform(options, nodes.begin(),
                           [&](const Option& option) { return evaluator_.advisor().node_of(option.move); });
    for (std::size_t index = 0; index < options.size(); ++index)
      sample.labels[nodes[index]] = judge(options[index]);
  }

  Sample::Label judge(const Option& option) {
    if (const std::optional<bool> wins = plainly_wins(option)) return Sample::Label::certain(*wins, 0);
    const Player maker = mover();
    play(option);
    Sample::Label made = look_ahead();
    // A search takes a few nodes for each unit of its proof's size.
    if (3 * std::exp2(made.log_sizes[made.chance > 0.5F ? 0 : 1]) < static_cast<float>(effort_)) {
      const Finding found = search_->decide_below({moves_}, setting_.goal, Player::black, effort_, meter_);
      if (found.decision)
        made = Sample::Label::certain(found.decision->winner == maker, std::log2(found.decision->size));
    }
    undo();
    return made;
  }

  /// The label of the last move, from the forecasts for the answers to it.
  Sample::Label look_ahead() {
    const std::vector<Option> answers = survey();
    const Stones<Cells32> stones = boards_.back();
    // The search seldom has to refute a play in a secured area.
    const Cells32 idle = evaluator_.outlined_area(stones[Player::black], Player::black) |
                         evaluator_.outlined_area(stones[Player::white], Player::white);
    float best_odds = -12;
    float cheapest = no_limit;
    float refutation = 1;
    float largest = 1;
    float sum = 1;
    for (const Option& answer : answers) {
      const std::optional<bool> wins = plainly_wins(answer);
      if (wins == true) return Sample::Label::certain(false, 1);
      const Network::Forecast& forecast = evaluator_.advisor().forecast(answer.move);
      const float size = wins ? 1 : std::exp2(std::clamp(forecast[2], 0.0F, 30.0F));
      if (answer.move == no_cell || !has(idle, answer.move)) sum += size;
      largest = std::max(largest, size);
      if (wins) continue;
      best_odds = std::max(best_odds, forecast[0]);
      if (const float cost = forecast_costs(forecast).win; cost < cheapest) {
        cheapest = cost;
        refutation = 1 + std::exp2(std::clamp(forecast[1], 0.0F, 30.0F));
      }
    }
    const float proof = largest + share_of_siblings * std::max(sum - largest, 0.0F);
    return {1 / (1 + std::exp(boldness * best_odds)), {std::log2(proof), std::log2(refutation)}};
  }

  const Meter meter_{{.memory = 1 << 28, .threads = 1}};
  const Network& network_;
  std::uint64_t effort_;
  Scope scope_;
  Course start_;
  Setting<Cells32> setting_;
  Evaluator<Cells32> evaluator_;
  std::unique_ptr<ScoreSearch> search_;
  std::vector<int> moves_;
  std::vector<Stones<Cells32>> boards_{{}};
  Situation<Cells32> situation_{};
};

}  // namespace

void gather_scored(std::mt19937& random, const Network& network, std::uint64_t effort,
                   std::vector<Sample>& samples) {
  constexpr auto sizes = std::to_array<Size>({{5, 5},
                                              {5, 5},
                                              {5, 5},
                                              {5, 5},
                                              {5, 5},
                                              {5, 5},
                                              {6, 4},
                                              {5, 4},
                                              {5, 4},
                                              {4, 4},
                                              {6, 3},
                                              {7, 3},
                                              {8, 3},
                                              {8, 2},
                                              {9, 2},
                                              {10, 2}});
  const Size size = sizes[random() % sizes.size()];
  const int points = size.width * size.height;
  // The whole board, as the solver asks first; a close game; or anything.
  const std::array<int, 3> goals{points, static_cast<int>(random() % 8),
                                 points - static_cast<int>(random() % (2 * points))};
  Tutor tutor(size, goals[std::discrete_distribution<std::size_t>({7, 2, 1})(random)], network, effort);
  for (int game = 0; game < games_per_goal; ++game) tutor.play_and_label(random, samples);
}

}  // namespace sanko::training
