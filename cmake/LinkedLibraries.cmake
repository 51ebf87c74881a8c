# The libraries that a program linked with sanko needs. The installed package reads this file too.
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SANKO_LINKED REQUIRED IMPORTED_TARGET GLOBAL libgvc libcgraph libarchive uchardet zlib)
