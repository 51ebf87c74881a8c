#pragma once

// The tables that the threads of a Go search share. All are of fixed size and lose entries when full.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <thread>

#include "core/array.hpp"
#include "solve/go/proof.hpp"

namespace sanko::go {

class SpinLock {
 public:
  void lock() {
    while (held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  void unlock() { held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> held_;
};

/// Proof numbers: guesses at the work of showing that the player to move wins, and that they lose.
struct Costs {
  float win = 1;
  float loss = 1;
};

/// Steers the search and proves nothing, so a short tag may stand for the position.
class CostTable {
 public:
  struct Entry {
    std::uint64_t tag : 27;
    std::uint64_t win : 12;
    std::uint64_t loss : 12;
    std::uint64_t goal : 8;
    std::uint64_t work : 4;    ///< 0 in an empty entry.
    std::uint64_t proved : 1;  ///< The ProofTable has had an entry for this state.

    bool is_for(int wanted) const { return goal == static_cast<std::uint8_t>(wanted); }
    Costs costs() const { return {unpacked(win), unpacked(loss)}; }
  };

  static constexpr unsigned fewest_bits = 6;
  static constexpr float dearest = 1e18F;

  CostTable(unsigned bits, const Meter& meter) : buckets_(std::uint64_t{1} << bits, meter) {}

  static constexpr std::uint64_t bytes(unsigned bits) { return sizeof(Bucket) << bits; }

  void prefetch(std::uint64_t hash) const { sanko::prefetch(&buckets_[index_of(hash)]); }

  std::optional<Entry> find(std::uint64_t hash) const {
    for (const auto& slot : buckets_[index_of(hash)]) {
      const Entry entry = read(slot);
      if (entry.tag == tag_of(hash) && entry.work != 0) return entry;
    }
    return std::nullopt;
  }

  void store(std::uint64_t hash, int goal, Costs costs, unsigned work, bool proved) {
    put(index_of(hash), {tag_of(hash), packed(costs.win), packed(costs.loss), static_cast<std::uint8_t>(goal),
                         std::min(work / 2 + 1, 15U), proved});
  }

  /// A tag holds the bits that a larger table adds to the index.
  void copy_from(const CostTable& smaller) {
    for (std::size_t index = 0; index < smaller.buckets_.size(); ++index) {
      for (const auto& slot : smaller.buckets_[index]) {
        const Entry entry = read(slot);
        if (entry.work != 0) put(index_of(std::uint64_t{entry.tag} << tag_shift | index), entry);
      }
    }
  }

  /// Tables of fewer bits than this cannot be copied from.
  static constexpr unsigned tag_shift = 12;

 private:
  using Bucket = std::array<std::atomic<std::uint64_t>, 4>;

  // Six bits of exponent and six of fraction, from 1 up.
  static constexpr std::uint32_t packed_one = std::bit_cast<std::uint32_t>(1.0F) >> 17;
  static std::uint64_t packed(float cost) {
    return (std::bit_cast<std::uint32_t>(std::clamp(cost, 1.0F, dearest)) >> 17) - packed_one;
  }
  static float unpacked(std::uint32_t bits) { return std::bit_cast<float>((bits + packed_one) << 17); }

  static std::uint64_t tag_of(std::uint64_t hash) { return hash >> tag_shift & ((1U << 27) - 1); }
  static Entry read(const std::atomic<std::uint64_t>& slot) {
    return std::bit_cast<Entry>(slot.load(std::memory_order_relaxed));
  }
  std::size_t index_of(std::uint64_t hash) const {
    return static_cast<std::size_t>(hash) & (buckets_.size() - 1);
  }

  void put(std::size_t index, Entry entry) {
    std::atomic<std::uint64_t>* victim = nullptr;
    unsigned least_work = 16;
    for (auto& slot : buckets_[index]) {
      const Entry old = read(slot);
      if (old.tag == entry.tag && old.work != 0) {
        entry.work = std::max<unsigned>(entry.work, old.work);
        entry.proved |= old.proved;
        victim = &slot;
        break;
      }
      if (old.work < least_work) least_work = old.work, victim = &slot;
    }
    victim->store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
  }

  Array<Bucket> buckets_;
};

/// Names a path from the root exactly: two paths never share a name. 0 is no name.
using PathName = std::uint32_t;

/// A state as the tables know it: the least image of the stones, and flags that include the player to move.
template <class Cells>
struct Key {
  Stones<Cells> stones;
  std::uint8_t flags = 0;

  std::uint64_t hash(std::uint64_t of_stones) const { return of_stones + flags * 0x9e3779b97f4a7c15; }
};

/// A Proof, apart from the path on which it was found.
template <class Cells>
struct StoredProof {
  Stones<Cells> stones;
  std::array<Stones<Cells>, 2> near_needs;  ///< Turned as `stones` is.
  Sketch risks;

  /// A first part of that path. It is known to hold none of the risks, and holds `far_needs`, which are
  /// counted from its end.
  PathName stem;
  std::int16_t far_needs;
  std::uint16_t stem_depth;

  std::uint16_t epoch;  ///< The Past under which it holds. 0 in an empty entry.
  std::int8_t score;
  std::uint8_t flags;
  std::uint8_t work;
  std::uint8_t symmetry : 3;  ///< What turned the position into `stones`.
  std::uint8_t near_count : 2;
  std::uint8_t white_wins : 1;

  Player winner() const { return white_wins != 0 ? Player::white : Player::black; }
  bool is_for(const Key<Cells>& key) const {
    return stones == key.stones && flags == key.flags && epoch != 0;
  }
  bool unconditional() const { return near_count == 0 && far_needs == 0 && risks.empty(); }
};

/// Keys are compared in full. A state may have several entries, for different histories and scores.
template <class Cells>
class ProofTable {
 public:
  using Entry = StoredProof<Cells>;
  static constexpr std::size_t ways = 4;

  ProofTable(unsigned bits, const Meter& meter)
      : buckets_(std::uint64_t{1} << bits, meter), locks_(lock_count(bits), meter) {}

  static constexpr std::uint64_t bytes(unsigned bits) { return (sizeof(Bucket) << bits) + lock_count(bits); }

  void prefetch(std::uint64_t hash) const { sanko::prefetch(&buckets_[index_of(hash)]); }

  /// Copies out the state's entries, and returns how many there are.
  std::size_t find(const Key<Cells>& key, std::uint64_t hash, std::array<Entry, ways>& found) {
    std::size_t count = 0;
    SpinLock& guard = lock_of(hash);
    guard.lock();
    for (const Entry& entry : buckets_[index_of(hash)]) {
      if (entry.epoch == 0) break;
      if (entry.is_for(key)) found[count++] = entry;
    }
    guard.unlock();
    return count;
  }

  /// Returns whether it took an empty place.
  bool store(const Entry& entry, std::uint64_t hash) {
    SpinLock& guard = lock_of(hash);
    guard.lock();
    Entry* victim = nullptr;
    for (Entry& old : buckets_[index_of(hash)]) {
      const bool spare = old.epoch == 0 || supersedes(entry, old);
      if (spare || victim == nullptr || worth(old, entry) < worth(*victim, entry)) victim = &old;
      if (spare) break;
    }
    const bool was_empty = victim->epoch == 0;
    *victim = entry;
    guard.unlock();
    return was_empty;
  }

  void copy_from(const ProofTable& smaller) {
    for (const Bucket& bucket : smaller.buckets_) {
      for (const Entry& entry : bucket) {
        if (entry.epoch != 0) store(entry, Key<Cells>{entry.stones, entry.flags}.hash(entry.stones.hash()));
      }
    }
  }

 private:
  using Bucket = std::array<Entry, ways>;

  static constexpr std::uint64_t lock_count(unsigned bits) { return std::uint64_t{1} << std::min(bits, 16U); }

  static bool supersedes(const Entry& entry, const Entry& old) {
    if (!old.is_for({entry.stones, entry.flags}) || old.white_wins != entry.white_wins) return false;
    const bool as_good = better_for(entry.winner(), entry.score, old.score) == entry.score;
    return old.epoch != entry.epoch || (as_good && entry.unconditional() && entry.symmetry == old.symmetry);
  }

  static int worth(const Entry& old, const Entry& entry) {
    return old.work - (old.epoch != entry.epoch ? 3 : 0) - (old.far_needs != 0 ? 3 : 0);
  }

  std::size_t index_of(std::uint64_t hash) const {
    return static_cast<std::size_t>(hash) & (buckets_.size() - 1);
  }
  SpinLock& lock_of(std::uint64_t hash) {
    return locks_[static_cast<std::size_t>(hash) & (locks_.size() - 1)];
  }

  Array<Bucket> buckets_;
  Array<SpinLock> locks_;
};

/// For each position and player, no less than the best score of any proof that has it among its risks.
/// Positions share places, which only overstates. Few positions are ever risks, so this clears most of a
/// path however full a Sketch is.
class RiskTable {
 public:
  RiskTable(unsigned bits, const Meter& meter) : best_(std::uint64_t{1} << bits, meter) {}

  // Relaxed order is enough: a proof reaches another thread only through the ProofTable's locks.
  void add(std::uint64_t hash, Player winner, int score) {
    std::atomic<std::uint8_t>& best = best_[index_of(hash, winner)];
    std::uint8_t old = best.load(std::memory_order_relaxed);
    while (old < merit(winner, score) &&
           !best.compare_exchange_weak(old, merit(winner, score), std::memory_order_relaxed)) {
    }
  }

  bool may_hold(std::uint64_t hash, Player winner, int score) const {
    return best_[index_of(hash, winner)].load(std::memory_order_relaxed) >= merit(winner, score);
  }

  void copy_from(const RiskTable& smaller) {
    for (std::size_t index = 0; index < best_.size(); ++index) {
      best_[index].store(smaller.best_[index & (smaller.best_.size() - 1)], std::memory_order_relaxed);
    }
  }

 private:
  static std::uint8_t merit(Player winner, int score) {
    return static_cast<std::uint8_t>(128 + (winner == Player::black ? score : -score));
  }
  std::size_t index_of(std::uint64_t hash, Player winner) const {
    return static_cast<std::size_t>(hash << 1 | sanko::index_of(winner)) & (best_.size() - 1);
  }

  Array<std::atomic<std::uint8_t>> best_;
};

/// Gives out PathNames. A path whose entry was lost gets a new name.
class PathNames {
 public:
  PathNames(unsigned bits, PathName first, const Meter& meter)
      : slots_(std::uint64_t{1} << bits, meter), next_(first) {}

  static constexpr std::uint64_t bytes(unsigned bits) { return sizeof(Slot) << bits; }

  PathName next() const { return static_cast<PathName>(std::min<std::uint64_t>(next_, UINT32_MAX)); }

  /// The name of a named path with one more move. Without `create`, 0 if it has none.
  PathName extended(PathName path, int move, bool create) {
    const std::uint64_t hash = scrambled(std::uint64_t{path} << 8 | static_cast<std::uint8_t>(move));
    Slot& slot = slots_[static_cast<std::size_t>(hash) & (slots_.size() - 1)];
    slot.guard.lock();
    PathName name = slot.parent == path && slot.move == move ? slot.name : 0;
    if (name == 0 && create) {
      const std::uint64_t fresh = next_++;
      slot.parent = path;
      slot.move = static_cast<std::int16_t>(move);
      slot.name = name = fresh < UINT32_MAX ? static_cast<PathName>(fresh) : 0;
    }
    slot.guard.unlock();
    return name;
  }

  void copy_from(const PathNames& smaller) {
    for (const Slot& old : smaller.slots_) {
      const std::uint64_t hash =
          scrambled(std::uint64_t{old.parent} << 8 | static_cast<std::uint8_t>(old.move));
      Slot& slot = slots_[static_cast<std::size_t>(hash) & (slots_.size() - 1)];
      if (old.name != 0) slot.parent = old.parent, slot.name = old.name, slot.move = old.move;
    }
  }

 private:
  struct Slot {
    PathName parent;
    PathName name;
    std::int16_t move;
    SpinLock guard;
  };

  Array<Slot> slots_;
  std::atomic<std::uint64_t> next_;
};

/// The name of the path that holds the root alone.
inline constexpr PathName root_name = 1;

template <class Cells>
struct Tables {
  Tables(unsigned size_bits, PathName first_name, const Meter& meter)
      : bits(size_bits),
        costs(bits + 1, meter),
        proofs(bits, meter),
        risks(bits + 4, meter),
        names(bits + 1, first_name, meter) {}

  static constexpr std::uint64_t bytes(unsigned bits) {
    return CostTable::bytes(bits + 1) + ProofTable<Cells>::bytes(bits) + (std::uint64_t{16} << bits) +
           PathNames::bytes(bits + 1);
  }

  void copy_from(const Tables& smaller) {
    if (smaller.bits + 1 >= CostTable::tag_shift) costs.copy_from(smaller.costs);
    proofs.copy_from(smaller.proofs);
    risks.copy_from(smaller.risks);
    names.copy_from(smaller.names);
  }

  unsigned bits;
  CostTable costs;
  ProofTable<Cells> proofs;
  RiskTable risks;
  PathNames names;
};

}  // namespace sanko::go
