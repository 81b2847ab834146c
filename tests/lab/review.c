// Judging moves, and writing the judgement down.
#include <string.h>

#include "cases.h"

static vc_move move_named(const vc_game *game, const char *text) {
    vc_move move = VC_NO_MOVE;
    MUST(vc_game_parse_move(game, text, &move, &error));
    return move;
}

#define QUEEN_ON_OFFER "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3"
#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/1Q6/R3K3 w - - 0 1"

// Plain enough that any sound searcher agrees.
static const struct {
    const char *variant, *fen, *move, *best;
    int mark, least_loss, mate;
} cases[] = {
    {"chess", QUEEN_ON_OFFER, "Nxh4", "Nxh4", VC_MARK_BEST, 0, 0},
    {"chess", QUEEN_ON_OFFER, "a3", "Nxh4", VC_MARK_BLUNDER, 500, 0},
    {"chess", MATE_IN_ONE, "Ra8", "Ra8", VC_MARK_BEST, 0, 1},
    {"chess", MATE_IN_ONE, "Qb8", "Qb8", VC_MARK_BEST, 0, 1},
    {"chess", "7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Rf1", "Ra8", VC_MARK_GOOD, 0, 3},
    {"chess", "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", "Qf7", "Qf8", VC_MARK_BLUNDER, 1000, 0},
    {"chess", "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", "g4", NULL,
     VC_MARK_BLUNDER, 1000, -1},
    {"kingofthehill", "8/8/8/8/8/1k2K3/8/8 w - - 0 1", "Kf2", NULL, VC_MARK_BLUNDER, 3000, -2},
};

START_TEST(moves_get_their_marks)
{
    vc_game *game = new_game(cases[_i].variant, cases[_i].fen);
    vc_searcher *searcher = new_searcher(6);
    MUST(vc_searcher_set(searcher, VC_SEARCH_LEVEL, 1, &error));
    vc_review review = {.size = sizeof review};
    MUST(vc_review_move(searcher, game, move_named(game, cases[_i].move), &review, &error));
    ck_assert_str_eq(vc_mark_name(review.mark), vc_mark_name(cases[_i].mark));
    ck_assert(review.loss >= cases[_i].least_loss && (review.loss == 0) == !cases[_i].least_loss);
    ck_assert_int_eq(review.mate, cases[_i].mate);
    ck_assert(!cases[_i].best || review.best == move_named(game, cases[_i].best));

    int64_t level, depth;
    MUST(vc_searcher_get(searcher, VC_SEARCH_LEVEL, &level));
    MUST(vc_searcher_get(searcher, VC_SEARCH_DEPTH, &depth));
    ck_assert(level == 1 && depth == 6);
    ck_assert_int_eq(vc_review_move(searcher, game, VC_PASS, &review, NULL), VC_ERROR_ILLEGAL_MOVE);
    vc_searcher_free(searcher);
    vc_game_free(game);
}
END_TEST

static void expect_movetext(const vc_record *record, const char *expected) {
    char pgn[1024];
    MUST(vc_record_pgn(record, pgn, sizeof pgn));
    char *moves = strstr(pgn, "\n\n") + 2;
    for (char *at = moves; (at = strchr(at, '\n'));)
        *at = at[1] == '\n' ? '\0' : ' ';
    ck_assert_str_eq(moves, expected);
}

START_TEST(a_review_replaces_an_earlier_one_and_keeps_the_rest)
{
    static const char pgn[] = "1. e4! e5 $14 {Solid. [%eval 0.2] Mistake, some say; not I.} *";
    vc_reader *reader = NULL;
    vc_record *record;
    MUST(vc_reader_from_memory(NULL, pgn, sizeof pgn - 1, &reader, &error));
    MUST(vc_reader_next(reader, &record, &error));
    vc_reader_free(reader);
    vc_game *game = new_game("chess", NULL);
    vc_review first = {sizeof first, VC_MARK_INACCURACY, 55, -5, 0, 50, move_named(game, "d4")};
    play_moves(game, "e4");
    vc_review second = {sizeof second,         VC_MARK_BLUNDER, 1500, -10000, -3, 0,
                        move_named(game, "c5")};
    for (int i = 0; i < 2; i++) {
        MUST(vc_review_annotate(&first, record, 1, &error));
        MUST(vc_review_annotate(&second, record, 2, &error));
        ck_assert_int_eq(vc_review_annotate(&second, record, 1, NULL), VC_ERROR_ILLEGAL_MOVE);
        expect_movetext(record,
                        "1. e4 $1 {[%eval -0.05] Inaccuracy, losing 0.55; d4 was best.} "
                        "(1. d4) 1... e5 $14 $4 {[%eval #3] Blunder, allowing a forced loss; "
                        "c5 was best. Solid. Mistake, some say; not I.} (1... c5) *");
    }
    second = (vc_review){.size = sizeof second, .mark = VC_MARK_BEST, .score = -120};
    MUST(vc_review_annotate(&second, record, 2, &error));
    ck_assert_str_eq(vc_record_comment(record, 2, VC_COMMENT_AFTER),
                     "[%eval 1.20] Best move. Solid. Mistake, some say; not I.");
    ck_assert_int_eq(vc_record_nags(record, 2, NULL, 0), 1);
    ck_assert_int_eq(vc_review_annotate(&second, record, VC_ROOT, NULL), VC_ERROR_ARGUMENT);
    vc_game_free(game);
    vc_record_free(record);
}
END_TEST

void add_review_tests(Suite *suite) {
    TCase *tests = add_case(suite, "review");
    tcase_add_loop_test(tests, moves_get_their_marks, 0, LENGTH(cases));
    tcase_add_test(tests, a_review_replaces_an_earlier_one_and_keeps_the_rest);
}
