#include "cases.h"

void add_tests(Suite *suite) {
    add_allocation_tests(suite);
    add_argument_tests(suite);
    add_buffer_tests(suite);
    add_limit_tests(suite);
    add_move_tests(suite);
    add_thread_tests(suite);
#ifdef HAS_COMMANDS
    add_engine_tests(suite);
#endif
#ifdef HAS_PICTURES
    add_presenting_tests(suite);
#endif
}
