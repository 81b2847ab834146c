#include "pgn.h"

void add_tests(Suite *suite) {
    add_reading_tests(suite);
    add_file_tests(suite);
    add_limit_tests(suite);
    add_editing_tests(suite);
    add_round_trip_tests(suite);
    add_definition_tests(suite);
    add_saving_tests(suite);
    add_notation_tests(suite);
    add_dialect_tests(suite);
    add_kifu_tests(suite);
    add_epd_tests(suite);
    add_host_tests(suite);
#ifdef PGN_EXTRACT
    add_peer_tests(suite);
#endif
}
