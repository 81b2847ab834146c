// What must hold of anything that a reader has accepted.
#include "samples.h"

enum { PLIES = 4, TEXT = 1 << 18 };

static void require_alike(const vc_game *game, vc_game *other) {
    uint64_t keys[2];
    REQUIRE(vc_game_key(game, &keys[0]) == VC_OK && vc_game_key(other, &keys[1]) == VC_OK);
    REQUIRE(keys[0] == keys[1]);
    REQUIRE(vc_game_legal_moves(game, NULL, 0) == vc_game_legal_moves(other, NULL, 0));
    vc_game_free(other);
}

static bool has_sfen(const vc_game *game) {
    return vc_variant_get(vc_game_variant(game), VC_VARIANT_HAS_SFEN);
}

static void check_fen(const vc_game *game, int32_t (*write)(const vc_game *, char *, int32_t)) {
    static char fen[TEXT];
    vc_game *fresh;
    vc_outcome outcome = {.size = sizeof outcome};
    REQUIRE(vc_game_outcome(game, &outcome) == VC_OK);
    // A FEN has no record of the passes that end a game.
    if (outcome.reason == VC_REASON_PASSES || outcome.reason == VC_REASON_BIKJANG)
        return;
    REQUIRE(write(game, fen, TEXT) < TEXT);
    REQUIRE(vc_game_from_fen(vc_game_variant(game), fen, &fresh, NULL) == VC_OK);
    require_alike(game, fresh);
}

void check_save(const vc_game *game) {
    struct blob bytes = saved_game(game);
    vc_game *restored;
    REQUIRE(vc_game_restore(NULL, bytes.data, bytes.size, &restored, NULL) == VC_OK);
    require_same_bytes(bytes, saved_game(restored));
    require_alike(game, restored);
}

void check_network(const vc_network *network) {
    struct blob bytes = saved_network(network);
    vc_network *loaded;
    REQUIRE(vc_network_load(NULL, bytes.data, bytes.size, &loaded, NULL) == VC_OK);
    require_same_bytes(bytes, saved_network(loaded));
    vc_network_free(loaded);
}

void check_record(const vc_record *record) {
    static vc_catalog *catalog;
    catalog = catalog ? catalog : sample_catalog();
    char *first = pgn_of(record);
    vc_reader *reader;
    vc_record *again;
    vc_game *game;
    REQUIRE(vc_record_game(record, vc_record_end(record), &game, NULL) == VC_OK);
    REQUIRE(vc_reader_from_memory(catalog, first, strlen(first), &reader, NULL) == VC_OK);
    REQUIRE(vc_reader_set_variant(reader, variant_for(0)) == VC_OK);
    REQUIRE(vc_reader_next(reader, &again, NULL) == 1);
    char *second = pgn_of(again);
    REQUIRE(strcmp(first, second) == 0);
    free(second);
    free(first);
    vc_game_free(game);
    vc_record_free(again);
    vc_reader_free(reader);
}

// Only a pass has no effects.
static bool is_legal_move(const vc_game *game, vc_move move) {
    bool is_pass = move != VC_PASS && vc_move_path(vc_game_variant(game), move, NULL, 0) == 0;
    return vc_game_move_effects(game, move, NULL, 0) >= (is_pass ? 0 : 1);
}

// Built-in networks are left to the other targets, since finding one takes longer than the search.
void check_search(const vc_game *game, const vc_network *network) {
    static vc_searcher *searcher;
    searcher = searcher ? searcher : quick_searcher();
    vc_searcher_set(searcher, VC_SEARCH_NETWORKS, network != NULL, NULL);
    vc_searcher_set_network(searcher, network, NULL);
    vc_search_result result = {.size = sizeof result};
    int32_t score;
    vc_status status = vc_searcher_run(searcher, game, &result, NULL);
    REQUIRE(status == VC_ERROR_GAME_OVER || is_legal_move(game, result.move));
    REQUIRE(!network || vc_searcher_evaluate(searcher, game, &score, NULL) == VC_OK);
}

bool play_at_random(vc_game *game, uint64_t *seed) {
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
    int last = has_sfen(game) ? VC_NOTATION_USI : VC_NOTATION_UCI_960;
    for (int notation = VC_NOTATION_UCI; notation <= last; notation++) {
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
    check_search(game, NULL);
    int plies = 0;
    do {
        check_fen(game, vc_game_fen);
        // An SFEN has no count of checks.
        if (has_sfen(game) && !vc_variant_get(vc_game_variant(game), VC_VARIANT_CHECKS_TO_WIN))
            check_fen(game, vc_game_sfen);
    } while (plies++ < PLIES && play_at_random(game, &seed));
    if (seed >> 60 == 1) // restoring builds a variant, which is slow
        check_save(game);
}
