#include "rules/placement.h"

#include <string.h>

#include "base/error.h"

size_t vci_pasted_space_length(const char *text) {
    static const char spaces[][4] = {"\xc2\xa0",     "\xe2\x80\x82", "\xe2\x80\x83",
                                     "\xe2\x80\x89", "\xe2\x80\x8b", "\xe2\x80\xaf",
                                     "\xe3\x80\x80", "\xef\xbb\xbf"};
    for (int i = 0; i < COUNT_OF(spaces); i++)
        if (!strncmp(text, spaces[i], strlen(spaces[i])))
            return strlen(spaces[i]);
    return 0;
}

int vci_type_of_letter(const struct rules *rules, char letter, bool is_promoted) {
    for (int type = 1; type <= rules->type_count; type++) {
        const char *symbol = rules->types[type].symbol;
        if ((symbol[0] == '+') == is_promoted && symbol[is_promoted] == letter)
            return type;
    }
    for (int type = 1; letter && !is_promoted && type <= rules->type_count; type++)
        if (rules->types[type].alias == letter)
            return type;
    return 0;
}

size_t vci_read_piece(const struct rules *rules, const char *text, int *piece) {
    const char *at = text;
    int seat = 0;
    if (rules->seat_count > 2) {
        while (seat < rules->seat_count && rules->seats[seat].letter != *at)
            seat++;
        if (seat == rules->seat_count)
            return 0;
        at++;
    }
    bool is_promoted = *at == '+';
    char letter = at[is_promoted];
    if (rules->seat_count == 2) {
        seat = is_lower(letter);
        letter = to_upper(letter);
    }
    int type = vci_type_of_letter(rules, letter, is_promoted);
    if (!type)
        return 0;
    at += is_promoted + 1;
    bool was_pawn = *at == '~';
    *piece =
        make_piece(seat, type) | (was_pawn && rules->marks_promoted_pawns ? PIECE_WAS_PAWN : 0);
    return (size_t)(at - text) + was_pawn;
}

void vci_write_piece(const struct rules *rules, int piece, struct text *text) {
    int seat = piece_seat(piece);
    if (piece == WALL) {
        text_add_char(text, '*');
        return;
    }
    if (rules->seat_count > 2)
        text_add_char(text, rules->seats[seat].letter);
    for (const char *at = rules->types[piece_type(piece)].symbol; *at; at++)
        text_add_char(text, rules->seat_count == 2 && seat == 1 ? to_lower(*at) : *at);
    if (piece & PIECE_WAS_PAWN)
        text_add_char(text, '~');
}

static bool ends_rank(const char *at) {
    return !*at || *at == '/' || *at == '[' || *at == ';' || blank_length(at);
}

static vc_status refuse_piece(const struct rules *rules, const char *at, int rank,
                              vc_error *error) {
    if (*at == '*')
        return vci_fail(
            error, VC_ERROR_FEN,
            "'*' on rank %d is a hole, and %s has none; define a game with holes = true", rank + 1,
            rules->name);
    size_t length = 1;
    if ((*at == '+' || rules->seat_count > 2) && is_letter(at[1]))
        length = 2;
    while (((unsigned char)at[length] & 0xc0) == 0x80)
        length++;
    return vci_fail(error, VC_ERROR_FEN, "'%s' on rank %d is not a piece of %s",
                    vci_excerpt(at, length).text, rank + 1, rules->name);
}

static vc_status read_rank(const struct rules *rules, const char **cursor, int rank,
                           uint8_t *pieces, vc_error *error) {
    int file = 0;
    while (!ends_rank(*cursor) && file <= MAX_SQUARES) {
        int64_t run;
        int piece = NO_PIECE;
        size_t used = vci_read_digits(*cursor, 4, &run);
        if (used == 0 && (used = vci_read_piece(rules, *cursor, &piece)) > 0)
            run = 1;
        if (**cursor == '*' && rules->wall_limit) {
            piece = WALL;
            used = run = 1;
        }
        if (run == 0)
            return refuse_piece(rules, *cursor, rank, error);
        if (file < rules->files)
            pieces[rules_square(rules, file, rank)] = (uint8_t)piece;
        file += (int)run;
        *cursor += used;
    }
    if (file != rules->files)
        return vci_fail(error, VC_ERROR_FEN, "rank %d has %d square%s, but %s has %d files",
                        rank + 1, file, file == 1 ? "" : "s", rules->name, rules->files);
    return VC_OK;
}

vc_status vci_read_placement(const struct rules *rules, const char **cursor, uint8_t *pieces,
                             vc_error *error) {
    int ranks = 1;
    for (const char *at = *cursor; *at == '/' || !ends_rank(at); at++)
        ranks += *at == '/' && ranks <= MAX_SQUARES;
    // Some sites write the hands as one more rank.
    if (ranks != rules->ranks && !(rules->has_hands && ranks == rules->ranks + 1))
        return vci_fail(error, VC_ERROR_FEN, "the board has %d rank%s, but %s has %d", ranks,
                        ranks == 1 ? "" : "s", rules->name, rules->ranks);
    memset(pieces, NO_PIECE, (size_t)rules_squares(rules));
    for (int rank = rules->ranks - 1; rank >= 0; rank--) {
        vc_status status = read_rank(rules, cursor, rank, pieces, error);
        if (status != VC_OK)
            return status;
        *cursor += rank > 0;
    }
    return VC_OK;
}

void vci_write_placement(const struct rules *rules, const uint8_t *pieces, struct text *text) {
    for (int rank = rules->ranks - 1; rank >= 0; rank--) {
        int run = 0;
        for (int file = 0; file < rules->files; file++) {
            int piece = pieces[rules_square(rules, file, rank)];
            run += piece == NO_PIECE;
            if (run && (piece != NO_PIECE || file == rules->files - 1)) {
                vci_text_add_number(text, run);
                run = 0;
            }
            if (piece != NO_PIECE)
                vci_write_piece(rules, piece, text);
        }
        if (rank > 0)
            text_add_char(text, '/');
    }
}
