#include "cases.h"

#include <ctype.h>
#include <string.h>

static vc_rulebook *rulebook_of(const vc_variant *variant, const vc_variant *base) {
    vc_rulebook *book = NULL;
    MUST(vc_rulebook_new(variant, base, &book, &error));
    return book;
}

// Null if there is no such paragraph.
static const char *text_titled(const vc_rulebook *book, const char *title) {
    for (int i = 0; i < vc_rulebook_count(book); i++)
        if (!strcmp(vc_rulebook_title(book, i), title))
            return vc_rulebook_text(book, i);
    return NULL;
}

// Betza has capitals inside its words, or is one capital alone. Of English, only "A" is.
static bool has_betza(const char *text) {
    for (const char *at = text + 1; *at; at++) {
        bool is_alone = at[-1] == ' ' && *at != 'A' && !islower((unsigned char)at[1]);
        if (isupper((unsigned char)*at) && (isalnum((unsigned char)at[-1]) || is_alone))
            return true;
    }
    return false;
}

static void check_words(const vc_variant *variant) {
    const char *name = vc_variant_name(variant);
    vc_rulebook *book = rulebook_of(variant, NULL);
    int counts[VC_TOPIC_ABSENT + 1] = {0};
    for (int i = 0; i < vc_rulebook_count(book); i++) {
        const char *text = vc_rulebook_text(book, i);
        int topic = vc_rulebook_topic(book, i);
        bool is_given = !strcmp(vc_rulebook_title(book, i), "About");
        EXPECT(is_given || !has_betza(text), "%s: %s", name, text);
        EXPECT(is_given || (isupper((unsigned char)*text) && text[strlen(text) - 1] == '.'),
               "%s: %s", name, text);
        EXPECT(!strpbrk(text, "{}\n") && !strstr(text, "  ") && !strstr(text, " ."), "%s: %s", name,
               text);
        EXPECT(i == 0 || topic >= vc_rulebook_topic(book, i - 1), "%s: out of order", name);
        counts[topic]++;
        EXPECT(vc_rulebook_piece_type(book, i) == (topic == VC_TOPIC_PIECE ? counts[topic] : 0),
               "%s: %s", name, text);
    }
    EXPECT(counts[VC_TOPIC_PIECE] == vc_variant_get(variant, VC_VARIANT_PIECE_TYPES),
           "%s lacks a piece", name);
    EXPECT(counts[VC_TOPIC_OVERVIEW] && counts[VC_TOPIC_WINNING], "%s cannot be won", name);
    vc_rulebook_free(book);
}

START_TEST(every_game_has_words_and_no_betza)
{
    ck_assert(has_betza("It moves fmWfceF.") && has_betza("It moves N.") &&
              !has_betza("So. A leap."));
    for_each_game(check_words);
}
END_TEST

// A null text says that there is no such paragraph.
static const struct {
    const char *definition, *title, *text;
} facts[] = {
    {"[x:anarch]", "Checkmate", NULL},
    {"[x:anarch]", "Royal capture", "You win by capturing the enemy king."},
    {"[x:anarch]", "Trample",
     "one of your own pieces other than the king. That piece is destroyed"},
    {"[x:anarch]", "Rook", "a pawn, a knight or a bishop while you have one"},
    {"[x:centari]", "Zugzwang mate", "even if it is not in check now"},
    {"[x:centari]", "Castling", "The king goes two squares toward the rook"},
    {"[x:centari]", "Start", "one of 576 ways"},
    {"[x:xiangqi]", "Elephant",
     "exactly two squares diagonally, if nothing stands in the way. It never crosses the river."},
    {"[x:xiangqi]", "Soldier", "Once across the river, it also moves one square sideways."},
    {"[x:xiangqi]", "Board", "As Black, your palace is the squares from d8 to f10."},
    {"[x:xiangqi]", "En passant", NULL},
    {"[x:shogi]", "Drops", "Knights may be dropped only on your first seven ranks."},
    {"[x:shogi]", "Declaration", "As Sente, you need 28. As Gote, you need 27."},
    {"[x:shogi]", "Fifty-move rule", NULL},
    {"[x:missoum19]", "Pawn", "up to six squares straight forward"},
    {"[x:fourhanded17]", "En passant", NULL},
    {"[x:legan]", "Castling", NULL},
    {"[x:placement]", "Castling", "the king goes to the g-file"},
    {"[x:horde]", "Checkmate", "As Black, you lose if you are in check"},
    {"[x:spartan]", "Hoplite", "Only Black has it."},
    {"[x:torpedo]", "Pawn",
     "It moves, without capturing, up to two squares straight forward. It captures"},
    {"[x:isolation]", "Walls", "any square but c1 or d8"},
    {"[x:xiangqi]", "Start", "Your third rank has cannons on files b and h."},
    {"[x:shogi]", "Start", "from your left: one empty square, bishop, five empty squares, rook."},
    {"[x:kraton]", "Start", "shuffled alike"},
    {"[x:atomic]\nshuffle = castling", "Start", "The king stands between two rooks"},
    {"[x:janggi]", "Insufficient material", "The game is drawn"},
    {"[x:armageddon]", "Insufficient material", "ends in a tie"},
    {"[x:makruk]", "Khon", "straight forward or along any diagonal"},
    {"[x:spartan]", "Hoplite", "exactly two squares diagonally forward."},
    {"[x:grantacedrex]", "Aanca", "then slide any distance outward along a rank or a file."},
    {"[x:circe]", "Check", "Your king is in check when"},
    {"[x:monster]", "Extinction", "no king left. There is no check"},
    {"[x:progressive]", "Move limit", "after 100 moves in all"},
    {"[x:amazons]", "Repetition", NULL},
    {"[x:chess]\nnFoldRuleWhite = 0", "Repetition", "As Black, the game is drawn"},
    {"[x:chess]\nnMoveRule = 9\nwinWithinWhite = 30", "Deadline", "your 30th turn"},
    {"[x:chess]\nrook = r:mRcafmR", "Rook", "along a rank or file. It may also slide"},
    {"[x:chess]\nmobilityRegion = -d4-e5", "Rook", "any square but d4, e4, d5 or e5."},
    {"[x:monster]\nmovesPerTurnBlack = 0", "Turns", "As Black, you never move."},
    {"[x:chess]\ndescription = Mine. All mine", "About", "Mine. All mine"},
    {"[x:chess]\nnMoveRule = 21", "Move limit", "after 21 moves by each player"},
    {"[x:chess]\nnFoldRule = 22", "Repetition", "for the 22nd time"},
    {"[x:chess]\nflagPiece = nq\nflagRegionWhite = a* c3", "Goal",
     "As White, you win by bringing a knight or a queen to the a-file or c3."},
    {"[x:chess]\nknight = n:lfNbsC", "Knight",
     "two squares forward and one to the left; or by a leap of one square back and three to either "
     "side"},
    {"[x:chess]\nrook = r:gRcF3", "Rook",
     "to land just beyond it. It also captures up to three squares diagonally."},
};

START_TEST(the_words_follow_the_settings)
{
    vc_variant *variant = defined_variant(facts[_i].definition, NULL);
    vc_rulebook *book = rulebook_of(variant, NULL);
    const char *text = text_titled(book, facts[_i].title);
    ck_assert_msg(facts[_i].text ? text && strstr(text, facts[_i].text) : !text, "%s, %s: %s",
                  facts[_i].definition, facts[_i].title, text ? text : "nothing");
    vc_rulebook_free(book);
    vc_variant_free(variant);
}
END_TEST

START_TEST(the_short_form_has_only_the_differences)
{
    vc_variant *chess = new_variant("chess");
    vc_variant *variant =
        defined_variant("[x:chess]\ncastling = false\nbishop = b:B2\nstalemateValue = loss\n"
                        "insufficientMaterial = never",
                        NULL);
    vc_rulebook *book = rulebook_of(variant, chess), *same = rulebook_of(chess, chess);
    ck_assert_int_eq(vc_rulebook_count(same), 0);
    ck_assert_int_eq(vc_rulebook_count(book), 3);
    ck_assert_int_eq(vc_rulebook_topic(book, 0), VC_TOPIC_WINNING);
    ck_assert_str_eq(vc_rulebook_text(book, 1), "It moves up to two squares diagonally.");
    ck_assert_str_eq(vc_rulebook_text(book, 2),
                     "This game has no draw by insufficient material or castling.");
    ck_assert_ptr_null(vc_rulebook_text(book, 3));
    ck_assert_int_eq(vc_rulebook_topic(book, -1), VC_ERROR_ARGUMENT);
    vc_rulebook_free(same);
    vc_rulebook_free(book);
    vc_variant_free(variant);
    vc_variant_free(chess);
}
END_TEST

START_TEST(a_rulebook_survives_any_failed_allocation)
{
    struct counting_allocator counter;
    counting_allocator_init(&counter, 0);
    vc_variant *variant = defined_variant("[x:losalamos]", &counter.allocator),
               *base = new_variant("chess");
    long live = counter.live;
    vc_rulebook *book = NULL;
    for (long n = 1; !book; n++) {
        counter.fail_at = counter.calls + n;
        vc_status status = vc_rulebook_new(variant, base, &book, NULL);
        EXPECT(book ? counter.calls < counter.fail_at
                    : status == VC_ERROR_MEMORY && counter.live == live,
               "at %ld", n);
    }
    vc_variant_free(variant);
    vc_rulebook_free(book);
    vc_variant_free(base);
    ck_assert_int_eq(counter.live, 0);
}
END_TEST

static const struct {
    const char *variant, *fen, *moves, *text;
} statuses[] = {
    {"chess", NULL, "e4 f5 Qh5", "Black to move. Black is in check."},
    {"chess", NULL, "f3 e5 g4 Qh4", "Black wins: White is checkmated."},
    {"misere", NULL, "f3 e5 g4 Qh4", "White wins: White is checkmated."},
    {"atomic", NULL, "Nf3 a6 Ng5 a5 Nxf7", "White wins: Black's king was blown up."},
    {"chess", "7k/5Q2/8/8/8/8/8/K7 b - - 0 1", "", "Draw: Black is stalemated."},
};

START_TEST(a_game_says_how_it_stands)
{
    char text[100];
    vc_game *game = new_game(statuses[_i].variant, statuses[_i].fen);
    play_moves(game, statuses[_i].moves);
    ck_assert_int_eq(vc_game_status_text(game, text, sizeof text), (int)strlen(statuses[_i].text));
    ck_assert_str_eq(text, statuses[_i].text);
    vc_game_free(game);
}
END_TEST

START_TEST(a_side_is_not_blamed_for_the_others_piece)
{
    char text[100];
    vc_variant *variant =
        defined_variant("[x]\ncentaur = h\nwazir = g\nstartFen = 8/8/8/8/8/8/g7/H7 w\n"
                        "extinctionValue = loss\nextinctionPieceTypesWhite = h\n"
                        "extinctionPieceTypesBlack = *",
                        NULL);
    vc_game *game;
    MUST(vc_game_new(variant, 0, &game, &error));
    play_moves(game, "Hxa2");
    vc_game_status_text(game, text, sizeof text);
    ck_assert_str_eq(text, "White wins: too few pieces are left.");
    vc_game_free(game);
    vc_variant_free(variant);
}
END_TEST

START_TEST(a_team_wins_together)
{
    char text[100];
    vc_game *game = new_game("fourhanded17", NULL);
    MUST(vc_game_declare(game, VC_REASON_RESIGNATION, 2, &error));
    vc_game_status_text(game, text, sizeof text);
    ck_assert_str_eq(text, "West and East win: South and North resigned.");
    vc_game_free(game);
}
END_TEST

void add_word_tests(Suite *suite) {
    TCase *tests = add_case(suite, "words");
    tcase_add_test(tests, every_game_has_words_and_no_betza);
    tcase_add_loop_test(tests, the_words_follow_the_settings, 0, LENGTH(facts));
    tcase_add_test(tests, the_short_form_has_only_the_differences);
    tcase_add_test(tests, a_rulebook_survives_any_failed_allocation);
    tcase_add_loop_test(tests, a_game_says_how_it_stands, 0, LENGTH(statuses));
    tcase_add_test(tests, a_side_is_not_blamed_for_the_others_piece);
    tcase_add_test(tests, a_team_wins_together);
}
