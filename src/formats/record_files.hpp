#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/archive.hpp"
#include "formats/sgf_reader.hpp"
#include "sanko/audit.hpp"

namespace sanko {

inline constexpr std::size_t most_archive_nesting = 8;

/// A file that should hold game records.
struct RecordFile {
  std::string name;
  std::string error;  ///< If not empty, the file could not be opened.
  std::string bytes;  ///< All of a small file.
  sgf::ByteSource
      source;  ///< All of a large one, in place of `bytes`. It lasts until the next file is asked for.
};

/// Goes through paths in order, a folder by the bytes of its names, and an archive as it is stored.
class RecordFiles {
 public:
  explicit RecordFiles(std::span<const std::string> paths);
  ~RecordFiles();

  std::optional<RecordFile> next();

  const go::SkippedFiles& skipped() const { return skipped_; }

 private:
  class Descriptor;
  struct Folder;
  struct OpenArchive;

  /// How a file was come by, which decides what is made of one that does not look like a record.
  enum class Origin : std::uint8_t { named, found };

  std::optional<RecordFile> open_path(const std::string& path);
  std::optional<RecordFile> next_in_folder();
  std::optional<RecordFile> next_in_archive();
  void enter_folder(const std::string& name, Descriptor folder);
  std::optional<RecordFile> open_file(const std::string& name, Descriptor file, Origin origin);
  std::optional<RecordFile> examine(const std::string& name, sgf::ByteSource source, Origin origin);
  void enter_archive(const std::string& name, sgf::ByteSource source, std::string_view head, Origin origin);
  std::nullopt_t skip(const std::string& name);

  std::span<const std::string> paths_;
  std::vector<Folder> folders_;
  std::unique_ptr<Descriptor> file_;
  Expansion expansion_;
  std::vector<OpenArchive> archives_;
  std::string head_;
  std::string current_;        ///< The name that a failure is laid to.
  bool path_is_open_ = false;  ///< The first of paths_.
  bool found_any_ = false;     ///< Under that path.
  go::SkippedFiles skipped_;
};

}  // namespace sanko
