#pragma once

#include <string>

#include "draw/state_diagram.hpp"
#include "games/any_game.hpp"
#include "sanko/label.hpp"
#include "solve/labelling.hpp"

namespace sanko {

/// A position with no labels and no memory.
StateDiagram::Node position_node(const AnyGame& game, Position position);

/// The state graph with its best line, or the part near that line if the whole would not be readable.
StateDiagram diagram_of(const Game& game, Rule rule, const Labelling& labelling,
                        const FigureOptions& options);

}  // namespace sanko
