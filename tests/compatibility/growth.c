// Size-tagged records between releases. None has grown yet, so a longer one stands in.
#include <string.h>

#include "base/sized.h"
#include "support/support.h"

struct grown_outcome {
    vc_outcome first;
    int64_t added;
};

START_TEST(a_later_library_writes_only_the_fields_that_the_host_has)
{
    struct grown_outcome ours = {{sizeof ours, VC_RESULT_DRAW, VC_REASON_STALEMATE, 1}, 7};
    struct grown_outcome host = {{.size = sizeof host.first}, -1};
    ck_assert_int_eq(vci_write_record(&host.first, &ours, sizeof ours), VC_OK);
    ck_assert_uint_eq(host.first.size, sizeof host.first);
    ck_assert_int_eq(host.first.reason, VC_REASON_STALEMATE);
    ck_assert_int_eq(host.first.claimable, 1);
    ck_assert_int_eq(host.added, -1);

    host.first.size--;
    ck_assert_int_eq(vci_write_record(&host.first, &ours, sizeof ours), VC_ERROR_ARGUMENT);
}
END_TEST

START_TEST(a_later_library_reads_a_missing_field_as_zero)
{
    struct grown_outcome host = {{.size = sizeof host.first, .claimable = 1}, -1}, ours;
    memset(&ours, 0xff, sizeof ours);
    ck_assert_int_eq(vci_read_record(&ours, sizeof ours, &host.first, NULL), VC_OK);
    ck_assert_uint_eq(ours.first.size, sizeof ours);
    ck_assert_int_eq(ours.first.claimable, 1);
    ck_assert_int_eq(ours.added, 0);
}
END_TEST

static vc_status status_with(const vc_allocator *allocator) {
    vc_searcher *searcher = NULL;
    vc_status status = vc_searcher_new(allocator, &searcher, NULL);
    vc_searcher_free(searcher);
    return status;
}

START_TEST(an_allocator_may_not_set_what_a_later_release_may_read)
{
    struct counting_allocator counter;
    counting_allocator_init(&counter, 0);
    struct {
        vc_allocator first;
        void *added;
    } host = {counter.allocator, NULL};
    host.first.size = sizeof host;
    ck_assert_int_eq(status_with(&host.first), VC_OK);
    host.added = &host;
    ck_assert_int_eq(status_with(&host.first), VC_ERROR_ARGUMENT);
    counter.allocator.reserved = 1;
    ck_assert_int_eq(status_with(&counter.allocator), VC_ERROR_ARGUMENT);
}
END_TEST

void add_tests(Suite *suite) {
    TCase *tests = add_case(suite, "growth");
    tcase_add_test(tests, a_later_library_writes_only_the_fields_that_the_host_has);
    tcase_add_test(tests, a_later_library_reads_a_missing_field_as_zero);
    tcase_add_test(tests, an_allocator_may_not_set_what_a_later_release_may_read);
}
