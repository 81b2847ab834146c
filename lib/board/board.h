// The one interface to both boards.
//
// `bitboard/position.h` and `grid/position.h` each define `struct position`, `struct undo`, and an
// inline `position_NAME` for every operation in `struct board`. Hot code includes one of them
// through `board/hot.h`; all other code calls through the table, where the two types are opaque.
//
// A position and an undo hold no pointers but to the variant's tables, so memcpy copies them, and
// need only the bytes that the playfield gives for them.
// A question that takes a position without `const` may try a move on it, and takes it back.
#pragma once

#include "base/cpu.h"
#include "board/journal.h"
#include "board/layout.h"
#include "board/move.h"
#include "board/ply_log.h"
#include "rules/mechanic.h"

struct position;
struct undo;
struct board_tables;

// Noisy moves capture an enemy or promote; quiet moves are the rest.
enum move_class { MOVES_NOISY = 1, MOVES_QUIET = 2, MOVES_ALL = 3 };

// In the table a move is a whole turn. The inline operations take a turn with a sequel in two
// steps.
struct board {
    unsigned abilities; // a bit for each `enum need` that it meets

    // The layout has valid pieces, castling rights and passer, and at most one king to a seat. A
    // king may be missing, and any king may be in check.
    void (*load)(struct position *position, const struct board_tables *tables,
                 const struct layout *layout);
    void (*store)(const struct position *position, struct layout *layout);

    int (*turn)(const struct position *position);
    uint64_t (*key)(const struct position *position);
    int (*quiet_plies)(const struct position *position);
    int (*checks_needed)(const struct position *position, int seat);
    int (*piece_on)(const struct position *position, int square);
    int (*count_on_board)(const struct position *position, int seat, int type);
    int (*count_in_hand)(const struct position *position, int seat, int type);
    int (*king)(const struct position *position, int seat); // or VC_NO_SQUARE
    bool (*in_check)(const struct position *position);      // the seat to move

    // Lists a seat's king, and any other royal pieces, if they are in check.
    int (*checked)(const struct position *position, int seat, int16_t *squares);

    // Lists the pieces, of any seat, whose way of capturing reaches a square, pinned or not. Kings
    // that may not face attack each other. `squares` has room for MAX_SQUARES.
    int (*attackers)(const struct position *position, int square, int16_t *squares);

    // A mechanic's ending that leaves no legal moves, or VC_REASON_NONE.
    struct verdict (*goal)(const struct position *position);

    // Whether any move would be possible, were it allowed to leave the king attacked.
    bool (*has_unsafe_move)(struct position *position);

    // Room enough for `generate`.
    int (*move_bound)(const struct position *position);
    bool (*moves_fit)(const struct position *position, int capacity); // often quicker to say
    int (*generate)(struct position *position, enum move_class wanted, vc_move *moves);
    int (*count_moves)(struct position *position);

    // The legal moves of one type that end on a square, without castling and drops. Reading SAN
    // with this is several times faster than listing every move. Needs the same room.
    int (*generate_to)(struct position *position, int type, int to, vc_move *moves);

    // Takes any 64 bits.
    bool (*is_legal)(struct position *position, vc_move move);

    // Whether a mechanic forbids a drop, or a move that its piece can make without exposing the
    // king.
    bool (*is_forbidden)(struct position *position, vc_move move, const struct inquiry *why);

    void (*make)(struct position *position, vc_move move, struct undo *undo); // the move is legal
    void (*unmake)(struct position *position, vc_move move, const struct undo *undo);

    // Of the move that has just been made. It lies in `undo` or in `room`.
    const struct journal *(*journal)(const struct position *position, vc_move move,
                                     const struct undo *undo, struct journal *room);

    // The null move: passes the turn, which ends en passant and counts as a quiet ply. Not in
    // check.
    void (*pass)(struct position *position, struct undo *undo);
    void (*unpass)(struct position *position, const struct undo *undo);

    // Two of the above in one call, for hosts that walk whole trees through the API: a call through
    // this table costs as much as a small operation. `list` returns -1 if `capacity` is under the
    // move bound. `play` takes any 64 bits, and fills in the key and turn of its entry.
    int (*list)(struct position *position, vc_move *moves, int capacity);
    bool (*play)(struct position *position, vc_move move, struct undo *undo,
                 struct ply_entry *entry);

    // Not an inline operation: counts paths of `depth` moves, at least 1. False if memory ran out.
    bool (*perft)(struct position *position, int depth, const vc_allocator *allocator,
                  uint64_t *count);
};

enum board_kind { BOARD_BITBOARD, BOARD_GRID };

// A variant's rules with the board that plays them.
struct playfield {
    const struct rules *rules;
    enum board_kind kind;
    enum cpu_level cpu;
    bool uses_pext;
    const struct board *board;
    struct board_tables *tables; // one block; it may point to the rules
    size_t position_size;        // a position needs no more alignment than malloc gives
    size_t undo_size;
    // Where a tuned generator stands in for hooks that can say why they forbid a move: the grid, to
    // ask them on. Otherwise null.
    struct playfield *grid;
};

// Chooses the fastest board that can play the rules, or with `prefer_grid` the most general, and
// builds its tables.
vc_status vci_playfield_init(struct playfield *field, const struct rules *rules, bool portable,
                             bool prefer_grid, const vc_allocator *allocator, vc_error *error);

// Takes a playfield that is all zero too, or one that could not be made.
void vci_playfield_release(struct playfield *field, const vc_allocator *allocator);

// Each board's part of making one. `rules`, `cpu` and `uses_pext` are set; they fill in `tables`
// and the sizes.
vc_status vci_bitboard_prepare(struct playfield *field, const vc_allocator *allocator,
                               vc_error *error);
vc_status vci_grid_prepare(struct playfield *field, bool prefer_wide, const vc_allocator *allocator,
                           vc_error *error);

// Whether the board, the pieces and castling are those that the bitboard's generator knows.
bool vci_is_orthodox_army(const struct rules *rules);

// Whether it can also play all of the game's mechanics together.
bool vci_bitboard_can_mix(const struct rules *rules);

// The grid's `is_forbidden`, for a position of any board.
bool vci_grid_forbids(const struct playfield *grid, const struct layout *layout, vc_move move,
                      const struct inquiry *why);

// The first piece of one of `seats`, a set, that attacks a square; or VC_NO_SQUARE.
int vci_attacker_among(const struct playfield *field, const struct position *position, int square,
                       unsigned seats);

// The first piece of the other team that attacks a seat's one king; or VC_NO_SQUARE.
int vci_king_attacker(const struct playfield *field, const struct position *position, int seat);

// The king that a seat has left in a check that its rules forbid, which makes the position invalid;
// or VC_NO_SQUARE.
int vci_king_left_in_check(const struct playfield *field, const struct position *position,
                           int seat);

// Lets each mechanic have its say on an ending.
struct verdict vci_amend_verdict(const struct playfield *field, struct position *position,
                                 struct verdict verdict);
