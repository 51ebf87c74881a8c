#pragma once

// Code for instructions that not every processor has. A portable build compiles a hot function twice, once
// plainly and once under one of the macros below, and asks cpu_has which of the two to call. Only what is
// inlined into the marked function gets the instructions, so it is usually `gnu::flatten` too.

#include <cstdint>

#ifdef __x86_64__
#define SANKO_TARGET_BITS [[gnu::target("popcnt,bmi,bmi2")]]
#define SANKO_TARGET_AVX2 [[gnu::target("popcnt,bmi,bmi2,avx2,fma")]]
#define SANKO_TARGET_AVX512 [[gnu::target("popcnt,bmi,bmi2,avx2,fma,avx512f")]]
#define SANKO_TARGET_VNNI [[gnu::target("popcnt,bmi,bmi2,avx2,fma,avx512f,avx512bw,avx512vnni")]]
#else
#define SANKO_TARGET_BITS
#define SANKO_TARGET_AVX2
#define SANKO_TARGET_AVX512
#endif

namespace sanko::inline core {

enum class Instructions : std::uint8_t {
  bits,    ///< SANKO_TARGET_BITS: counting and finding bits. Every result is the same as without them.
  avx2,    ///< SANKO_TARGET_AVX2: those, wide vectors, and fused multiply-add, which rounds differently.
  avx512,  ///< SANKO_TARGET_AVX512: the same, with vectors twice as wide.
  vnni,    ///< SANKO_TARGET_VNNI, on x86-64 alone: those, and products of bytes in such vectors.
};

/// Always false on other architectures, where the compiler then drops the second copy.
inline bool cpu_has([[maybe_unused]] Instructions wanted) {
#ifdef __x86_64__
  const bool bits =
      __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  if (wanted == Instructions::bits) return bits;
  if (wanted == Instructions::vnni && !__builtin_cpu_supports("avx512vnni")) return false;
  if (wanted >= Instructions::avx512 && !__builtin_cpu_supports("avx512f")) return false;
  return bits && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#else
  return false;
#endif
}

}  // namespace sanko::inline core
