// Whole games: against chance, against every reply, and between levels.
#include <stdlib.h>
#include <string.h>

#include "searching.h"

static int count_builtins(void) {
    vc_catalog *catalog = NULL;
    vc_catalog_new(NULL, &catalog, NULL);
    int count = vc_catalog_count(catalog);
    vc_catalog_free(catalog);
    return count;
}

// The first team's pieces less the second's, and in `total` all of them.
static int lead_in_pieces(const vc_game *game, int *total) {
    int lead = 0;
    *total = 0;
    for (int square = vc_game_board(game, NULL, 0); square-- > 0;) {
        vc_piece piece = vc_game_piece(game, square);
        *total += piece != 0;
        lead += !piece ? 0 : VC_PIECE_SEAT(piece) % 2 ? -1 : 1;
    }
    return lead;
}

// By winning, or by getting an eighth of an army ahead.
static bool outplays_chance(vc_game *game, uint64_t *random) {
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 1);
    int armies, left, result = VC_RESULT_NONE;
    lead_in_pieces(game, &armies);
    for (int plies = 0; plies < 400 && !result && 16 * lead_in_pieces(game, &left) < armies;
         plies += 2)
        result = play_out(game, searcher, NULL, 2, random);
    vc_searcher_free(searcher);
    return result ? result == VC_RESULT_WHITE_WINS : 16 * lead_in_pieces(game, &left) >= armies;
}

// Chance can stumble on a draw in the smallest games, but not three times, and never on a win.
// Misere has more tries, since its mate cannot be forced and half its games are not won.
static bool beats_chance(vc_game *game, uint64_t *random) {
    bool is_misere = strcmp(vc_variant_name(vc_game_variant(game)), "misere") == 0;
    // The smallest armies need a deep search to mate at all, and the largest a wide one.
    int squares = vc_game_board(game, NULL, 0);
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, squares <= 36 ? 8000 : 300 + 4 * squares);
    int result = VC_RESULT_DRAW;
    for (int games = 0; games < (is_misere ? 8 : 3) && result == VC_RESULT_DRAW; games++) {
        while (vc_game_undo(game, NULL) == VC_OK)
            continue;
        result = play_out(game, searcher, NULL, 400, random);
        if (is_misere && result == VC_RESULT_NONE)
            result = VC_RESULT_DRAW;
    }
    vc_searcher_free(searcher);
    return result == VC_RESULT_WHITE_WINS;
}

START_TEST(beats_a_random_mover)
{
    vc_catalog *catalog = NULL;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    const char *name = vc_catalog_name(catalog, _i);
    vc_game *game = new_game(name, NULL);
    uint64_t random = 3;
    bool is_large = vc_variant_get(vc_game_variant(game), VC_VARIANT_FILES) > 19;
    EXPECT(is_large ? outplays_chance(game, &random) : beats_chance(game, &random),
           "no better than chance in %s", name);
    vc_game_free(game);
    vc_catalog_free(catalog);
}
END_TEST

struct visits {
    uint64_t keys[4096];
    int count;
};

static bool is_first_visit(struct visits *visits, const vc_game *game) {
    uint64_t key;
    vc_game_key(game, &key);
    for (int i = 0; i < visits->count; i++)
        if (visits->keys[i] == key)
            return false;
    EXPECT(visits->count < LENGTH(visits->keys), "too many positions");
    visits->keys[visits->count++] = key;
    return true;
}

// Tries every move of the other seat, in every position that the searcher lets it reach.
static void expect_no_loss(vc_searcher *searcher, vc_game *game, int seat, struct visits *visits) {
    int result = outcome_of(game).result;
    EXPECT(result != (seat ? VC_RESULT_WHITE_WINS : VC_RESULT_BLACK_WINS), "lost: %s",
           fen_of(game));
    if (result != VC_RESULT_NONE || !is_first_visit(visits, game))
        return;
    int count;
    vc_move *moves = legal_moves_of(game, &count);
    if (vc_game_turn(game) == seat) {
        moves[0] = search_game(searcher, game).move;
        count = 1;
    }
    for (int i = 0; i < count; i++) {
        MUST(vc_game_play(game, moves[i], &error));
        expect_no_loss(searcher, game, seat, visits);
        MUST(vc_game_undo(game, &error));
    }
    free(moves);
}

START_TEST(never_loses_merels3)
{
    struct visits visits = {0};
    vc_game *game = new_game("merels3", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 3000);
    expect_no_loss(searcher, game, _i, &visits);
    ck_assert_int_gt(visits.count, 20);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

// Level 0 is chance.
static const int ladder[] = {0, VC_LEVEL_BEGINNER, VC_LEVEL_INTERMEDIATE, 13};

START_TEST(a_level_beats_those_well_below_it)
{
    vc_searcher *strong = new_searcher(VC_SEARCH_LEVEL, ladder[_i]);
    vc_searcher *weak = ladder[_i - 1] ? new_searcher(VC_SEARCH_LEVEL, ladder[_i - 1]) : NULL;
    MUST(vc_searcher_set(strong, VC_SEARCH_NODES, 6000, &error));
    uint64_t random = 5;
    int wins = 0;
    for (int games = 0; games < 4; games++) {
        vc_game *game = new_game("chess", NULL);
        play_out(game, NULL, NULL, 2, &random);
        wins += play_out(game, strong, weak, 300, &random) == VC_RESULT_WHITE_WINS;
        vc_game_free(game);
    }
    ck_assert_int_ge(wins, 3);
    vc_searcher_free(strong);
    vc_searcher_free(weak);
}
END_TEST

START_TEST(the_seed_decides_a_weak_levels_move)
{
    vc_game *game = new_game("chess", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_LEVEL, VC_LEVEL_BEGINNER);
    vc_move moves[16];
    int changes = 0;
    for (int i = 0; i < LENGTH(moves); i++) {
        MUST(vc_searcher_set(searcher, VC_SEARCH_SEED, i / 2, &error));
        vc_searcher_clear(searcher);
        moves[i] = search_game(searcher, game).move;
        if (i % 2)
            ck_assert_uint_eq(moves[i], moves[i - 1]);
        changes += moves[i] != moves[0];
    }
    ck_assert_int_ge(changes, 4);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

void add_play_tests(Suite *suite) {
    TCase *play = add_case(suite, "play");
    tcase_add_loop_test(play, beats_a_random_mover, 0, count_builtins());
    tcase_add_loop_test(play, never_loses_merels3, 0, 2);
    tcase_add_loop_test(play, a_level_beats_those_well_below_it, 1, LENGTH(ladder));
    tcase_add_test(play, the_seed_decides_a_weak_levels_move);
}
