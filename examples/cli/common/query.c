#include "common/query.h"

#include <stdlib.h>
#include <string.h>

#include "common/words.h"
#include "terminal/output.h"

struct label square_label(const vc_variant *variant, vc_square square) {
    struct label label;
    require(vc_variant_square_name(variant, square, label.text, sizeof label.text), NULL);
    return label;
}

struct label move_label(const vc_game *game, vc_move move, int32_t notation) {
    struct label label = {"--"};
    if (move == VC_PASS)
        return label;
    if (notation == VC_NOTATION_SAN && parts_of(game, move).kind == VC_KIND_EVENT)
        notation = VC_NOTATION_UCI; // an event has only that form
    require(
        notation == VC_NOTATION_SAN
            ? vc_game_move_text(game, move, notation, label.text, sizeof label.text)
            : vc_move_text(vc_game_variant(game), move, notation, label.text, sizeof label.text),
        NULL);
    return label;
}

struct label move_number_label(const vc_game *game) {
    struct label label;
    snprintf(label.text, sizeof label.text, "%d%s", vc_game_move_number(game),
             vc_game_turn(game) == 0 ? "." : "...");
    return label;
}

struct label score_label(int32_t score, int32_t mate) {
    struct label label;
    if (mate)
        snprintf(label.text, sizeof label.text, "#%d", mate);
    else
        snprintf(label.text, sizeof label.text, "%+.2f", score / 100.0);
    return label;
}

struct label reason_label(int32_t reason) {
    struct label label;
    snprintf(label.text, sizeof label.text, "%s", vc_reason_name(reason));
    for (char *hyphen; (hyphen = strchr(label.text, '-'));)
        *hyphen = ' ';
    return label;
}

const char *piece_name(const vc_variant *variant, vc_piece piece) {
    return piece == VC_WALL ? vc_variant_wall_name(variant)
                            : vc_variant_piece_name(variant, VC_PIECE_TYPE(piece));
}

const char *title_of(const vc_variant *variant) {
    const char *title = vc_variant_title(variant);
    return same_text(title, "Standard") ? "Chess" : title;
}

struct label team_label(const vc_variant *variant, int32_t team) {
    struct label label = {""};
    int length = 0;
    for (int seat = 0; seat < vc_variant_get(variant, VC_VARIANT_SEATS); seat++)
        if (vc_variant_seat_team(variant, seat) == team)
            length += snprintf(label.text + length, sizeof label.text - (size_t)length, "%s%.30s",
                               length ? " and " : "", vc_variant_seat_name(variant, seat));
    return label;
}

char *game_text(const vc_game *game, int32_t (*write)(const vc_game *, char *, int32_t)) {
    int32_t capacity = require(write(game, NULL, 0), NULL) + 1;
    char *text = allocate((size_t)capacity, 1);
    require(write(game, text, capacity), NULL);
    return text;
}

static struct move_list list_moves(const vc_game *game,
                                   int32_t (*list)(const vc_game *, vc_move *, int32_t)) {
    int count = require(list(game, NULL, 0), NULL);
    vc_move *moves = allocate((size_t)count, sizeof *moves);
    require(list(game, moves, count), NULL);
    return (struct move_list){moves, count};
}

struct ranked_move {
    int64_t rank;
    vc_move move;
};

static int compare_ranks(const void *left, const void *right) {
    const struct ranked_move *a = left, *b = right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->move > b->move) - (a->move < b->move);
}

// Files first, as their names sort, and no square last.
static int64_t square_rank(const vc_game *game, vc_square square) {
    int files = game_property(game, VC_VARIANT_FILES);
    return square == VC_NO_SQUARE ? 0xfff : square % files << 6 | square / files;
}

static int64_t move_rank(const vc_game *game, vc_move move) {
    vc_move_parts parts = parts_of(game, move);
    int64_t rank = square_rank(game, parts.from) << 8 | parts.drop;
    rank = (rank << 12 | square_rank(game, parts.to)) << 8 | parts.promotion;
    return parts.wall == VC_NO_SQUARE ? rank << 12 : rank << 12 | square_rank(game, parts.wall);
}

struct move_list legal_moves(const vc_game *game) {
    struct move_list list = list_moves(game, vc_game_legal_moves);
    struct ranked_move *ranked = allocate((size_t)list.count, sizeof *ranked);
    for (int i = 0; i < list.count; i++)
        ranked[i] = (struct ranked_move){move_rank(game, list.moves[i]), list.moves[i]};
    qsort(ranked, (size_t)list.count, sizeof *ranked, compare_ranks);
    for (int i = 0; i < list.count; i++)
        list.moves[i] = ranked[i].move;
    free(ranked);
    return list;
}

struct move_list history_of(const vc_game *game) {
    return list_moves(game, vc_game_history);
}

int ply_count(const vc_game *game) {
    return require(vc_game_history(game, NULL, 0), NULL);
}

vc_move_parts parts_of(const vc_game *game, vc_move move) {
    vc_move_parts parts = {.size = sizeof parts};
    require(vc_move_split(vc_game_variant(game), move, &parts), NULL);
    return parts;
}

vc_outcome outcome_of(const vc_game *game) {
    vc_outcome outcome = {.size = sizeof outcome};
    require(vc_game_outcome(game, &outcome), NULL);
    return outcome;
}

vc_game *copy_game(const vc_game *game) {
    vc_error error;
    vc_game *copy;
    require(vc_game_copy(game, &copy, &error), &error);
    return copy;
}

vc_game *rewound_copy(const vc_game *game) {
    vc_game *copy = copy_game(game);
    vc_game_retract(copy, NULL);
    for (int plies = ply_count(copy); plies > 0; plies--)
        require(vc_game_undo(copy, NULL), NULL);
    return copy;
}

int32_t team_to_move(const vc_game *game) {
    return vc_variant_seat_team(vc_game_variant(game), vc_game_turn(game));
}

int32_t game_property(const vc_game *game, int32_t key) {
    return vc_variant_get(vc_game_variant(game), key);
}
