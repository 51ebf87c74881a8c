#include "api/game_data.hpp"
#include "api/proof_subject.hpp"
#include "api/start_meter.hpp"
#include "check/normal_play/claim.hpp"
#include "formats/text_source.hpp"
#include "sanko/solve.hpp"

namespace sanko {

ProofSubject proof_subject(const AnyGame& game, const Meter& meter) {
  constexpr std::string_view kind = "normal-play";
  std::uint64_t sum = fingerprint_of(game.name(game.start()));
  if (const KoFight* const fight = game.ko_fight())
    return {kind, fingerprint_of(fight->options().fill ? "fill" : "ko", sum)};
  const GraphGame& graph = *game.graph();
  Array<std::uint64_t> names(graph.size(), meter);
  Pulse pulse(meter, "positions read", 2 * std::uint64_t{graph.size()});
  for (Position position = 0; position < graph.size(); ++position, pulse.beat()) {
    names[position] = fingerprint_of(graph.name(position));
  }
  for (Position from = 0; from < graph.size(); ++from, pulse.beat()) {
    for (const Edge edge : graph.moves(from)) {
      sum +=
          fingerprint_of({}, 3 * names[from] + 2 * names[edge.to()] + static_cast<unsigned>(edge.movers()));
    }
  }
  return {kind, sum};
}

std::string read_proof(const std::string& path, const Budget& budget) {
  return TextSource::open(path).read_decoded(start_meter(budget));
}

ProofVerdict check(const Game& game, std::string_view proof, const Budget& budget) {
  const Meter meter = start_meter(budget);
  const AnyGame& moves = game.data().game;
  const Reservation held = meter.reserve(moves.bytes() + proof.size());
  return check_claims(proof, proof_subject(moves, meter),
                      [&](ProofReader& reader) { return checker::check_claim(moves, reader, meter); });
}

}  // namespace sanko
