#pragma once

#include "core/meter.hpp"

namespace sanko {

/// Starts spending a budget, with the default memory if it names none.
Meter start_meter(Budget budget = {});

}  // namespace sanko
