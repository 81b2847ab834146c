// The mechanics, in the order that they are compiled and that their hooks run. One may rely on the
// traits of those before it, and of several goals the first decides.
#include "rules/mechanic.h"

// clang-format off
#define MECHANICS(X) \
    X(anarch) \
    X(checkers) \
    X(multileg) \
    X(rifle) \
    X(andernach) \
    X(circe) \
    X(benedict) \
    X(freeze) \
    X(file_promotion) \
    X(palace) \
    X(demotion) \
    X(two_boards) \
    X(rook_drops) \
    X(sittuyin) \
    X(promoted_drops) \
    X(compulsory_capture) \
    X(compulsory_drop) \
    X(no_check) \
    X(doubled_drops) \
    X(drop_mate) \
    X(bishop_drops) \
    X(enclosing_drops) \
    X(flips) \
    X(gates) \
    X(gating) \
    X(cambodian) \
    X(dropped_castling) \
    X(opposite_castling) \
    X(blast) \
    X(petrify) \
    X(immunity) \
    X(makpong) \
    X(king_capture) \
    X(extinction) \
    X(royal) \
    X(flag) \
    X(castling_goal) \
    X(check_count) \
    X(lines) \
    X(block) \
    X(collinear) \
    X(bridge) \
    X(pass) \
    X(bikjang) \
    X(full_board) \
    X(walls) \
    X(deadline) \
    X(counting) \
    X(zugzwang) \
    X(stalemate_count) \
    X(material_count) \
    X(shatar) \
    X(perpetual_check) \
    X(chase) \
    X(move_repetition) \
    X(declaration) \
    X(series) \
    X(passers)
// clang-format on

#define DECLARE(name) extern const struct mechanic vci_##name;
#define ADDRESS(name) &vci_##name,

MECHANICS(DECLARE)

const struct mechanic *const vci_mechanics[] = {MECHANICS(ADDRESS) NULL};

#define ONE(name) 1,

_Static_assert(sizeof((char[]){MECHANICS(ONE)}) <= MAX_MECHANICS, "a game may use them all");
