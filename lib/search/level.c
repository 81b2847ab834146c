#include "search/level.h"
#include "variantchess.h"

struct handicap vci_level_handicap(int level) {
    static const struct handicap handicaps[FULL_LEVEL] = {
        {1, 200, 260, 130}, {2, 400, 170, 90},  {2, 600, 130, 70},  {2, 800, 100, 50},
        {3, 1200, 80, 36},  {3, 1400, 70, 30},  {3, 1700, 58, 22},  {4, 2200, 50, 17},
        {4, 3000, 36, 10},  {5, 4500, 25, 4},   {7, 7500, 17, 0},   {8, 10000, 13, 0},
        {9, 15000, 10, 0},  {10, 22000, 7, 0},  {11, 35000, 5, 0},  {12, 55000, 3, 0},
        {14, 90000, 0, 0},  {16, 160000, 0, 0}, {18, 320000, 0, 0}, {0, 0, 0, 0},
    };
    return handicaps[level - 1];
}

// Levels with their ratings in chess, from tests/tune/ladder.py.
static const struct rung {
    int level, elo;
} ladder[] = {{1, VC_ELO_LOWEST}, {2, 950},   {3, 1200},           {5, 1350},
              {8, 1700},          {11, 1900}, {14, VC_ELO_HIGHEST}};

enum { LEVEL_PARTS = 100 };

static int between(int low, int high, int parts) {
    return (low * (LEVEL_PARTS - parts) + high * parts + LEVEL_PARTS / 2) / LEVEL_PARTS;
}

struct handicap vci_elo_handicap(int elo) {
    const struct rung *low = ladder, *high = ladder + 1;
    for (; high->elo < elo; high++)
        low = high;
    int level = low->level * LEVEL_PARTS + (high->level - low->level) * LEVEL_PARTS *
                                               (elo - low->elo) / (high->elo - low->elo);
    struct handicap weak = vci_level_handicap(level / LEVEL_PARTS);
    struct handicap strong = vci_level_handicap(level / LEVEL_PARTS + 1);
    int parts = level % LEVEL_PARTS;
    return (struct handicap){
        between(weak.depth, strong.depth, parts), between(weak.nodes, strong.nodes, parts),
        between(weak.noise, strong.noise, parts), between(weak.oversight, strong.oversight, parts)};
}
