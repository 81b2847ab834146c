#include "base/cpu.h"

#if VC_HAVE_AVX2

#include <stdbool.h>
#include <stdint.h>

#if defined(_MSC_VER)
#include <intrin.h>
#else
#include <cpuid.h>
#endif

struct registers {
    uint32_t eax, ebx, ecx, edx;
};

static struct registers identify(uint32_t leaf) {
#if defined(_MSC_VER)
    int out[4];
    __cpuidex(out, (int)leaf, 0);
    return (struct registers){out[0], out[1], out[2], out[3]};
#else
    struct registers out;
    __cpuid_count(leaf, 0, out.eax, out.ebx, out.ecx, out.edx);
    return out;
#endif
}

static bool system_saves_avx_state(void) {
#if defined(_MSC_VER)
    return (_xgetbv(0) & 6) == 6;
#else
    uint32_t low;
    uint32_t high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (low & 6) == 6;
#endif
}

enum cpu_level vci_cpu_level(void) {
    const uint32_t popcnt_xsave_avx = 1U << 23 | 1U << 27 | 1U << 28;
    const uint32_t lzcnt = 1U << 5;
    const uint32_t bmi1_avx2_bmi2 = 1U << 3 | 1U << 5 | 1U << 8;
    const uint32_t intel = 0x756e6547; // "Genu"

    struct registers vendor = identify(0);
    if (vendor.eax < 7)
        return CPU_PORTABLE;
    struct registers basic = identify(1);
    if ((basic.ecx & popcnt_xsave_avx) != popcnt_xsave_avx || !system_saves_avx_state() ||
        (identify(7).ebx & bmi1_avx2_bmi2) != bmi1_avx2_bmi2 || !(identify(0x80000001).ecx & lzcnt))
        return CPU_PORTABLE;

    // Before Zen 3 (family 19h), AMD's designs run PEXT in microcode.
    uint32_t family = (basic.eax >> 8 & 0xf) + (basic.eax >> 20 & 0xff);
    return vendor.ebx == intel || family >= 0x19 ? CPU_AVX2 : CPU_PORTABLE;
}

#else

enum cpu_level vci_cpu_level(void) {
    return CPU_PORTABLE;
}

#endif
