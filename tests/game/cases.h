#pragma once

#include "support/support.h"

void add_argument_tests(Suite *suite);
void add_clock_tests(Suite *suite);
void add_ending_tests(Suite *suite);
void add_notation_tests(Suite *suite);
void add_property_tests(Suite *suite);
void add_query_tests(Suite *suite);
void add_refusal_tests(Suite *suite);
void add_setup_tests(Suite *suite);
void add_vector_tests(Suite *suite);
