// What a person can type during a game.
#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "platform/files.h"
#include "records/pgn_append.h"
#include "records/records.h"
#include "terminal/entry.h"
#include "terminal/output.h"
#include "terminal/rulebook.h"
#include "terminal/saved.h"

enum { ADVICE_MILLISECONDS = 400 };

// The computer takes a draw when it is this far behind, or after this long with no lead.
enum { LOSING_SCORE = -150, LONG_GAME_PLIES = 40 };

static const char *seat_name(const struct table *table, int32_t seat) {
    return vc_variant_seat_name(vc_game_variant(table->game), seat);
}

static int32_t team_of(const struct table *table, int32_t seat) {
    return vc_variant_seat_team(vc_game_variant(table->game), seat);
}

// At full strength, whatever the opponent's level.
static vc_search_result take_advice(const struct table *table) {
    vc_searcher *adviser =
        new_searcher(&(struct search_settings){.movetime = ADVICE_MILLISECONDS}, 0);
    vc_search_result advice = run_search(adviser, table->game);
    vc_searcher_free(adviser);
    return advice;
}

static void list_moves(struct table *table, const char *argument) {
    vc_error error;
    vc_square square;
    if (!*argument) {
        struct move_list legal = legal_moves(table->game);
        print_moves(table->game, "Legal moves", &legal);
        free(legal.moves);
    } else if (vc_variant_parse_square(vc_game_variant(table->game), argument, &square, &error)) {
        tell("%s", error.message);
    } else {
        print_piece_moves(table, square);
    }
}

static void give_hint(struct table *table) {
    vc_search_result advice = take_advice(table);
    tell("Try %s (%s), which scores %s for you.",
         move_label(table->game, advice.move, VC_NOTATION_SAN).text,
         move_label(table->game, advice.move, VC_NOTATION_UCI).text,
         score_label(advice.score, advice.mate).text);
}

// The plies back to a person's last move, or 0 if no person has moved.
static int plies_to_take_back(const struct table *table) {
    vc_game *earlier = copy_game(table->game);
    int plies = 0;
    for (int undone = 1; !plies && vc_game_undo(earlier, NULL) == VC_OK; undone++)
        plies = is_person(table, vc_game_turn(earlier)) ? undone : 0;
    vc_game_free(earlier);
    return plies;
}

static void undo(struct table *table) {
    bool was_declared = vc_game_retract(table->game, NULL) == VC_OK;
    bool is_enough = was_declared && is_person(table, vc_game_turn(table->game));
    int plies = is_enough ? 0 : plies_to_take_back(table);
    if (!was_declared && plies == 0) {
        tell("There is no move of yours to take back.");
        return;
    }
    if (was_declared)
        tell("The game goes on.");
    while (plies-- > 0) {
        struct move_list history = history_of(table->game);
        require(vc_game_undo(table->game, NULL), NULL);
        tell("Took back %s %s.", move_number_label(table->game).text,
             move_label(table->game, history.moves[history.count - 1], VC_NOTATION_SAN).text);
        free(history.moves);
    }
    table->draw_offer = VC_NO_SEAT;
    note_change(table);
}

static void resign(struct table *table) {
    declare(table, VC_REASON_RESIGNATION, vc_game_turn(table->game));
}

static void claim(struct table *table) {
    int32_t reason = outcome_of(table->game).claimable;
    if (reason)
        declare(table, reason, VC_NO_SEAT);
    else
        tell("There is nothing to claim in this position.");
}

static bool faces_person(const struct table *table) {
    for (int seat = 0; seat < game_property(table->game, VC_VARIANT_SEATS); seat++)
        if (is_person(table, seat) && team_of(table, seat) != team_to_move(table->game))
            return true;
    return false;
}

static bool computer_takes_draw(const struct table *table) {
    vc_search_result advice = take_advice(table);
    if (advice.mate)
        return advice.mate > 0;
    return -advice.score <= (ply_count(table->game) >= LONG_GAME_PLIES ? 0 : LOSING_SCORE);
}

static void draw(struct table *table) {
    int32_t claimable = outcome_of(table->game).claimable;
    if (claimable && claimable != VC_REASON_DECLARATION) {
        claim(table);
    } else if (is_draw_on_offer(table) || (!faces_person(table) && computer_takes_draw(table))) {
        declare(table, VC_REASON_AGREEMENT, VC_NO_SEAT);
    } else if (faces_person(table)) {
        table->draw_offer = vc_game_turn(table->game);
        tell("%s offers a draw, and must still move.", seat_name(table, table->draw_offer));
    } else {
        tell("The computer declines a draw.");
    }
}

static void show_board(struct table *table) {
    show_table(table, NULL);
}

static void flip(struct table *table) {
    table->view.seat = (table->view.seat + 1) % game_property(table->game, VC_VARIANT_SEATS);
    show_table(table, NULL);
}

static void list_pieces(struct table *table) {
    const vc_variant *variant = vc_game_variant(table->game);
    tell("Symbol, name, and movement in Betza's notation:");
    for (int type = 1; type <= vc_variant_get(variant, VC_VARIANT_PIECE_TYPES); type++)
        tell("  %-3s %-18s %s", vc_variant_piece_symbol(variant, type),
             vc_variant_piece_name(variant, type), vc_variant_piece_movement(variant, type));
}

static void explain_rules(struct table *table) {
    print_rules(vc_game_variant(table->game), NULL, false);
}

// As in FEN, a capital is the first player's. 0 if no piece has the symbol.
static vc_piece piece_written(const vc_variant *variant, const char *symbol) {
    for (int type = 1; type <= vc_variant_get(variant, VC_VARIANT_PIECE_TYPES); type++)
        if (same_ignoring_case(symbol, vc_variant_piece_symbol(variant, type)))
            return VC_PIECE(!same_text(symbol, vc_variant_piece_symbol(variant, type)), type);
    return 0;
}

static void give_piece(struct table *table, const char *symbol) {
    vc_piece piece = piece_written(vc_game_variant(table->game), symbol);
    vc_error error;
    if (!piece)
        tell("Name a piece by its letter in FEN, such as 'give P' or 'give p'.");
    else if (vc_game_add_to_hand(table->game, piece, 1, &error) < 0)
        tell("%s", error.message);
    else
        note_change(table);
}

static void list_history(struct table *table) {
    struct move_list history = history_of(table->game);
    vc_game *game = rewound_copy(table->game);
    print_line(game, history.count ? "Moves:" : "No move has been played.", &history);
    vc_game_free(game);
    free(history.moves);
}

static void print_fen(struct table *table) {
    char *fen = game_text(table->game, vc_game_fen);
    puts(fen);
    free(fen);
}

static void print_record(const vc_record *record) {
    char *text = record_text(record);
    fputs(text, stdout);
    free(text);
}

static void append_record(const char *path, const vc_record *record) {
    if (has_contents(path) && !has_pgn_name(path)) {
        tell("Not written: %s exists, and is not a .pgn file.", path);
        return;
    }
    struct pgn_appender appender;
    if (appender_open(&appender, path, ""))
        appender_add(&appender, record);
    if (appender_close(&appender))
        tell("Added the game to %s.", path);
    else
        tell("Not written: %s: %s.", path, appender.fault);
}

static bool has_events(const vc_game *game) {
    struct move_list history = history_of(game);
    bool has_any = false;
    for (int i = 0; i < history.count; i++)
        has_any |= parts_of(game, history.moves[i]).kind == VC_KIND_EVENT;
    free(history.moves);
    return has_any;
}

static void export_game(struct table *table, const char *path) {
    if (has_events(table->game)) {
        tell("PGN cannot hold pieces that were given in mid-game; 'save' can.");
        return;
    }
    struct buffer computer = {0};
    buffer_format(&computer, "variantchess, %s", strength_label(&table->settings).text);
    const char *names[2] = {computer.text, computer.text};
    for (int seat = 0; seat < game_property(table->game, VC_VARIANT_SEATS); seat++)
        if (is_person(table, seat))
            names[team_of(table, seat)] = "?";
    vc_record *record = record_of(table->game, "Casual game", names);
    if (*path)
        append_record(path, record);
    else
        print_record(record);
    vc_record_free(record);
    free(computer.text);
}

static void save(struct table *table, const char *argument) {
    const char *path = *argument ? argument : table->save_path;
    if (!path) {
        tell("Name a file: save FILE");
        return;
    }
    if (!save_table(table, path))
        return;
    tell("Saved. Go on later with: variantchess play --resume %s", path);
    if (*argument && !table->saves_itself) {
        free(table->save_path);
        table->save_path = copy_text(argument);
    }
}

static void change_level(struct table *table, const char *argument) {
    vc_error error;
    int32_t level;
    if (*argument && vc_level_parse(argument, &level, &error) < 0) {
        tell("%s", error.message);
        return;
    }
    if (*argument) {
        set_search_setting(&table->settings, "level", argument);
        set_searcher(table->computer, VC_SEARCH_LEVEL, level);
        set_searcher(table->computer, VC_SEARCH_ELO, 0);
    }
    tell("The computer plays at %s.", strength_label(&table->settings).text);
}

static void quit(struct table *table) {
    table->is_leaving = !table->save_path || !table->is_unsaved;
    if (!table->is_leaving)
        tell("The game has changed since it was saved: 'save', or 'quit' again.");
    table->is_unsaved = false;
}

static void print_help(struct table *table);

// Each has one of the two functions.
static const struct phrase {
    const char *name, *argument, *help;
    void (*plain)(struct table *table);
    void (*with_argument)(struct table *table, const char *argument);
    bool needs_live_game;
} phrases[] = {
    {"moves", "[SQUARE]", "list the legal moves, or show one piece's", NULL, list_moves, true},
    {"hint", "", "suggest a move", give_hint, NULL, true},
    {"undo", "", "take back your last move, or a resignation", undo, NULL, false},
    {"draw", "", "offer, accept or claim a draw", draw, NULL, true},
    {"claim", "", "claim a draw by rule, or shogi's entering-king win", claim, NULL, true},
    {"resign", "", "give up", resign, NULL, true},
    {"board", "", "draw the board again", show_board, NULL, false},
    {"flip", "", "turn the board to the next seat", flip, NULL, false},
    {"rules", "", "explain the game", explain_rules, NULL, false},
    {"pieces", "", "explain the letters on the board", list_pieces, NULL, false},
    {"give", "PIECE", "add to a hand, as a partner does in bughouse", NULL, give_piece, false},
    {"history", "", "list the moves so far", list_history, NULL, false},
    {"fen", "", "print the position", print_fen, NULL, false},
    {"pgn", "[FILE]", "print the game, or add it to a file", NULL, export_game, false},
    {"save", "[FILE]", "save the game, for --resume", NULL, save, false},
    {"level", "[LEVEL]", "beginner, intermediate, hard, or 1 to 20", NULL, change_level, false},
    {"help", "", "print this list", print_help, NULL, false},
    {"quit", "", "leave", quit, NULL, false},
};

static void print_help(struct table *table) {
    struct move_list legal = legal_moves(table->game);
    if (legal.count > 0)
        tell("Type a move, such as %s or %s; the square of a piece, to see its moves; or:",
             move_label(table->game, legal.moves[0], VC_NOTATION_SAN).text,
             move_label(table->game, legal.moves[0], VC_NOTATION_UCI).text);
    if (game_property(table->game, VC_VARIANT_HAS_PASSES))
        tell("  %-17s%s", "pass", "move nothing, when the rules allow it");
    for (const struct phrase *phrase = phrases; phrase < phrases + COUNT_OF(phrases); phrase++)
        tell("  %s %-*s%s", phrase->name, 16 - (int)strlen(phrase->name), phrase->argument,
             phrase->help);
    free(legal.moves);
}

static const struct phrase *find_phrase(const char *name) {
    name = same_text(name, "?") ? "help" : same_ignoring_case(name, "exit") ? "quit" : name;
    for (int i = 0; i < COUNT_OF(phrases); i++)
        if (same_ignoring_case(name, phrases[i].name))
            return &phrases[i];
    return NULL;
}

// No shell has seen the argument, so `~/` is ours to expand.
static void call_with_argument(struct table *table, const struct phrase *phrase, const char *text) {
    const char *home = starts_with(text, "~/") ? getenv("HOME") : NULL;
    struct buffer argument = {0};
    buffer_format(&argument, "%s%s", home ? home : "", home ? text + 1 : text);
    phrase->with_argument(table, argument.text);
    free(argument.text);
}

void answer(struct table *table, const char *line) {
    char *words = copy_text(line), *cursor = words;
    const char *first = next_word(&cursor), *rest = trim(cursor);
    const struct phrase *phrase = find_phrase(first);
    if (!first || phrase)
        *table->first_part.text = '\0';
    if (first && is_finished(table) && (!phrase || phrase->needs_live_game))
        tell("The game is over. You may 'undo', keep it with 'pgn FILE', or 'quit'.");
    else if (first && !phrase)
        enter_move(table, line);
    else if (phrase && phrase->with_argument)
        call_with_argument(table, phrase, rest);
    else if (phrase && *rest)
        tell("Type '%s' alone.", phrase->name);
    else if (phrase)
        phrase->plain(table);
    free(words);
}
