// Which notation a PGN game is in, where the same words could be two games.
//
// XBoard and ICCS count ten ranks from 0, and XBoard's `+` in shogi is a promotion. The moves are
// read both ways at once, until one way fails or a tag or a move shows that they are SAN.
#pragma once

#include "record/record.h"
#include "record/source.h"

#define XIANGQI_GAME_TAG "Chinese Chess"

struct dialect {
    bool is_xboard;    // how the record's moves are read; otherwise as SAN
    bool seems_xboard; // a tag or a move has said so, and only an illegal move overrules that
    vc_record *rival;  // the same tree read the other way, with moves only; null once settled
    bool rival_differs;
};

static inline bool dialect_is_san(const struct dialect *dialect) {
    return !dialect->is_xboard && !dialect->rival;
}

// The record has its game, and no moves. `prefers_xboard` breaks a tie.
vc_status vci_dialect_begin(struct dialect *dialect, const vc_record *record, bool prefers_xboard,
                            vc_error *error);
void vci_dialect_release(struct dialect *dialect);

// Reads a move at the record's cursor, which the caller then plays. The record's earlier moves may
// change.
vc_status vci_dialect_parse(struct dialect *dialect, vc_record *record, struct span word,
                            vc_move *move, vc_error *error);

// Plays a null move.
vc_status vci_dialect_pass(struct dialect *dialect, vc_record *record, vc_error *error);

// Warns if the whole game has not settled the matter, or has overruled a tag. False if memory is
// out.
bool vci_check_dialect(const struct dialect *dialect, vc_record *record, struct place place);

// Whether the tags are those of xiangqi's own programs, which write no Variant tag.
bool vci_has_xiangqi_tags(const vc_record *record);

// Gives a record with such tags its Variant tag, and renames its Red tag to White. It does neither
// if the FEN, or else the first move, suits `usual`, the variant of games with no tag. Returns
// whether it did, or a status.
int vci_adopt_xiangqi(vc_record *record, const vc_variant *usual, struct span first_move,
                      vc_error *error);

// Whether `Game "Chinese Chess"` can stand for the record's Variant tag.
bool vci_takes_game_tag(const vc_record *record);

// The Format tag that moves in a notation need; or null.
const char *vci_format_tag(const struct rules *rules, int notation);

// Whether it is a Game or Format tag that says how the record's moves were written.
bool vci_is_dialect_tag(const vc_record *record, const struct tag *tag);
