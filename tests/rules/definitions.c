// Games defined by text.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"

// From d4, with an enemy pawn on d6 and an own one on e4.
static const struct {
    const char *betza;
    int moves;
} movements[] = {
    {"W", 3},  {"F", 4},   {"K", 7},  {"D", 4},     {"A", 4},  {"N", 8},    {"C", 8},
    {"Z", 8},  {"nN", 6},  {"R", 8},  {"R2", 6},    {"B", 13}, {"fW", 1},   {"sW", 1},
    {"fN", 2}, {"fhN", 4}, {"mR", 7}, {"cR", 1},    {"pR", 5}, {"gR", 2},   {"NN", 12},
    {"WF", 7}, {"KW", 7},  {"bB", 6}, {"(3,4)", 4}, {"vR", 5}, {"mWcD", 4},
};

START_TEST(betza_gives_these_moves)
{
    char text[200];
    snprintf(text, sizeof text,
             "[x]\npawn = p\ncustomPiece1 = a:%s\nstartFen = 8/8/3p4/8/3AP3/8/8/8 w\n",
             movements[_i].betza);
    vc_game *game = defined_game(text, "x", NULL);
    int count = vc_game_legal_moves_from(game, square_named(game, "d4"), NULL, 0);
    ck_assert_msg(count == movements[_i].moves, "%s has %d moves", movements[_i].betza, count);
    vc_game_free(game);
}
END_TEST

static const struct {
    const char *text, *words;
    int line;
} refusals[] = {
    {"[x:chess]\nmustCaptur = true", "did you mean mustCapture", 2},
    {"[x:chess]\n\nblastOnCapture = true", "a king cannot explode", 3},
    {"[x:quidditch]", "'quidditch'", 1},
    {"[x:y]\n[y:x]", "loop", 0},
    {"[x:chess]\nmaxRank = 42", "from 1 to 41", 2},
    {"[x:chess]\nstalemateValue = maybe", "loss draw win", 2},
    {"[x:chess]\nknight = n:wN", "'w'", 2},
    {"[x:chess]\namazon = a\ncentaur = a", "the letter a", 0},
    {"[x:chess]\nmaxFile = j", "startFen", 0},
    {"[x:chess]\nstartFen = 8/8/8/8/8/8/8/K7 w", "Black has no king", 2},
    {"[x:chess]\nflagRegionWhite = d4 oops", "oops", 2},
    {"[x:anarch]\nknight = n:NW", "Anarch", 0},
    {"[x:fourhanded17]\npieceDrops = true", "four seats", 2},
    {"[x]", "no pieces", 1},
    {"[x:chess]\nknight = n:nC", "write n(3,1)", 2},
    {"[x:chess]\nknight = n:cacaK", "at most one piece on its way", 2},
    {"[x:chess]\nknight = n:aaaaaaK", "over 6 legs", 2},
    {"[x:chess]\nknight = n:aaaaQ", "too many ways", 2},
    {"[x:chess]\nknightWhite = h:W", "the piece's letter", 2},
    {"[x:chess]\nflagRegion = a1-", "'a1-'", 2},
    {"[x:chess]\nmovesPerTurn = 0", "one side must move", 2},
    {"[x:crazyhouse]\nrebirth = true", "capturesToHand", 2},
    {"[x:circe]\nmakpongRule = true", "pieces that act on others", 2},
    {"[x:chess]\npromotionByFile = qq", "each of the 8 files", 2},
    {"[x:chess]\ncastlingWhite = false", "castling holds for both sides", 2},
    {"[x:chess]\ninsufficientMaterialBlack = never", "since a position is dead only if", 2},
    {"[x:chess]\nmaterialCountingWhite = janggi", "whitedrawodds", 2},
    {"[x:chess]\ncastlingWinsBlack = K", "k and q for Black", 2},
    {"[x:chess]\ncastlingWinsWhite = K\ncastlingWinsBlack = K", "k and q for Black", 3},
    {"[x:circe]\nzugzwangMateBlack = true", "pieces that act on others", 2},
    {"[x:chess]\npawn = p:fmWfcafmF", "one compulsory promotion, or none", 2},
    {"[x:shogi960]", "no king between two rooks", 1},
};

START_TEST(unplayable_game_is_refused_and_the_others_load)
{
    char text[200];
    snprintf(text, sizeof text, "%s\n[fine:chess]\n", refusals[_i].text);
    vc_catalog *catalog = catalog_of(text);
    vc_variant *variant = NULL;
    vc_error refusal;
    ck_assert_int_lt(vc_catalog_variant(catalog, "x", &variant, &refusal), 0);
    ck_assert_msg(strstr(refusal.message, refusals[_i].words), "%s", refusal.message);
    ck_assert_msg(refusals[_i].line ? refusal.line == refusals[_i].line : refusal.line > 0,
                  "line %d: %s", (int)refusal.line, refusal.message);
    MUST(vc_catalog_variant(catalog, "fine", &variant, &error));
    vc_variant_free(variant);
    vc_catalog_free(catalog);
}
END_TEST

START_TEST(malformed_or_oversized_text_changes_nothing)
{
    enum { OVERSIZED = 5 << 20 };
    vc_catalog *catalog = catalog_of("");
    int32_t count = vc_catalog_count(catalog);
    const char *text = "maxRank = 9\n[x:chess]\n";
    ck_assert_int_eq(vc_catalog_define(catalog, text, strlen(text), NULL), VC_ERROR_DEFINITION);
    char *blanks = memset(malloc(OVERSIZED), ' ', OVERSIZED);
    ck_assert_int_eq(vc_catalog_define(catalog, blanks, OVERSIZED, NULL), VC_ERROR_LIMIT);
    free(blanks);
    ck_assert_int_eq(vc_catalog_count(catalog), count);
    vc_catalog_free(catalog);
}
END_TEST

START_TEST(odd_spacing_comments_and_display_keys_are_fine)
{
    vc_game *game =
        defined_game("\xef\xbb\xbf# a comment\r\n ; another\r\n [ My Game : chess ] \r\n"
                     "\tdoubleStep=false\t\r\n\r\npieceToCharTable = PNBRQK",
                     "my-game", NULL);
    ck_assert_int_eq(vc_game_legal_moves(game, NULL, 0), 12);
    vc_game_free(game);
}
END_TEST

#define ZERO_WIDTH_SPACE "\xe2\x80\x8b"

START_TEST(pasted_zero_width_spaces_are_passed_over)
{
    vc_game *game =
        defined_game(ZERO_WIDTH_SPACE "[x:chess]\n" ZERO_WIDTH_SPACE "doubleStep = false", "x",
                     ZERO_WIDTH_SPACE "k7/8/8/8/8/8/P7/7K w" ZERO_WIDTH_SPACE);
    ck_assert_int_eq(vc_game_legal_moves(game, NULL, 0), 4);
    vc_game_free(game);
}
END_TEST

START_TEST(users_names_shadow_built_in_ones)
{
    vc_game *game = defined_game("[chess:chess]\ndoubleStep = false\n", "chess", NULL);
    ck_assert_int_eq(vc_game_legal_moves(game, NULL, 0), 12);
    vc_game_free(game);
}
END_TEST

START_TEST(centari_keeps_its_rules_on_a_larger_board)
{
    const char *text = "[big:centari]\nmaxFile = j\nmaxRank = 10\nshuffle = none\n"
                       "startFen = r4k3r/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/R4K3R w KQkq\n";
    vc_game *game = defined_game(text, "big", NULL);
    play_moves(game, "O-O a7");
    expect_fen(game, "r4k3r/1ppppppppp/10/p9/10/10/10/10/PPPPPPPPPP/R5RK2 w kq - 0 2");
    vc_game_free(game);

    game = defined_game(text, "big", "k9/10/10/2Q7/10/10/10/10/10/K9 w");
    play_moves(game, "Qc9");
    ck_assert_int_eq(outcome_of(game).reason, VC_REASON_ZUGZWANG_MATE);
    vc_game_free(game);
}
END_TEST

START_TEST(only_irreversible_moves_are_progress)
{
    vc_game *game =
        defined_game("[x:crazyhouse]\npawn = p:mfsW\n", "x", "4k3/8/8/8/8/8/P7/4K3[N] w - - 7 9");
    play_moves(game, "a2b2");
    expect_fen(game, "4k3/8/8/8/8/8/1P6/4K3[N] b - - 8 9");
    play_moves(game, "Kd8 b2b3 Ke8");
    expect_fen(game, "4k3/8/8/8/8/1P6/8/4K3[N] w - - 1 11");
    play_moves(game, "N@a1");
    expect_fen(game, "4k3/8/8/8/8/1P6/8/N3K3[] b - - 0 11");
    vc_game_free(game);
}
END_TEST

#define NO_PARENT "[x]\npawn = p\nqueen = q\nking = k\nstartFen = 7k/P7/8/8/8/8/8/K7 w\n"

static const struct {
    const char *text;
    uint64_t moves;
} promotions[] = {
    {NO_PARENT, 4},
    {NO_PARENT "makpongRule = false", 4},
    {NO_PARENT "makpongRule = true", 3},
    {NO_PARENT "makpongRule = true\npromotionPieceTypes = q", 4},
    {"[x:chess]\nstartFen = 7k/P7/8/8/8/8/8/K7 w\nmakpongRule = true", 7},
};

START_TEST(no_parent_means_no_promotions_only_where_the_first_release_refused)
{
    vc_catalog *catalog = NULL;
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    uint64_t moves = 0;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    MUST(vc_catalog_define(catalog, promotions[_i].text, strlen(promotions[_i].text), &error));
    MUST(vc_catalog_variant(catalog, "x", &variant, &error));
    MUST(vc_game_new(variant, 0, &game, &error));
    MUST(vc_game_perft(game, 1, &moves, &error));
    ck_assert_uint_eq(moves, promotions[_i].moves);
    vc_game_free(game);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
}
END_TEST

START_TEST(description_and_title_are_not_inherited)
{
    vc_variant *variant =
        defined_variant("[a:chess]\ndescription = Mine.\n[b:a]\n", _i ? "b" : "a");
    ck_assert_str_eq(vc_variant_description(variant), _i ? "" : "Mine.");
    ck_assert_str_eq(vc_variant_parent(variant), _i ? "a" : "chess");
    ck_assert_str_eq(vc_variant_title(variant), _i ? "b" : "a");
    vc_variant_free(variant);
}
END_TEST

// Of White's piece.
static const struct {
    const char *text;
    int type, key, count;
    vc_square first;
} piece_squares[] = {
    {"[x:chess]", 1, VC_SQUARES_DOUBLE_STEP, 8, 8},
    {"[x:chess]", 2, VC_SQUARES_DOUBLE_STEP, 0, 0},
    {"[x:chess]", 2, VC_SQUARES_DROP, 0, 0},
    {"[x:crazyhouse]", 1, VC_SQUARES_DROP, 48, 8},
    {"[x:horde]", 1, VC_SQUARES_EN_PASSANT, 8, 40},
    {"[x:grand]", 1, VC_SQUARES_PROMOTION, 30, 70},
    {"[x:grand]", 1, VC_SQUARES_MUST_PROMOTE, 10, 90},
    {"[x:chess]\ntripleStepRegionWhite = d2-e2", 1, VC_SQUARES_TRIPLE_STEP, 2, 11},
    {"[x:chess]\nmobilityRegionKnight = d4-a1 -a1 -c*", 2, VC_SQUARES_MOBILITY, 11, 1},
    {"[x:chess]\nmobilityRegionKnight = -b*-g*", 2, VC_SQUARES_MOBILITY, 16, 0},
    {"[x:chess]\nmobilityRegionKnight = *-2-*-1", 2, VC_SQUARES_MOBILITY, 16, 48},
};

START_TEST(hosts_can_read_a_pieces_regions)
{
    vc_variant *variant = defined_variant(piece_squares[_i].text, "x");
    vc_square first = 0;
    ck_assert_int_eq(vc_variant_piece_squares(variant, VC_PIECE(0, piece_squares[_i].type),
                                              piece_squares[_i].key, &first, 1),
                     piece_squares[_i].count);
    ck_assert_int_eq(first, piece_squares[_i].first);
    ck_assert_int_eq(vc_variant_piece_squares(variant, VC_PIECE(0, 1), 0, NULL, 0),
                     VC_ERROR_ARGUMENT);
    vc_variant_free(variant);
}
END_TEST

static const char *const aliases[][2] = {
    {"Standard", "chess"},
    {"From Position", "chess"},
    {"Fischerandom", "chess960"},
    {"Three-check", "3check"},
    {"King of the Hill", "kingofthehill"},
    {"MISSOUM 41", "missoum41"},
    {"Crazyhouse", "crazyhouse"},
    {"Antichess", "antichess"},
    {"Atomic", "atomic"},
    {"Horde", "horde"},
    {"Racing Kings", "racingkings"},
    {"Three-check 960", "3check960"},
};

START_TEST(usual_names_are_known)
{
    vc_variant *variant = new_variant(aliases[_i][0]);
    ck_assert_str_eq(vc_variant_name(variant), aliases[_i][1]);
    vc_variant_free(variant);
}
END_TEST

START_TEST(unknown_name_gets_a_suggestion)
{
    vc_variant *variant;
    vc_error error;
    ck_assert_int_eq(vc_variant_new("anarh", &variant, &error), VC_ERROR_VARIANT);
    ck_assert_msg(strstr(error.message, "anarch"), "%s", error.message);
}
END_TEST

void add_definition_tests(Suite *suite) {
    TCase *tests = add_case(suite, "definitions");
    tcase_add_loop_test(tests, betza_gives_these_moves, 0, LENGTH(movements));
    tcase_add_loop_test(tests, unplayable_game_is_refused_and_the_others_load, 0, LENGTH(refusals));
    tcase_add_test(tests, malformed_or_oversized_text_changes_nothing);
    tcase_add_test(tests, odd_spacing_comments_and_display_keys_are_fine);
    tcase_add_test(tests, pasted_zero_width_spaces_are_passed_over);
    tcase_add_test(tests, users_names_shadow_built_in_ones);
    tcase_add_test(tests, centari_keeps_its_rules_on_a_larger_board);
    tcase_add_test(tests, only_irreversible_moves_are_progress);
    tcase_add_loop_test(tests, no_parent_means_no_promotions_only_where_the_first_release_refused,
                        0, LENGTH(promotions));
    tcase_add_loop_test(tests, description_and_title_are_not_inherited, 0, 2);
    tcase_add_loop_test(tests, hosts_can_read_a_pieces_regions, 0, LENGTH(piece_squares));
    tcase_add_loop_test(tests, usual_names_are_known, 0, LENGTH(aliases));
    tcase_add_test(tests, unknown_name_gets_a_suggestion);
}
