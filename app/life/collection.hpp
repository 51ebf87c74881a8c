#pragma once

#include "cli/command.hpp"

namespace sanko::cli {

/// Checks the answers of every problem in a file or a folder.
Exit check_collection(const Arguments& arguments);

}  // namespace sanko::cli
