#pragma once

#include <memory>
#include <string>

#include "sanko/audit.hpp"

namespace sanko::cli {

/// Prints an audit in one format, a game at a time.
class AuditReport {
 public:
  virtual ~AuditReport() = default;
  virtual void add(const go::GameAudit& game) = 0;
  virtual void finish() {}
};

std::unique_ptr<AuditReport> text_report();
std::unique_ptr<AuditReport> json_report();

/// On standard error.
void print_warnings(const go::GameAudit& game);

/// The file, and the game's number unless it is the first; printable.
std::string game_name(const go::GameAudit& game);

}  // namespace sanko::cli
