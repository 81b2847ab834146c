// Mechanics mixed at random. Each mixture is refused with the line to blame, or keeps the
// properties that every game has. VC_TEST_MIXTURES asks for more of them, and prints each.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"

enum { MIXTURES = 80, MOST_RULES = 4 };
enum { PLIES = 80, WALLED_PLIES = 8 }; // with walls, a position may have thousands of moves

#define COMMONERS                                                                                  \
    "commoner = k\ncastlingKingPiece = k\nextinctionValue = loss\nextinctionPieceTypes = k\n"

static const char *const armies[] = {
    "",
    "",
    COMMONERS,
    COMMONERS "extinctionPseudoRoyal = true\n",
    "startFen = r1k1kb1r/pppppppp/2*5/8/5*2/8/PPPPPPPP/RNBQKBNR w KQ - 0 1\n",
    "maxFile = 6\nmaxRank = 6\nstartFen = rnqkbr/pppppp/6/6/PPPPPP/RNQKBR w\npromotionRegionWhite "
    "= *6\ndoubleStepRegionBlack = *5\ncastling = false\n",
    "maxFile = 12\nmaxRank = 12\nstartFen = "
    "r1nbqk2bn1r/pppppppppppp/12/12/12/12/12/12/12/12/PPPPPPPPPPPP/R1NBQK2BN1R w "
    "KQkq\npromotionRegionWhite = *12\ndoubleStepRegionBlack = *11\n",
};

static const char *const rules[] = {
    "pieceDrops = true\ncapturesToHand = true",
    "gating = true\nseirawanGating = true",
    "blastOnCapture = true",
    "petrifyOnCaptureTypes = qn",
    "mutuallyImmuneTypes = pq",
    "wallingRule = past",
    "wallingRule = duck",
    "flipEnclosedPieces = ataxx",
    "mustCapture = true",
    "mustCaptureBlack = true",
    "checking = false",
    "checkCounting = true",
    "checkCountingWhite = true",
    "pass = true",
    "makpongRule = true",
    "oppositeCastling = true",
    "shuffle = castling",
    "flagPiece = n\nflagRegion = c4-d4\nflagAfterCapturing = q",
    "connectN = 4\nconnectPieceTypes = nbrq",
    "extinctionValueBlack = loss\nextinctionPieceTypesBlack = r",
    "promotionLimit = q:1 n:2\nmandatoryPawnPromotion = false",
    "anyKings = true",
    "movesPerTurn = 2",
    "movesPerTurnIncrement = 1",
    "movesPerTurnBlack = 0",
    "winWithinBlack = 25",
    "rebirth = true",
    "changeSideOnCaptureTypes = pnq",
    "flipAttackedPieces = true",
    "rifleCaptureTypes = *",
    "freezingTypes = n",
    "cylinder = true",
    "mobilityRegionRook = -c3-d5",
    "knightBlack = n:WFcD\npawnWhite = p:mfFcfW",
    "knight = n:KNADcaKcabK",
    "bishop = b:zBudW",
    "rook = r:mRcafmRdW",
    "queen = q:FyafsFafucW",
    "flagPiece = n\nflagRegion = c4-f5\nflagPieceSafeWhite = true\nflagMoveBlack = true",
    "nMoveRuleBlack = 4\nnFoldRuleWhite = 2\nrifleCaptureTypesBlack = pq",
    "promotionPieceTypes = q\npawn = p:fmWfcFfcafmF",
    "virginMoves = true\nknightWhite = n:NimD",
};

static void write_mixture(uint64_t seed, char *text, size_t capacity) {
    uint64_t state = seed * 0x9e3779b97f4a7c15U;
    int length = snprintf(text, capacity, "[mixture%d:chess]\n%s", (int)seed,
                          armies[random_index(&state, LENGTH(armies))]);
    // Each rule leads a mixture in turn, and in the first round it is alone.
    int count = seed < LENGTH(rules) ? 1 : 2 + random_index(&state, MOST_RULES - 1);
    for (int i = 0; i < count; i++)
        length +=
            snprintf(text + length, capacity - (size_t)length, "%s\n",
                     rules[i ? random_index(&state, LENGTH(rules)) : (int)(seed % LENGTH(rules))]);
}

START_TEST(mixture_is_refused_by_name_or_keeps_its_properties)
{
    char text[1024];
    write_mixture((uint64_t)_i, text, sizeof text);
    vc_catalog *catalog;
    MUST(vc_catalog_new(NULL, &catalog, &error));
    MUST(vc_catalog_define(catalog, text, strlen(text), &error));
    vc_variant *variant;
    vc_error refusal;
    const char *name = vc_catalog_name(catalog, vc_catalog_count(catalog) - 1);
    if (getenv("VC_TEST_MIXTURES")) {
        puts(text);
        fflush(stdout);
    }
    if (vc_catalog_variant(catalog, name, &variant, &refusal) == VC_OK)
        check_properties(variant, 1,
                         vc_variant_get(variant, VC_VARIANT_PLACES_WALLS) ? WALLED_PLIES : PLIES);
    else
        ck_assert_msg(refusal.line > 1, "%s is refused with: %s", text, refusal.message);
    vc_catalog_free(catalog);
}
END_TEST

void add_mixture_tests(Suite *suite) {
    const char *asked = getenv("VC_TEST_MIXTURES");
    tcase_add_loop_test(add_case(suite, "mixtures"),
                        mixture_is_refused_by_name_or_keeps_its_properties, 0,
                        asked ? (int)strtol(asked, NULL, 10) : MIXTURES);
}
