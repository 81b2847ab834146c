#include "cases.h"

void add_tests(Suite *suite) {
    add_allocation_tests(suite);
    add_argument_tests(suite);
    add_buffer_tests(suite);
    add_limit_tests(suite);
    add_move_tests(suite);
    add_thread_tests(suite);
}
