#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sanko::test {

struct Finished {
  int exit_code = 0;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

/// Runs a program, found on PATH, and waits for it. Throws if it cannot be started.
Finished run_program(const std::vector<std::string>& command, std::string_view input = {});

/// Runs the sanko that was built with these tests.
Finished run_sanko(std::vector<std::string> arguments, std::string_view input = {});

std::string sanko_path();

/// A file of the checkout, such as "examples/loop.dot".
std::string source_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);

/// A fresh folder that is removed with this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name = {}) const { return (folder_ / name).string(); }

  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace sanko::test
