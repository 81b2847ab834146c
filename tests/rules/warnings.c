// Definitions that load, but are probably wrong.
#include <string.h>

#include "cases.h"

#define TALL                                                                                       \
    "[x:chess]\nmaxRank = 10\nstartFen = rnbqkbnr/pppppppp/8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq\n"

static const struct {
    const char *text, *words;
    int line;
} mistakes[] = {
    {TALL "doubleStepRegionBlack = *9", "White's pawn promotes on its rank 8 of 10", 2},
    {TALL "promotionRegionWhite = *10", "Black's pawn has no double step", 3},
    {"[x:chess]\n\ndoubleStepRegionBlack = *6", "Black's pawn has no double step", 3},
    {"[x:gardner]\npromotionRegionWhite = *8", "White's pawn never promotes", 2},
    {"[x:chess]\ncustomPiece1 = n:N(2,5)", "White wins at once with N", 2},
    {"[x:chess]\nnMoveRule = 9\nflagRegionWhite = a3", "White wins at once", 3},
    {"[x:chess]\ncastling = false\nknightBlack = n:(8,1)", "Black's knight cannot move", 3},
    {"[x:chess]\nflagPiece = k\nflagRegionWhite = e1", "over before it starts (flag)", 3},
    {"[x:kingofthehill]\nstartFen = k7/8/8/8/4K3/8/8/8 b", "over before it starts", 2},
    {"[y:chess]\npromotionRegionWhite = *7\n[x:y]", "promotes on its rank 7", 2},
    {"[y:chess]\npromotionRegionWhite = *8\ndoubleStep = false\n[x:y]\nmaxRank = 9\n"
     "startFen = k7/8/8/8/8/8/8/P7/K7 w",
     "promotes on its rank 8 of 9", 5},
};

START_TEST(mistake_gets_one_warning_at_its_key)
{
    vc_variant *variant = defined_variant(mistakes[_i].text, "x");
    vc_error warning;
    ck_assert_int_eq(vc_variant_warnings(variant, NULL, 0), 1);
    ck_assert_int_eq(vc_variant_warnings(variant, &warning, 1), 1);
    ck_assert_msg(strstr(warning.message, mistakes[_i].words), "%s", warning.message);
    ck_assert_int_eq(warning.line, mistakes[_i].line);
    vc_variant_free(variant);
}
END_TEST

START_TEST(built_in_games_get_none)
{
    vc_catalog *catalog = catalog_of("");
    for (int32_t index = 0; index < vc_catalog_count(catalog); index++) {
        vc_variant *variant = new_variant(vc_catalog_name(catalog, index));
        vc_error warning;
        EXPECT(vc_variant_warnings(variant, &warning, 1) == 0, "%s: %s", vc_variant_name(variant),
               warning.message);
        vc_variant_free(variant);
    }
    vc_catalog_free(catalog);
}
END_TEST

void add_warning_tests(Suite *suite) {
    TCase *tests = add_case(suite, "warnings");
    tcase_add_loop_test(tests, mistake_gets_one_warning_at_its_key, 0, LENGTH(mistakes));
    tcase_add_test(tests, built_in_games_get_none);
}
