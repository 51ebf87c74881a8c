#pragma once

// The whole public API.

#include "sanko/audit.hpp"
#include "sanko/budget.hpp"
#include "sanko/error.hpp"
#include "sanko/figure_format.hpp"
#include "sanko/game.hpp"
#include "sanko/go_board.hpp"
#include "sanko/go_diagram.hpp"
#include "sanko/go_history.hpp"
#include "sanko/go_position.hpp"
#include "sanko/go_rules.hpp"
#include "sanko/label.hpp"
#include "sanko/line.hpp"
#include "sanko/player.hpp"
#include "sanko/printable.hpp"
#include "sanko/proof.hpp"
#include "sanko/rule.hpp"
#include "sanko/solve.hpp"
#include "sanko/survey.hpp"
