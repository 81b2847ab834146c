// A byte for a game, and then one for each rule that is added to it. Mutated text seldom gets two
// rules right at once, which is where mechanics meet. A mixture that is accepted must play.
#include "base/bytes.h"
#include "samples.h"

enum { MOST_RULES = 6, PLIES = 24 };

// Small, so that their pieces soon meet.
static const char *const parents[] = {
    "gardner]\n",
    "gardner]\nking = -\ncommoner = k\n",
    "chess]\nstartFen = r3k2r/pP1p2p1/2n5/4P3/1b6/5N2/P1P1Q1pP/R3K2R w KQkq -\n",
    "crazyhouse]\nstartFen = r3k2r/p2p2p1/2n5/4P3/8/5N2/P1P4P/R3K2R[BQbn] w KQkq -\n",
    "minishogi]\n",
    "minixiangqi]\n",
    "atomic]\n",
    "anarch]\n",
    "checkers5]\n",
    "clobber]\n",
    "ataxx]\n",
};

static const char *const rules[] = {
    "mustCapture = true",
    "checking = false",
    "cylinder = true",
    "anyKings = true",
    "holes = true",
    "flyingGeneral = true",
    "makpongRule = true",
    "bikjangRule = true",
    "shatarMateRule = true",
    "zugzwangMate = true",
    "checkCounting = true",
    "blastOnCapture = true",
    "blastOnCapture = true\nblastImmuneTypes = p",
    "petrifyOnCaptureTypes = nq",
    "mutuallyImmuneTypes = pn",
    "rifleCaptureTypes = nb",
    "changeSideOnCaptureTypes = nr",
    "rebirth = true",
    "freezingTypes = n",
    "flipAttackedPieces = true",
    "flipEnclosedPieces = reversi",
    "flipEnclosedPieces = ataxx",
    "movesPerTurn = 2",
    "movesPerTurnWhite = 2",
    "movesPerTurnIncrement = 1",
    "pass = true",
    "passOnStalemate = true",
    "wallingRule = arrow",
    "wallingRule = duck",
    "wallingRule = past",
    "wallingRule = edge",
    "wallingRule = static\nwallOrMove = true",
    "pieceDrops = true\ncapturesToHand = true",
    "pieceDrops = true\ntwoBoards = true",
    "freeDrops = true",
    "mustDrop = true",
    "dropLoop = true",
    "dropPromoted = true",
    "dropChecks = false",
    "dropNoDoubled = p",
    "shogiPawnDropMateIllegal = true",
    "dropOppositeColoredBishop = true",
    "sittuyinRookDrop = true",
    "enclosingDrop = ataxx",
    "enclosingDrop = top",
    "castlingDroppedPiece = true",
    "oppositeCastling = true",
    "castlingWins = Kq",
    "gating = true\nseirawanGating = true",
    "promotedPieceType = n:r",
    "pieceDemotion = true",
    "piecePromotionOnCapture = true",
    "sittuyinPromotion = true",
    "promotionLimit = q:1",
    "immobilityIllegal = true",
    "pawnTypes = pn",
    "tripleStepRegionWhite = *2",
    "knight = -\ncustomPiece1 = n:mNcaK",
    "bishop = -\ncustomPiece2 = b:gQ",
    "knight = -\ncustomPiece1 = n:KudK",
    "flagRegion = *3",
    "flagRegion = *4\nflagMove = true",
    "extinctionValue = loss\nextinctionPieceTypes = n",
    "extinctionValue = loss\nextinctionPieceTypes = kq\nextinctionPseudoRoyal = true",
    "connectN = 3",
    "connectNxN = 2",
    "collinearN = 3",
    "adjudicateFullBoard = true",
    "stalemateValue = win\nstalematePieceCount = true",
    "winWithinWhite = 9",
    "nMoveRule = 3",
    "nFoldRule = 2",
    "perpetualCheckIllegal = true",
    "chasingRule = axf",
    "moveRepetitionIllegal = true",
    "countingRule = makruk",
    "materialCounting = unweighted",
};

static void add_text(struct blob *blob, const char *text) {
    blob_add(blob, text, strlen(text));
}

static uint64_t key_of(const vc_game *game) {
    uint64_t key;
    REQUIRE(vc_game_key(game, &key) == VC_OK);
    return key;
}

// A batch numbers the moves and keeps the game by means of its own.
static void check_batch(const vc_game *game) {
    vc_batch *batch = NULL;
    vc_outcome outcome = {.size = sizeof outcome};
    int32_t action;
    REQUIRE(vc_game_outcome(game, &outcome) == VC_OK);
    REQUIRE(vc_batch_new(vc_game_variant(game), 1, 0, &batch, NULL) == VC_OK);
    REQUIRE(vc_batch_set_game(batch, 0, game, NULL) == VC_OK);
    REQUIRE(vc_batch_legal_actions(batch, NULL, 0) ==
            (outcome.result ? 0 : vc_game_legal_moves(game, NULL, 0)));
    vc_batch_random_actions(batch, &action, 1);
    REQUIRE(action < vc_batch_get(batch, VC_BATCH_ACTIONS));
    REQUIRE(vc_batch_step(batch, &action, 1, NULL) == VC_OK);
    vc_batch_free(batch);
}

static void check_words(const vc_game *game) {
    vc_rulebook *book = NULL;
    vc_status status = vc_rulebook_new(vc_game_variant(game), NULL, &book, NULL);
    REQUIRE(status == VC_ERROR_UNSUPPORTED ||
            (vc_rulebook_count(book) > 0 && vc_game_status_text(game, NULL, 0) > 0));
    vc_rulebook_free(book);
}

static void play(vc_game *game, uint64_t seed) {
    uint64_t keys[PLIES];
    int plies = 0;
    for (; plies < PLIES; plies++) {
        keys[plies] = key_of(game);
        if (!play_at_random(game, &seed))
            break;
    }
    check_batch(game);
    check_words(game);
    exercise(game, seed);
    while (vc_game_undo(game, NULL) == VC_OK) {
        int ply = vc_game_history(game, NULL, 0);
        REQUIRE(ply >= plies || key_of(game) == keys[ply]);
    }
}

// Null if it is refused. Some bytes name no rule, so that they can change only the seed.
static vc_game *game_of(const uint8_t *data, size_t size, uint64_t seed) {
    struct blob text = {0};
    add_text(&text, "[mixture:");
    add_text(&text, parents[data[0] % COUNT(parents)]);
    for (size_t i = 1; i < size && i <= MOST_RULES; i++) {
        add_text(&text, data[i] % 128 < COUNT(rules) ? rules[data[i] % 128] : "");
        add_text(&text, "\n");
    }
    vc_game *game = last_defined_game(text.data, text.size, seed);
    free(text.data);
    return game;
}

static bool run(const uint8_t *data, size_t size) {
    uint64_t seed = vci_checksum(data, size);
    vc_game *game = size ? game_of(data, size, seed) : NULL;
    if (!game)
        return false;
    play(game, seed);
    vc_game_free(game);
    return true;
}

// Each rule alone, in the first game that takes it.
static void make_seeds(seed_sink *sink) {
    for (int rule = 0; rule < COUNT(rules); rule++) {
        uint8_t bytes[] = {0, (uint8_t)rule};
        vc_game *game;
        while (!(game = game_of(bytes, sizeof bytes, 0)))
            REQUIRE(++bytes[0] < COUNT(parents));
        vc_game_free(game);
        struct blob seed = {0};
        blob_add(&seed, bytes, sizeof bytes);
        sink(seed);
    }
}

const struct target mixtures_target = {"mixtures", run, make_seeds};
