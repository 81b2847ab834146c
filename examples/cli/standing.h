// A match's results, for people and for programs.
#pragma once

#include "query.h"

struct standing {
    const vc_match *match;
    const vc_variant *variant;
    const char *names[2];
    int64_t seed;
    bool is_sequential;
    int64_t elo_low, elo_high; // of the sequential test
};

vc_match_report report_of(const vc_match *match);
int games_played(const vc_match_report *report);

// `+12 =5 -3, 72.5%`, and the sequential test's ratio if there is one.
struct label tally_label(const struct standing *standing);

void print_standing(const struct standing *standing);
void print_json_standing(const struct standing *standing);
