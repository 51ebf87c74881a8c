// Depth-first search of a subgame of any size, with an explicit stack and a bounded table of exact keys.

#include <algorithm>
#include <bit>
#include <boost/container_hash/hash.hpp>

#include "solve/superko/search.hpp"

namespace sanko {
namespace {

using Key = std::span<const std::uint64_t>;

/// Pairs of entries: the first keeps the result that took more work, and the second the latest.
class ResultTable {
 public:
  ResultTable(std::size_t key_words, std::uint64_t most_bytes, const Meter& meter)
      : stride_(key_words + 1), most_bytes_(most_bytes), meter_(meter), words_(2 * stride_, meter) {}

  Label find(Key key) {
    std::uint64_t* const pair = pair_for(key);
    for (const std::uint64_t* const entry : {pair, pair + stride_}) {
      if (std::ranges::equal(key, Key(entry + 1, key.size())))
        return *entry % 2 == 1 ? Label::win : Label::loss;
    }
    return Label::unknown;
  }

  void store(Key key, Label label, std::uint64_t work) {
    if (++stored_ > pairs() && 2 * words_.bytes() <= std::min(most_bytes_, meter_.memory_left() / 2)) grow();
    place(key, 2 * work + (label == Label::win ? 1 : 0));
  }

 private:
  std::size_t pairs() const { return words_.size() / (2 * stride_); }

  std::uint64_t* pair_for(Key key) {
    return &words_[(boost::hash_range(key.begin(), key.end()) & (pairs() - 1)) * 2 * stride_];
  }

  void place(Key key, std::uint64_t head) {
    std::uint64_t* entry = pair_for(key);
    if (head >= *entry) {
      std::copy_n(entry, stride_, entry + stride_);
    } else {
      entry += stride_;
    }
    *entry = head;
    std::ranges::copy(key, entry + 1);
  }

  void grow() {
    const Array<std::uint64_t> old = std::exchange(words_, Array<std::uint64_t>(2 * words_.size(), meter_));
    for (std::size_t entry = 0; entry < old.size(); entry += stride_) {
      if (old[entry] != 0) place(Key(&old[entry + 1], stride_ - 1), old[entry]);
    }
  }

  std::size_t stride_;
  std::uint64_t most_bytes_;
  Meter meter_;
  Array<std::uint64_t> words_;
  std::uint64_t stored_ = 0;
};

class GeneralSearch final : public Search {
 public:
  GeneralSearch(const Residual& residual, const SearchLimits& limits, const Meter& meter)
      : table_(residual.key_words(), limits.table_bytes, meter), frames_(meter), tries_(meter) {}

  Found solve(Residual& residual, Effort effort) override {
    const Residual::Mark root = residual.mark();
    const std::uint64_t nodes_before = nodes_;
    frames_.clear();
    tries_.clear();
    expand(residual, false);
    while (nodes_ - nodes_before <= effort) {
      Frame& frame = frames_.back();
      if (frame.winning_move == no_member && tries_.size() > frame.first_try) {
        descend(residual);
        continue;
      }
      const Frame done = frame;
      const Label label = done.winning_move == no_member ? Label::loss : Label::win;
      table_.store(residual.key(), label, nodes_ - done.nodes_before);
      frames_.pop_back();
      if (frames_.empty()) return {label, done.winning_move};
      tries_.resize(done.first_try);
      ascend(residual, {label, done.same_mover});
    }
    residual.undo(root);
    return {};
  }

  std::uint64_t nodes() const override { return nodes_; }

 private:
  struct Frame {
    Residual::Mark mark;
    std::size_t first_try;
    std::uint64_t nodes_before;
    Member winning_move;
    bool same_mover;  // as in the frame before
  };
  struct Try {
    std::uint32_t breadth;
    Member move;
  };
  struct Reached {
    Label label;
    bool same_mover;

    bool mover_wins() const { return label == (same_mover ? Label::win : Label::loss); }
  };

  /// Plays a move and the forced ones after it, and looks up where they lead.
  Reached advance(Residual& residual, Member move) {
    for (bool same_mover = false;; same_mover = !same_mover, move = residual.first_choice()) {
      residual.play(move);
      if (residual.choices() == 0) return {Label::loss, same_mover};
      if (residual.winning_at_once() != no_member) return {Label::win, same_mover};
      if (residual.choices() > 1) return {table_.find(residual.key()), same_mover};
    }
  }

  /// Lists the moves whose results are not known, with the narrowest last.
  void expand(Residual& residual, bool same_mover) {
    Frame frame{residual.mark(), tries_.size(), nodes_++, no_member, same_mover};
    residual.for_each_choice([&](Member move) {
      if (frame.winning_move != no_member) return;
      const Reached reached = advance(residual, move);
      if (reached.mover_wins()) frame.winning_move = move;
      if (reached.label == Label::unknown) tries_.push_back({residual.breadth(), move});
      residual.undo(frame.mark);
    });
    std::sort(tries_.begin() + static_cast<std::ptrdiff_t>(frame.first_try), tries_.end(),
              [](Try left, Try right) {
                return std::tie(left.breadth, left.move) > std::tie(right.breadth, right.move);
              });
    frames_.push_back(frame);
  }

  void descend(Residual& residual) {
    const Reached reached = advance(residual, tries_.back().move);
    if (reached.label == Label::unknown) {
      expand(residual, reached.same_mover);
    } else {
      ascend(residual, reached);
    }
  }

  void ascend(Residual& residual, Reached reached) {
    Frame& frame = frames_.back();
    residual.undo(frame.mark);
    if (reached.mover_wins()) frame.winning_move = tries_.back().move;
    tries_.pop_back();
  }

  ResultTable table_;
  MeteredVector<Frame> frames_;
  MeteredVector<Try> tries_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

std::unique_ptr<Search> general_search(const Residual& residual, const SearchLimits& limits,
                                       const Meter& meter) {
  return std::make_unique<GeneralSearch>(residual, limits, meter);
}

}  // namespace sanko
