// Trains the networks that steer `sanko life` and `sanko solve`, on random positions that the solvers label.
// One thread makes samples with the weights of the last round, while another learns from the latest ones.
//
// Usage: train_network life|score FILE SEED SECONDS EFFORT FIRST_RATE LAST_RATE
//
// FILE is a weights file, as in src/. It is read first, and written again after each round. For `life`, a
// missing file means random weights. EFFORT is the most that the search for a label may take.

#include <fmt/format.h>
#include <fmt/os.h>

#include <atomic>
#include <bit>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <future>
#include <string>

#include "learner.hpp"
#include "life_samples.hpp"
#include "score_samples.hpp"

namespace {

using sanko::Network;
using sanko::life::FightWeights;
using namespace sanko::training;

constexpr int steps_per_round = 100;
constexpr int rounds_per_report = 10;
constexpr std::size_t rounds_remembered = 40;  ///< Most labels are the network's own, and so go stale.

struct Plan {
  std::filesystem::path file;
  unsigned long seed;
  double seconds;
  std::uint64_t effort;
  float first_rate;
  float last_rate;
};

template <class Number, std::size_t size>
void read_numbers(const std::filesystem::path& path, std::array<Number, size>& numbers) {
  std::ifstream file(path);
  file.exceptions(std::ios::failbit);
  std::string heading;
  std::getline(file, heading);
  for (Number& number : numbers) {
    int value = 0;
    char comma = 0;
    file >> value >> comma;
    number = static_cast<Number>(value);
  }
}

/// The file is replaced whole, so that a run may be stopped at any time.
template <class Number, std::size_t size>
void write_numbers(const std::filesystem::path& path, const std::array<Number, size>& numbers,
                   std::size_t per_line) {
  const std::string draft = path.string() + ".new";
  auto file = fmt::output_file(draft);
  file.print("// Written by bench/training. Do not edit.\n");
  for (std::size_t at = 0; at < size; ++at)
    file.print("{},{}", int{numbers[at]}, (at + 1) % per_line == 0 ? "\n" : "");
  file.close();
  std::filesystem::rename(draft, path);
}

using LifeBytes = std::array<std::int8_t, sizeof(FightWeights)>;

void read(const Plan& plan, Model<LifeShape>& model, std::mt19937& random) {
  if (!std::filesystem::exists(plan.file)) return randomise(model, random);
  LifeBytes bytes;
  read_numbers(plan.file, bytes);
  load(std::bit_cast<FightWeights>(bytes), model);
}

void read(const Plan& plan, Model<ScoreShape>& model, std::mt19937&) {
  sanko::StoredWeights stored;
  read_numbers(plan.file, stored);
  load(sanko::network_from(stored), model);
}

void write(const Plan& plan, const FightWeights& network) {
  write_numbers(plan.file, std::bit_cast<LifeBytes>(network), FightWeights::width);
}

void write(const Plan& plan, const Network& network) {
  sanko::StoredWeights stored;
  std::ranges::transform(std::bit_cast<std::array<float, sanko::weight_count>>(network), stored.begin(),
                         [](float weight) { return std::lround(weight / sanko::weight_unit); });
  write_numbers(plan.file, stored, Network::width);
}

/// The samples of the latest rounds.
class Pool {
 public:
  void add_round(const std::vector<Sample>& fresh) {
    if (samples_.size() < rounds_remembered * fresh.size()) {
      samples_.insert(samples_.end(), fresh.begin(), fresh.end());
      return;
    }
    for (const Sample& sample : fresh) samples_[oldest_++ % samples_.size()] = sample;
  }

  std::span<const Sample> samples() const { return samples_; }

 private:
  std::vector<Sample> samples_;
  std::size_t oldest_ = 0;
};

/// gather(random, network, effort, samples) adds a few samples.
template <class Shape>
void train(const Plan& plan, const auto& gather) {
  std::mt19937 random(plan.seed);
  std::mt19937 gatherers_random(random());
  const auto learner = std::make_unique<Learner<Shape>>();
  const auto network = std::make_unique<typename Shape::Stored>();
  read(plan, learner->model, random);
  store(learner->model, *network);
  const auto start = std::chrono::steady_clock::now();
  Pool pool;
  Errors errors;
  std::size_t made = 0;
  double elapsed = 0;
  for (int round = 0; elapsed < plan.seconds; ++round) {
    std::atomic<bool> learning = true;
    auto gathering = std::async(std::launch::async, [&] {
      // Too few samples would be learnt by heart, so a slow gatherer holds the round up.
      constexpr std::size_t fewest = steps_per_round * Learner<Shape>::batch / 6;
      std::vector<Sample> fresh;
      while (learning || fresh.size() < fewest) gather(gatherers_random, *network, plan.effort, fresh);
      return fresh;
    });
    // The first rounds have few samples, and the optimiser has yet to find its scale.
    const float warmth = std::min(static_cast<float>(round) / 8, 1.0F);
    const float rate =
        warmth * std::lerp(plan.first_rate, plan.last_rate, static_cast<float>(elapsed / plan.seconds));
    for (int step = 0; step < steps_per_round && round > 0; ++step)
      learner->learn(random, pool.samples(), rate, errors);
    learning = false;
    const std::vector<Sample> fresh = gathering.get();
    pool.add_round(fresh);
    made += fresh.size();
    store(learner->model, *network);
    write(plan, *network);
    elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (round % rounds_per_report != rounds_per_report - 1) continue;
    fmt::print(stderr,
               "{:.0f} s, {} steps, {} samples: errors {:.4f} in odds, {:.3f} in size, {:.4f} in value\n",
               elapsed, round * steps_per_round, made, errors.odds / errors.moves, errors.size / errors.moves,
               errors.value / std::max(errors.positions, 1.0));
    errors = {};
  }
}

}  // namespace

int main(int count, char** words) try {
  const std::string kind = count == 8 ? words[1] : "";
  if (kind != "life" && kind != "score") {
    fmt::print(stderr, "usage: train_network life|score FILE SEED SECONDS EFFORT FIRST_RATE LAST_RATE\n");
    return 2;
  }
  const Plan plan{words[2],
                  std::stoul(words[3]),
                  std::stod(words[4]),
                  std::stoul(words[5]),
                  std::stof(words[6]),
                  std::stof(words[7])};
  kind == "life" ? train<LifeShape>(plan, gather_fought) : train<ScoreShape>(plan, gather_scored);
} catch (const std::exception& error) {
  std::fprintf(stderr, "train_network: %s\n", error.what());
  return 2;
}
