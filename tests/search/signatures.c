// A search's node count fingerprints its behaviour. A change made for speed must leave these alone;
// one made for strength changes them, and is backed by a match.
#include "searching.h"

#define MIDDLE_GAME "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

static const struct {
    const char *variant, *fen;
    int depth;
    int64_t nodes;
    bool has_network;
} signatures[] = {
    {"chess", MIDDLE_GAME, 10, 39504, false}, {"anarch", MIDDLE_GAME, 7, 9472, false},
    {"chess", MIDDLE_GAME, 10, 52804, true},  {"anarch", MIDDLE_GAME, 7, 8206, true},
    {"3check", NULL, 9, 9816, false},         {"capablanca", NULL, 9, 18481, false},
    {"shogi", NULL, 10, 23010, false},        {"xiangqi", NULL, 8, 10231, false},
    {"missoum23", NULL, 5, 2510, false},      {"fourhanded17", NULL, 7, 2567, false},
    {"antichess", NULL, 6, 17531, false},     {"ataxx", NULL, 7, 26405, false},
    {"makpong", NULL, 8, 6528, false},
};

static vc_search_result sign(const vc_game *game, int index) {
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, signatures[index].depth);
    MUST(vc_searcher_set(searcher, VC_SEARCH_NETWORKS, signatures[index].has_network, &error));
    vc_search_result result = search_game(searcher, game);
    vc_searcher_free(searcher);
    return result;
}

START_TEST(a_fixed_depth_takes_the_same_nodes_on_every_cpu)
{
    vc_game *game = new_game(signatures[_i].variant, signatures[_i].fen);
    vc_game *portable =
        new_game_with(VC_CATALOG_PORTABLE, signatures[_i].variant, signatures[_i].fen);
    vc_search_result result = sign(game, _i), other = sign(portable, _i);
    EXPECT(result.nodes == signatures[_i].nodes, "%s took %lld nodes", signatures[_i].variant,
           (long long)result.nodes);
    ck_assert_int_eq(other.nodes, result.nodes);
    ck_assert_int_eq(other.score, result.score);
    ck_assert_uint_eq(other.move, result.move);
    vc_game_free(portable);
    vc_game_free(game);
}
END_TEST

START_TEST(steps_change_nothing)
{
    vc_game *game = new_game(signatures[_i].variant, signatures[_i].fen);
    vc_search_result whole = search_once(game, VC_SEARCH_NODES, 8000);
    vc_search_result stepped = {.size = sizeof stepped};
    vc_searcher *searcher = new_searcher(VC_SEARCH_NODES, 8000);
    MUST(vc_searcher_start(searcher, game, &error));
    vc_game_free(game);
    int steps = 1;
    while (vc_searcher_step(searcher, 1, NULL) == 1)
        steps++;
    ck_assert_int_eq(vc_searcher_result(searcher, 0, &stepped), VC_OK);
    ck_assert_int_gt(steps, 1);
    ck_assert_int_eq(stepped.nodes, 8000);
    ck_assert_int_eq(stepped.depth, whole.depth);
    ck_assert_int_eq(stepped.score, whole.score);
    ck_assert_uint_eq(stepped.move, whole.move);
    vc_searcher_free(searcher);
}
END_TEST

START_TEST(a_searcher_remembers_until_it_is_cleared)
{
    vc_game *game = new_game("chess", MIDDLE_GAME), *other = new_game("shogi", NULL);
    vc_searcher *searcher = new_searcher(VC_SEARCH_DEPTH, 7);
    int64_t fresh = search_game(searcher, game).nodes;
    ck_assert_int_lt(search_game(searcher, game).nodes, fresh);
    ck_assert_int_eq(vc_searcher_clear(searcher), VC_OK);
    ck_assert_int_eq(search_game(searcher, game).nodes, fresh);
    search_game(searcher, other);
    ck_assert_int_eq(search_game(searcher, game).nodes, fresh);
    vc_searcher_free(searcher);
    vc_game_free(other);
    vc_game_free(game);
}
END_TEST

void add_signature_tests(Suite *suite) {
    TCase *tests = add_case(suite, "signatures");
    tcase_add_loop_test(tests, a_fixed_depth_takes_the_same_nodes_on_every_cpu, 0,
                        LENGTH(signatures));
    tcase_add_loop_test(tests, steps_change_nothing, 0, LENGTH(signatures));
    tcase_add_test(tests, a_searcher_remembers_until_it_is_cleared);
}
