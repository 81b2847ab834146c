#include "fuzz.h"

enum { PLIES = 6, NODES = 60, TEXT = 1 << 18 };

void fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: %s does not hold\n", file, line, condition);
    abort();
}

const vc_variant *variant_for(uint8_t choice) {
    static const char *const names[] = {"chess",   "chess960",   "3check",       "centari",
                                        "anarch",  "missoum5",   "missoum12",    "missoum27",
                                        "merels3", "checkers5",  "fourhanded17", "shogi",
                                        "xiangqi", "crazyhouse", "giveaway",     "kingofthehill"};
    static vc_variant *variants[sizeof names / sizeof *names];
    size_t index = choice % (sizeof names / sizeof *names);
    if (!variants[index])
        REQUIRE(vc_variant_new(names[index], &variants[index], NULL) == VC_OK);
    return variants[index];
}

char *text_of(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    return memcpy(text, data, size);
}

bool succeeded(int32_t status, const vc_error *error) {
    REQUIRE(status >= 0 || (error->status == status && error->message[0]));
    return status >= 0;
}

static void require_alike(const vc_game *game, vc_game *other) {
    uint64_t keys[2];
    REQUIRE(vc_game_key(game, &keys[0]) == VC_OK && vc_game_key(other, &keys[1]) == VC_OK);
    REQUIRE(keys[0] == keys[1]);
    REQUIRE(vc_game_legal_moves(game, NULL, 0) == vc_game_legal_moves(other, NULL, 0));
    vc_game_free(other);
}

static void check_fen(const vc_game *game) {
    static char fen[TEXT];
    vc_game *fresh;
    REQUIRE(vc_game_fen(game, fen, TEXT) < TEXT);
    REQUIRE(vc_game_from_fen(vc_game_variant(game), fen, &fresh, NULL) == VC_OK);
    require_alike(game, fresh);
}

static void check_save(const vc_game *game) {
    int32_t length = vc_game_save(game, NULL, 0);
    REQUIRE(length > 0);
    void *bytes = malloc((size_t)length);
    vc_game *restored;
    REQUIRE(vc_game_save(game, bytes, length) == length);
    REQUIRE(vc_game_restore(NULL, bytes, (size_t)length, &restored, NULL) == VC_OK);
    require_alike(game, restored);
    free(bytes);
}

static void check_search(const vc_game *game) {
    static vc_searcher *searcher;
    if (!searcher) {
        REQUIRE(vc_searcher_new(NULL, &searcher, NULL) == VC_OK);
        vc_searcher_set(searcher, VC_SEARCH_HASH, 1, NULL);
        vc_searcher_set(searcher, VC_SEARCH_NODES, NODES, NULL);
    }
    vc_search_result result = {.size = sizeof result};
    vc_status status = vc_searcher_run(searcher, game, &result, NULL);
    REQUIRE(status == VC_ERROR_GAME_OVER || vc_game_move_effects(game, result.move, NULL, 0) > 0);
}

static bool play_at_random(vc_game *game, uint64_t *seed) {
    int32_t count = vc_game_legal_moves(game, NULL, 0);
    vc_outcome outcome = {.size = sizeof outcome};
    REQUIRE(vc_game_outcome(game, &outcome) == VC_OK && (count > 0 || outcome.result));
    if (count <= 0)
        return false;
    vc_move *moves = malloc((size_t)count * sizeof *moves);
    REQUIRE(vc_game_legal_moves(game, moves, count) == count);
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    vc_move move = moves[(*seed >> 33) % (uint64_t)count];
    free(moves);
    for (int notation = VC_NOTATION_UCI; notation <= VC_NOTATION_SAN; notation++) {
        char text[40];
        vc_move parsed;
        REQUIRE(vc_game_move_text(game, move, notation, text, sizeof text) > 0);
        REQUIRE(vc_game_parse_move(game, text, &parsed, NULL) == VC_OK && parsed == move);
    }
    vc_status status = vc_game_play(game, move, NULL);
    REQUIRE(status == VC_OK || (status == VC_ERROR_GAME_OVER && outcome.result));
    return status == VC_OK;
}

void exercise(vc_game *game, uint64_t seed) {
    check_search(game);
    int plies = 0;
    do
        check_fen(game);
    while (plies++ < PLIES && play_at_random(game, &seed));
    if (seed >> 60 == 0) // restoring builds a variant, which is slow
        check_save(game);
}
