#include "go/life/main_line.hpp"

#include <algorithm>

#include "go/life/chase.hpp"
#include "go/life/eyes.hpp"

namespace sanko::life {
namespace {

using go::LifeStatus;
using End = go::LifeLine::End;

constexpr std::size_t longest_line = 100;
constexpr std::size_t most_tries = 4;

/// Each side plays moves that win the hardest trial that it can win. A side with none just resists.
class PlayOut {
 public:
  PlayOut(FateFinder& judge, const FightPath& line, const go::Board& board, const go::Fate& fate)
      : judge_(judge), line_(line), history_(board), fate_(fate) {
    line_.set_threats({});
    states_.push_back(line_.state());
  }

  go::LifeLine run(const std::vector<Cell>& opening) {
    End end = opening.empty() ? ending().value_or(End::unfinished) : End::unfinished;
    while (end == End::unfinished) {
      const std::size_t index = result_.moves.size();
      const std::optional<Step> step = index < opening.size() ? legal_step(opening[index]) : choose();
      if (!step || index == longest_line || !is_real(*step)) return result_;
      play(*step);
      if (index + 1 >= opening.size()) end = ending().value_or(End::unfinished);
    }
    result_.end = end;
    if (end == End::standstill)
      result_.moves.resize(result_.moves.size() - std::min(passes_, result_.moves.size()));
    return result_;
  }

 private:
  /// At the fence, a play can capture stones that have a liberty on the real board. The line stops short of
  /// that.
  bool is_real(const Step& step) const {
    const Fight& fight = line_.fight();
    go::Board board = history_.board();
    std::vector<go::Point> removed;
    if (step.move != no_cell) board.play(fight.player(line_.state().mover), *fight.point(step.move), removed);
    return board == fight.board_with(step.state.stones);
  }

  std::optional<Trial> trial_of(Side side) const {
    if (fate_.status == LifeStatus::no_result)
      return Trial{side == attacker ? Ending::passing : Ending::endless};
    if (fate_.seki == true && side == attacker) return Trial{Ending::safe};
    return best_trial(fate_, side);
  }

  FightPath under(const Trial& trial) const {
    FightPath line = line_;
    line.set_threats(trial.threats);
    return line;
  }

  std::optional<Step> legal_step(Cell move) const {
    return step_to(under(trial_of(line_.state().mover).value_or(Trial{})), move);
  }

  std::optional<Step> choose() {
    const Side mover = line_.state().mover;
    const std::optional<Trial> trial = trial_of(mover);
    if (!trial)
      return legal_step(judge_.prove(line_, {trial_of(other(mover))->goal}).move).value_or(line_.pass());
    // Life with two eyes is shown as such, and a seki is left alone as soon as it stands.
    const Trial safely{Ending::safe, trial->threats};
    if (mover == defender && fate_.seki == false && fate_.status == LifeStatus::alive &&
        judge_.prove(line_, safely).winner == defender) {
      return winning_step(safely, false);
    }
    return winning_step(*trial, fate_.seki == true);
  }

  std::optional<Step> winning_step(const Trial& trial, bool pass_first) {
    const FightPath line = under(trial);
    Cell proved = judge_.prove(line, trial).move;
    std::vector<Step> steps = steps_from(line);
    // A pass in the proof of a kill stands for filling a liberty, which is what the line should show.
    if (proved == no_cell && fate_.status == LifeStatus::dead) {
      const Set liberties = line.fight().wall(line.state().stones).around &
                            line.fight().spread(line.fight().targets(), line.state().stones[defender]).around;
      const Set open = liberties & line.fight().empty(line.state().stones) & line.fight().playable();
      if (open != 0) proved = first_cell(open);
    }
    const auto is_clearest = [&](const Step& step) {
      if (line.fight().lost_targets(step.state.stones) != 0) return true;
      return step.is_pass() ? pass_first : step.threat && fate_.status == LifeStatus::ko;
    };
    std::ranges::stable_sort(steps, std::greater(), [&](const Step& step) {
      return std::pair(is_clearest(step), step.move == proved);
    });
    const auto found = std::ranges::find_if(steps, [&](const Step& step) {
      return judge_.search().solve(after(line, step), trial.goal).winner == line.state().mover;
    });
    return found == steps.end() ? std::nullopt : std::optional(*found);
  }

  void play(const Step& step) {
    const Fight& fight = line_.fight();
    const std::size_t index = result_.moves.size();
    result_.moves.push_back({fight.player(line_.state().mover), fight.point(step.move)});
    history_.play(result_.moves.back());
    bool lifts_ban = false;
    line_.for_each_play(
        [&](const Step&, Depth banned_by) { lifts_ban |= banned_by != no_depth && !line_.passes_end(); });
    passes_ = step.is_pass() && !lifts_ban ? passes_ + 1 : 0;
    line_.set_threats({any_number, any_number});
    line_ = after(line_, step);
    line_.set_threats({});
    states_.push_back(line_.state());
    if (step.threat) result_.after_threat.push_back(index);
    if (fate_.status != LifeStatus::ko) return;
    if (step.threat) --fate_.threats;
    if (step.threat && index > 0 && !result_.first_ko) result_.first_ko = start_of_ko(index);
  }

  /// Goes back from a retaking to the first capture of the same ko.
  std::optional<std::size_t> start_of_ko(std::size_t retaking) const {
    const go::Played last = history_.played(retaking + 1);
    if (last.removed.size() != 1) return std::nullopt;
    for (std::size_t index = 0; index < retaking; ++index) {
      const go::Played played = history_.played(index + 1);
      if (played.removed.size() != 1) continue;
      const std::array pair{*played.move.point, played.removed[0]};
      if (std::ranges::count(pair, *last.move.point) > 0 && std::ranges::count(pair, last.removed[0]) > 0)
        return index;
    }
    return std::nullopt;
  }

  std::optional<End> ending() {
    const Fight& fight = line_.fight();
    const FightState& state = line_.state();
    if (fight.lost_targets(state.stones) != 0) return End::captured;
    if (const std::optional<Ladder> ladder = ladder_from_rim(fight, state);
        ladder && !ladder->moves.empty()) {
      result_.moves.insert(result_.moves.end(), ladder->moves.begin(), ladder->moves.end());
      return End::captured;
    }
    const bool connects = fight.goal() == go::LifeGoal::connect;
    if (safe_zone(fight, state.stones))
      return connects ? End::joined : (fight.is_chase() ? End::escaped : End::safe);
    if (connects && cut_zone(fight, state.stones)) return End::cut;
    if (fate_.status == LifeStatus::ko && fate_.threats == 0) return End::ko_won;
    if (fate_.status == LifeStatus::dead && !connects) {
      const bool plain = !fight.is_chase() && !capture_zone(fight, state) &&
                         eye_room(fight, state.stones, bans_of(line_)).dead;
      return plain ? std::optional(End::no_room) : std::nullopt;
    }
    if (passes_ == 2 || state.passes == 2) return End::standstill;
    const auto earlier = static_cast<std::size_t>(std::ranges::find(states_, state) - states_.begin());
    if (line_.superko() || earlier + 1 == states_.size() || !result_.after_threat.empty())
      return std::nullopt;
    result_.loop = earlier;
    result_.cycle = go::cycle_kind(history_, earlier);
    return End::cycle;
  }

  FateFinder& judge_;
  FightPath line_;
  go::History history_;
  go::Fate fate_;
  std::vector<FightState> states_;
  std::size_t passes_ = 0;
  go::LifeLine result_;
};

}  // namespace

go::LifeLine play_out(FateFinder& judge, const FightPath& line, const go::Board& board, const go::Fate& fate,
                      const std::vector<Cell>& opening) {
  return PlayOut(judge, line, board, fate).run(opening);
}

std::vector<Cell> main_tries(FateFinder& judge, const FightPath& line, const go::Fate& fate) {
  const Side mover = line.state().mover;
  if (fate.status == LifeStatus::no_result || best_trial(fate, mover)) return {};
  const Trial trial = *best_trial(fate, other(mover));
  // A play outside the zone of a pass's refutation threatens nothing.
  const Set zone = judge.prove(after(line, line.pass()), trial).zone;
  std::vector<std::pair<float, Cell>> sizes;
  for (const Step& step : steps_from(line)) {
    if (step.is_pass() || (zone & single(step.move)) == 0) continue;
    const float size = judge.prove(after(line, step), trial).size;
    if (size >= 1) sizes.emplace_back(size, step.move);
  }
  std::ranges::sort(sizes, std::greater());
  std::vector<Cell> tries;
  for (std::size_t at = 0; at < std::min(sizes.size(), most_tries); ++at) tries.push_back(sizes[at].second);
  return tries;
}

}  // namespace sanko::life
