#include "protocol/position.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/game_text.h"
#include "game/play.h"
#include "protocol/drawing.h"
#include "protocol/moves.h"
#include "protocol/words.h"

// NOLINTBEGIN(readability-non-const-parameter): commands have one type, and some cut their words

// GUIs ask for a shuffled game by its plain name and a switch.
static const vc_variant *variant_in_play(struct session *session) {
    const struct rules *rules = session->variant->rules;
    if (!session->is_chess960 || !rules->castling.enabled || rules->castling.shuffled)
        return session->variant;
    char name[MAX_NAME + sizeof "960"];
    struct text text = text_over(name, sizeof name);
    vci_text_format(&text, "%s960", rules->name);
    vci_text_finish(&text);
    if (!session->shuffled)
        vci_has_memory(session, vci_variant_new(&session->catalog, name, &session->shuffled,
                                                NULL) != VC_ERROR_MEMORY);
    return session->shuffled ? session->shuffled : session->variant;
}

vc_game *vci_start_game(struct session *session, const char *fen) {
    const vc_variant *variant = variant_in_play(session);
    vc_error error;
    vc_game *game = NULL;
    vci_succeeds(session,
                 fen ? vci_game_from_fen(variant, fen, &game, &error)
                     : vci_game_from_start(variant, variant->rules->default_start, &game, &error),
                 &error);
    return game;
}

void vci_adopt_game(struct session *session, vc_game *game) {
    vci_game_free(session->game);
    session->game = game;
    session->banned.count = 0;
}

bool vci_choose_variant(struct session *session, const char *name) {
    vc_error error;
    vc_variant *chosen;
    if (!vci_succeeds(session, vci_variant_new(&session->catalog, name, &chosen, &error), &error))
        return false;
    const struct dialect *dialect = session->dialect;
    if (dialect->can_express && !dialect->can_express(chosen->rules)) {
        vci_remark(session, "%s cannot be played through %s", chosen->rules->name,
                   dialect->greeting);
        vci_variant_release(chosen);
        return false;
    }
    vci_variant_release(session->variant);
    vci_variant_release(session->shuffled);
    session->variant = chosen;
    session->shuffled = NULL;
    session->is_prepared = false;
    vci_search_clear(&session->searcher->search);
    vc_game *game = vci_start_game(session, NULL);
    if (vci_has_memory(session, game))
        vci_adopt_game(session, game);
    return game;
}

static bool loads(struct session *session, const char *name) {
    vc_variant *variant = NULL;
    vc_status status = vci_variant_new(&session->catalog, name, &variant, NULL);
    vci_variant_release(variant);
    vci_has_memory(session, status != VC_ERROR_MEMORY);
    return status == VC_OK;
}

static bool has_rules(struct session *session, const char *name,
                      bool (*is_wanted)(const struct rules *rules)) {
    struct rules *rules = NULL;
    vc_status status = vci_catalog_rules(&session->catalog, name, &rules, NULL);
    bool has_them = status == VC_OK && is_wanted(rules);
    vci_release(session_allocator(session), rules);
    vci_has_memory(session, status != VC_ERROR_MEMORY);
    return has_them;
}

void vci_list_variants(struct session *session, bool (*is_wanted)(const struct rules *rules),
                       void (*visit)(struct session *session, const char *name)) {
    const vc_catalog *catalog = &session->catalog;
    for (int i = 0; i < vci_catalog_count(catalog); i++) {
        struct listing listing = vci_catalog_listing(catalog, i);
        bool is_built_in = listing.line == 0;
        if ((!is_wanted || has_rules(session, listing.name, is_wanted)) &&
            (is_built_in || loads(session, listing.name)))
            visit(session, listing.name);
    }
}

vc_status vci_play_read_move(vc_game *game, vc_move move, vc_error *error) {
    return move == VC_PASS ? vci_game_pass(game, error) : vci_game_push(game, move, error);
}

static bool play_moves(struct session *session, vc_game *game, char *words) {
    vc_error error;
    vc_move move;
    for (const char *word; (word = vci_next_word(&words));)
        if (vci_read_spelt_move(session, game, word, &move, &error) != VC_OK ||
            vci_play_read_move(game, move, &error) != VC_OK) {
            vci_remark(session, "the position is unchanged: %s", error.message);
            return false;
        }
    return true;
}

void vci_set_position(struct session *session, char *words) {
    const char *kind = vci_next_word(&words), *fen = vci_words_until(&words, "moves");
    bool is_usual = is_word(kind, "startpos") && !*fen;
    if (!is_usual && !is_word(kind, "fen") && !is_word(kind, "sfen")) {
        vci_remark(session, "usage: position startpos|fen FEN [moves MOVE...]");
        return;
    }
    vc_game *game = vci_start_game(session, is_usual ? NULL : fen);
    if (game && play_moves(session, game, words))
        vci_adopt_game(session, game);
    else
        vci_game_free(game);
}

void vci_draw_position(struct session *session, char *words) {
    (void)words;
    char *board;
    vci_has_memory(session, vci_draw_board(session->game, &board) == VC_OK);
    for (const char *line = board, *end; line && (end = strchr(line, '\n')); line = end + 1)
        vci_answer(session, "%.*s", (int)(end - line), line);
    vci_release(session_allocator(session), board);
    vci_answer_part(session, "Fen: ");
    vci_answer_written(session, vci_game_write_fen, session->game);
    vci_answer_end(session);
}

void vci_judge_position(struct session *session, char *words) {
    (void)words;
    vc_error error;
    int32_t score;
    vc_status status = vci_searcher_evaluate(session->searcher, session->game, &score, &error);
    if (vci_succeeds(session, status, &error))
        vci_remark(session, "evaluation %c%d.%02d for the side to move", score < 0 ? '-' : '+',
                   abs(score) / 100, abs(score) % 100);
}

// NOLINTEND(readability-non-const-parameter)
