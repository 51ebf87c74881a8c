#pragma once

#include <optional>
#include <span>
#include <string>

#include "cli/json.hpp"
#include "sanko/life.hpp"

namespace sanko::cli {

/// The target and the region that were assumed, in a few sentences.
std::string describe(const go::LifeSetting& setting);

/// The whole answer for people, the side to move first.
std::string life_text(const go::LifeAnswer& answer, const go::LifeOptions& options);

Json life_json(const go::LifeSetting& setting, std::span<const go::LifeResult> results);
Json move_names(std::span<const go::Move> moves, go::Size size);

}  // namespace sanko::cli
