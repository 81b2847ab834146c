// Stale, foreign and forged moves: every call takes a number just if it is among the legal moves.
#include "cases.h"

struct judges {
    vc_game *game;
    vc_record *record;
    vc_searcher *searcher;
    vc_move *legal;
    int count;
};

static bool is_listed(const struct judges *judges, vc_move move) {
    for (int i = 0; i < judges->count; i++)
        if (judges->legal[i] == move)
            return true;
    return false;
}

// Apart from a position, a number that is taken for a move must at least stay on the board.
static void check_parts(const vc_variant *variant, vc_move move) {
    int squares =
        vc_variant_get(variant, VC_VARIANT_FILES) * vc_variant_get(variant, VC_VARIANT_RANKS);
    int types = vc_variant_get(variant, VC_VARIANT_PIECE_TYPES);
    vc_move_parts parts = {.size = sizeof parts};
    vc_square path[16];
    char text[64];
    bool is_split = vc_move_split(variant, move, &parts) == VC_OK;
    int length = vc_move_path(variant, move, path, LENGTH(path));
    EXPECT(is_split == (length >= 0) && (length != 0 || parts.to == VC_NO_SQUARE) &&
               is_split == (vc_move_text(variant, move, VC_NOTATION_UCI, text, sizeof text) > 0),
           "the calls disagree on %#llx", (unsigned long long)move);
    for (int i = 0; i < length; i++)
        EXPECT(path[i] >= 0 && path[i] < squares, "%s leaves the board", text);
    EXPECT(parts.rook < squares && parts.promotion <= types && parts.drop <= types &&
               parts.emulated <= types,
           "%#llx has a part out of range", (unsigned long long)move);
}

static void check_move(const struct judges *judges, vc_move move) {
    if (move == VC_PASS || is_listed(judges, move))
        return;
    vc_game *game = judges->game;
    vc_review review = {.size = sizeof review};
    vc_error error;
    check_parts(vc_game_variant(game), move);
    const int32_t results[] = {
        vc_game_play(game, move, &error),
        vc_game_move_text(game, move, VC_NOTATION_SAN, NULL, 0),
        vc_game_move_text(game, move, VC_NOTATION_UCI, NULL, 0),
        vc_game_move_effects(game, move, NULL, 0),
        vc_record_add(judges->record, vc_record_end(judges->record), move, NULL),
        vc_review_move(judges->searcher, game, move, &review, NULL),
        (vc_searcher_restrict(judges->searcher, &move, 1, NULL),
         vc_searcher_start(judges->searcher, game, NULL)),
    };
    for (int i = 0; i < LENGTH(results); i++)
        EXPECT(results[i] == VC_ERROR_ILLEGAL_MOVE, "call %d gives %d for %#llx in %s", i,
               results[i], (unsigned long long)move, fen_of(game));
    EXPECT(error.message[0], "%#llx is refused without a word", (unsigned long long)move);
}

static void check_moves_of(const struct judges *judges, vc_game *other) {
    int count;
    vc_move *moves = legal_moves_of(other, &count);
    for (int i = 0; i < count && i < 40; i++)
        check_move(judges, moves[i]);
    free(moves);
    vc_game_free(other);
}

START_TEST(only_legal_moves_are_taken)
{
    const vc_variant *variant = variant_for((uint8_t)_i);
    struct judges judges = {.game = random_game(variant, 24, 3), .searcher = quick_searcher()};
    MUST(vc_record_from_game(judges.game, &judges.record, &error));
    judges.legal = legal_moves_of(judges.game, &judges.count);
    char *fen = fen_of(judges.game), *pgn = pgn_of(judges.record);

    uint64_t random = 1;
    for (int i = 0; i < 6; i++) {
        vc_move move = judges.legal[random_index(&random, judges.count)];
        for (int bit = 0; bit < 64; bit++)
            check_move(&judges, move ^ (vc_move)1 << bit);
        for (int bits = 0; bits < 1 << 10; bits += 1 + random_index(&random, 16))
            check_move(&judges, move ^ (vc_move)bits << 22); // all but its squares
    }
    check_move(&judges, VC_NO_MOVE);
    check_move(&judges, UINT64_MAX);
    for (int plies = 0; plies < 24; plies += 11)
        check_moves_of(&judges, random_game(variant, plies, 3));
    check_moves_of(&judges, random_game(variant_for((uint8_t)(_i + 3)), 10, 3));

    expect_fen(judges.game, fen);
    char *after = pgn_of(judges.record);
    ck_assert_str_eq(after, pgn);
    free(after);
    free(pgn);
    free(fen);
    free(judges.legal);
    vc_searcher_free(judges.searcher);
    vc_record_free(judges.record);
    vc_game_free(judges.game);
}
END_TEST

void add_move_tests(Suite *suite) {
    tcase_add_loop_test(add_case(suite, "moves"), only_legal_moves_are_taken, 0, SAMPLE_VARIANTS);
}
