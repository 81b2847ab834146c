#include <stdlib.h>

#include "diagram.h"
#include "output.h"
#include "position.h"
#include "system.h"

static void print_json_move(const vc_game *game, vc_move move) {
    vc_move_parts parts = parts_of(game, move);
    fputs("{\"uci\": ", stdout);
    print_json_string(move_label(game, move, VC_NOTATION_UCI).text);
    print_json_field("san", move_label(game, move, VC_NOTATION_SAN).text);
    if (game_property(game, VC_VARIANT_HAS_SFEN))
        print_json_field("usi", move_label(game, move, VC_NOTATION_USI).text);
    print_json_field("kind", vc_move_kind_name(parts.kind));
    if (parts.emulated)
        print_json_field("emulated",
                         vc_variant_piece_symbol(vc_game_variant(game), parts.emulated));
    putchar('}');
}

static void print_json(const vc_game *game, const char *fen, const char *sfen,
                       const struct move_list *legal) {
    const vc_variant *variant = vc_game_variant(game);
    vc_outcome outcome = outcome_of(game);
    fputs("{\"variant\": ", stdout);
    print_json_string(vc_variant_name(variant));
    print_json_field("fen", fen);
    if (sfen)
        print_json_field("sfen", sfen);
    int start = vc_game_start_number(game);
    if (start >= 0)
        printf(", \"start\": %d", start);
    print_json_field("turn", vc_variant_seat_name(variant, vc_game_turn(game)));
    printf(", \"check\": %s", vc_game_checked_kings(game, NULL, 0) > 0 ? "true" : "false");
    print_json_field("result", vc_result_name(outcome.result));
    print_json_field("reason", vc_reason_name(outcome.reason));
    print_json_field("claimable", vc_reason_name(outcome.claimable));
    fputs(", \"moves\": [", stdout);
    for (int i = 0; i < legal->count; i++) {
        fputs(i ? ", " : "", stdout);
        print_json_move(game, legal->moves[i]);
    }
    puts("]}");
}

static void print_text(const vc_game *game, const char *fen, const char *sfen,
                       const struct move_list *legal) {
    print_title(game);
    putchar('\n');
    print_board(game, &(struct view){.has_colour = wants_colour()});
    putchar('\n');
    print_reserves(game);
    printf("FEN: %s\n", fen);
    if (sfen)
        printf("SFEN: %s\n", sfen);
    print_status(game);
    if (legal->count > 0)
        print_moves(game, "Legal moves", legal);
}

static int run(const struct arguments *arguments) {
    vc_game *game = open_game(arguments, 0);
    char *fen = game_text(game, vc_game_fen);
    char *sfen = game_property(game, VC_VARIANT_HAS_SFEN) ? game_text(game, vc_game_sfen) : NULL;
    struct move_list legal = legal_moves(game);
    (option_given(arguments, "json") ? print_json : print_text)(game, fen, sfen, &legal);
    free(legal.moves);
    free(sfen);
    free(fen);
    vc_game_free(game);
    return EXIT_SUCCESS;
}

static const struct option options[] = {{"json", NULL, "print one JSON object"}, {0}};

const struct command show_command = {
    .name = "show",
    .usage = "[OPTION...] [MOVE...]",
    .summary = "print the board, FEN, outcome and legal moves, after some moves",
    .options = {options, position_options, catalog_options},
    .max_words = ANY_NUMBER,
    .run = run,
};
