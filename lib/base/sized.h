// Records that begin with their size. The caller's may be from an earlier release, and so smaller
// than ours, or from a later one.
#pragma once

#include "variantchess.h"

// The size that each record was first released with. These never change.
// clang-format off
#define FIRST_SIZE(record)                                                                         \
    _Generic(*(record),                                                                            \
        vc_allocator: 8 + 3 * sizeof(void *),                                                      \
        vc_move_parts: 32,                                                                         \
        vc_outcome: 16,                                                                            \
        vc_time_control: 40,                                                                       \
        vc_clock: 24,                                                                              \
        vc_search_result: 48,                                                                      \
        vc_review: 32,                                                                             \
        vc_match_report: 88,                                                                       \
        vc_trainer_report: 64,                                                                     \
        vc_selection: 24,                                                                          \
        vc_chances: 16,                                                                            \
        vc_solution: 16,                                                                           \
        vc_census: 40)
// clang-format on

// Checks that the caller's record is there, with a size that some release could have.
#define vci_check_record(record, error) vci_sized_check(record, FIRST_SIZE(record), error)

// Checks the caller's record and fills the fields that it shares with ours, apart from its size.
#define vci_write_record(record, ours, size) vci_sized_write(record, FIRST_SIZE(record), ours, size)

// Checks and copies the caller's record. Fields that it lacks become 0; those that we lack must be.
#define vci_read_record(ours, size, record, error)                                                 \
    vci_sized_read(ours, size, record, FIRST_SIZE(record), error)

vc_status vci_sized_check(const void *record, size_t first_size, vc_error *error);
vc_status vci_sized_write(void *record, size_t first_size, const void *ours, size_t size);
vc_status vci_sized_read(void *ours, size_t size, const void *record, size_t first_size,
                         vc_error *error);
