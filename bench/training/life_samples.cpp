#include "life_samples.hpp"

#include <cmath>

#include "balance.hpp"
#include "core/game.hpp"
#include "go/life/fates.hpp"

namespace sanko::training {
namespace {

using namespace life;
using Label = Sample::Label;

constexpr int games_per_problem = 8;
constexpr std::size_t longest_game = 60;
constexpr std::size_t likeliest_moves = 3;  ///< These are always looked into,
constexpr std::size_t drawn_moves = 3;      ///< and so many others, drawn at random.
constexpr float trust_in_game = 0.7F;       ///< How much the rest of a game counts, beside a guess at it.

float draw(std::mt19937& random) { return std::uniform_real_distribution<float>(1e-6F, 1)(random); }

float bits_of(float size) { return std::clamp(std::log2(size), 0.0F, 32.0F); }

struct Option {
  Step step;  ///< With any threat spent, and any cut-off cells as wall.
  Set changed = 0;
  unsigned node = 0;
  MoveForecast forecast;
  bool is_idle = false;   ///< A pass by the side that loses if both pass. It cannot be the only way to win.
  bool is_plain = false;  ///< It ends the fight.
};

struct Turn {
  Step step;  ///< The one that led here.
  Sample sample;
  std::vector<Option> options;
  float guess = 0;         ///< The network's chance for the mover.
  std::size_t played = 0;  ///< Among the options.

  Label& label(const Option& option) { return sample.labels[option.node]; }

  /// By how much the labels differ from the network's guesses.
  float surprise() const {
    float worst_miss = 0;
    for (const Option& option : options) {
      const float chance = sample.labels[option.node].chance;
      if (chance >= 0)
        worst_miss = std::max(worst_miss, std::abs(chance - chance_from(option.forecast.odds)));
    }
    return worst_miss * worst_miss + std::abs(sample.chance - guess);
  }

  float best_chance() {
    float best = 0;
    for (const Option& option : options) best = std::max(best, option.is_idle ? 0 : label(option).chance);
    return best;
  }
};

/// Games on one problem. They share a search, and so its table.
class Tutor {
 public:
  Tutor(std::mt19937& random, const FightNetwork& network, const Problem& problem)
      : random_(random),
        network_(network),
        fight_(problem.board, problem.terms, false),
        describer_(fight_),
        start_(fight_, {}, go::History(problem.board), Player::black),
        search_(start_, Meter({.memory = 1 << 25, .threads = 1}), network) {}

  /// Half of the games branch from the one before, as lines do in a search.
  void play_and_label(std::uint64_t effort, std::vector<Sample>& samples) {
    const bool branches = turns_.size() > 2 && random_() % 2 == 0;
    turns_.resize(branches ? 1 + random_() % (turns_.size() / 2) : 0);
    const std::size_t kept = turns_.size();
    if (branches) turns_.back().played = choose_resistance(turns_.back());
    play(branches ? turns_.back().options[turns_.back().played].step : opening());
    // Efforts of every order of magnitude are equally likely.
    label_backwards(kept,
                    static_cast<std::uint64_t>(8 * std::pow(static_cast<float>(effort) / 8, draw(random_))));
    // A problem turns on a move that looks wrong. So a position is repeated as far as it was a surprise.
    for (const Turn& turn : std::span(turns_).subspan(kept)) {
      const float copies = std::min(0.4F + 1.5F * turn.surprise(), 4.0F);
      samples.insert(samples.end(), static_cast<std::size_t>(copies + draw(random_) - 1e-6F), turn.sample);
    }
  }

 private:
  /// Also chooses the trial.
  Step opening() {
    const std::array<Trial, 10> trials{favouring(defender), favouring(defender), favouring(defender),
                                       favouring(attacker), favouring(attacker), favouring(attacker),
                                       {Ending::endless},   {Ending::passing},   {Ending::safe},
                                       {Ending::safe}};
    const Trial trial = trials[random_() % trials.size()];
    goal_ = trial.goal;
    Step step{{fight_.start(), trial.threats, random_() % 2 == 0 ? attacker : defender}};
    fight_.wall_off(step.state.stones);
    return step;
  }

  FightPath line_to(const Step& step) const {
    FightPath line = start_;
    line.push(step);
    return line;
  }

  std::vector<Option> options_after(const Step& step, const FightForecast& forecast) const {
    const FightPath line = line_to(step);
    const FightState& state = step.state;
    std::vector<Option> options;
    for (const Step& next : steps_from(line)) {
      const unsigned node = node_of(fight_, state, next.move);
      const bool hurried = winner_of(Ending::passing, goal_) != state.mover && state.ban == no_cell;
      options.push_back({next.threat ? line.threaten(next) : next,
                         difference(state.stones, next.state.stones), node, forecast.moves[node],
                         hurried && next.is_pass()});
    }
    return options;
  }

  /// Labels a move by the network's view of the position after it.
  void look_into(Option& option, Label& label) const {
    FightState& state = option.step.state;
    if (const Set cut_off = fight_.wall_off(state.stones);
        state.ban != no_cell && (cut_off & single(state.ban)) != 0)
      state.ban = no_cell;
    if (const std::optional<Proof> plain = search_.at_a_glance(option.step)) {
      option.is_plain = true;
      label = Label::certain(plain->winner != state.mover, bits_of(plain->size));
      return;
    }
    FightGraph graph;
    describer_.describe(state, goal_, graph);
    const FightForecast forecast = network_.run(graph);
    float cheapest = INFINITY;
    float refutation = 1;
    float proof = 1;
    for (const Option& reply : options_after(option.step, forecast)) {
      proof += chance_from(reply.forecast.need) *
               std::exp2(std::clamp(reply.forecast.refutation_bits, 0.0F, 32.0F));
      const float cost = costs_from(reply.forecast, state.mover)[state.mover];
      if (reply.is_idle || cost >= cheapest) continue;
      cheapest = cost;
      refutation = 1 + std::exp2(std::clamp(reply.forecast.proof_bits, 0.0F, 32.0F));
    }
    label = {1 - chance_from(forecast.odds), {bits_of(proof), bits_of(refutation)}};
  }

  /// Looks into the likeliest moves and a few others, and goes on while the mover seems to have better.
  void survey(Turn& turn) {
    const Side mover = turn.step.state.mover;
    std::vector<std::pair<float, Option*>> order;
    order.reserve(turn.options.size());
    for (Option& option : turn.options)
      order.emplace_back(costs_from(option.forecast, mover)[mover], &option);
    std::ranges::sort(order);
    for (auto& [key, option] : std::span(order).subspan(std::min(likeliest_moves, order.size())))
      key = -std::log(draw(random_)) /
            (share_needed(option->forecast) / 20 + chance_from(option->forecast.odds));
    std::ranges::sort(std::span(order).subspan(std::min(likeliest_moves, order.size())));
    for (std::size_t at = 0; at < order.size(); ++at) {
      if (at >= likeliest_moves + drawn_moves && turn.best_chance() > turn.guess - 0.25F) break;
      look_into(*order[at].second, turn.label(*order[at].second));
    }
  }

  /// A side that loses must be refuted in every try, and the hard ones take the most work.
  std::size_t choose_resistance(Turn& turn) {
    std::vector<double> weights;
    weights.reserve(turn.options.size());
    for (const Option& option : turn.options) {
      const double size = std::exp2(0.6 * std::clamp(option.forecast.refutation_bits, 0.0F, 32.0F));
      weights.push_back(share_needed(option.forecast) * size *
                        (option.is_plain || option.is_idle ? 0.01 : 1));
    }
    const std::size_t chosen =
        std::discrete_distribution<std::size_t>(weights.begin(), weights.end())(random_);
    Option& option = turn.options[chosen];
    if (turn.label(option).chance < 0) look_into(option, turn.label(option));
    return chosen;
  }

  /// A side that is ahead plays a likely win that is cheap to prove.
  std::size_t choose(Turn& turn) {
    if (turn.best_chance() < 0.3F * draw(random_) || random_() % 16 == 0) return choose_resistance(turn);
    std::size_t chosen = 0;
    float best = -INFINITY;
    for (std::size_t at = 0; at < turn.options.size(); ++at) {
      const Label& label = turn.label(turn.options[at]);
      if (label.chance <= 0 || turn.options[at].is_idle) continue;
      const float merit = 3 * std::log2(label.chance) - 0.5F * label.log_sizes[0] + draw(random_) / 2;
      if (merit > best) std::tie(best, chosen) = std::pair(merit, at);
    }
    return chosen;
  }

  void play(Step step) {
    const auto is_repeat = [&](const Turn& turn) { return turn.step.state == step.state; };
    while (turns_.size() < longest_game && !search_.at_a_glance(step) &&
           std::ranges::none_of(turns_, is_repeat)) {
      Turn& turn = turns_.emplace_back(Turn{step});
      describer_.describe(step.state, goal_, turn.sample.graph);
      const FightForecast forecast = network_.run(turn.sample.graph);
      turn.guess = chance_from(forecast.odds);
      turn.options = options_after(step, forecast);
      survey(turn);
      turn.played = choose(turn);
      step = turn.options[turn.played].step;
    }
  }

  std::optional<Proof> solve_within(const Step& step, std::uint64_t effort) {
    search_.allow(effort);
    try {
      return search_.solve(line_to(step), goal_);
    } catch (const EffortSpent&) {
      return std::nullopt;
    }
  }

  /// Replaces guesses with what the search has proved about the turn's moves.
  void label_solved(Turn& turn, const Proof& proof, std::uint64_t effort) {
    const Side mover = turn.step.state.mover;
    const bool lost = proof.winner != mover;
    const std::optional<Proof> pass = lost ? solve_within(turn.options[0].step, effort) : std::nullopt;
    const bool squeezed = mover == defender && !fight_.is_chase() &&
                          !several(proof.zone & fight_.empty(turn.step.state.stones));
    for (const Option& option : turn.options) {
      Label& label = turn.label(option);
      const bool covered = pass && (option.changed & pass->zone) == 0;
      const bool is_wanted = lost || label.chance >= 0 || option.step.move == proof.move;
      std::optional<Proof> known = covered ? pass : std::nullopt;
      if (!known && is_wanted) known = search_.known(line_to(option.step), goal_);
      if (known) {
        label = Label::certain(known->winner == mover, bits_of(known->size));
      } else if (lost) {
        label.log_sizes[1] = label.chance < 0 ? -1 : label.log_sizes[1];
        label.chance = 0;
      }
      if (pass) label.needed = static_cast<std::int8_t>(option.step.is_pass() ? !squeezed : !covered);
    }
    turn.sample.chance = lost ? 0 : 1;
  }

  void label_backwards(std::size_t first, std::uint64_t effort) {
    bool solving = true;
    for (std::size_t at = turns_.size(); at-- > first;) {
      Turn& turn = turns_[at];
      if (at + 1 < turns_.size()) {
        float& chance = turn.label(turn.options[turn.played]).chance;
        chance = std::lerp(chance, 1 - turns_[at + 1].sample.chance, solving ? 1 : trust_in_game);
      }
      const std::optional<Proof> proof = solving ? solve_within(turn.step, effort) : std::nullopt;
      solving = proof.has_value();
      if (proof) {
        label_solved(turn, *proof, effort);
      } else {
        turn.sample.chance = turn.best_chance();
      }
    }
  }

  std::mt19937& random_;
  const FightNetwork& network_;
  Fight fight_;
  Describer describer_;
  FightPath start_;
  FightSearch search_;
  Goal goal_ = Ending::endless;
  std::vector<Turn> turns_;  ///< Of the latest game.
};

}  // namespace

void gather_fought(std::mt19937& random, const FightWeights& weights, std::uint64_t effort,
                   std::vector<Sample>& samples) {
  const FightNetwork network(weights);
  Tutor tutor(random, network, close_problem(random, network));
  for (int game = 0; game < games_per_problem; ++game) tutor.play_and_label(effort, samples);
}

}  // namespace sanko::training
