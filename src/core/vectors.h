// vectors.h: code that uses AVX2 where the processor has it. Its results are the same where it has not.
#pragma once
#include <stdbool.h>

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2"), flatten)) // All that it calls is compiled so too.
#else
#define WITH_AVX2
#endif

// Under ThreadSanitizer it is false, so that the tests go both ways.
static inline bool processor_has_avx2(void) {
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}
