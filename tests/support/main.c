#include <stdlib.h>

#include "support/support.h"

int main(int argc, char **argv) {
    Suite *suite = suite_create(argc > 0 ? argv[0] : "tests");
    add_tests(suite);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
