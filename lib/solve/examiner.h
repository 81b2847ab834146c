// One thread's board, for asking the rules about positions: what their moves are, where those lead,
// and whether the game is over. All that the solver knows of a game comes through here.
#pragma once

#include "solve/distance.h"
#include "solve/indexing.h"

enum { MAX_NESTING = MAX_MEN + 2 }; // of moves that are made and not taken back

struct examiner {
    const struct playfield *field;
    const struct board *board;
    const vc_allocator *allocator;
    bool trusts_plain_moves; // no mechanic adds to what they do

    struct position *position;
    struct layout layout;       // of `men`
    struct men men;             // as they were last set up
    uint8_t slots[MAX_SQUARES]; // by the squares that they stand on
    unsigned char *undos;

    vc_move *moves; // a stack of lists
    size_t capacity;
    bool is_out_of_memory; // and a list was taken to be empty
};

// Where a move has led.
enum sequel {
    SEQUEL_MEN,        // to a position that a table can have
    SEQUEL_GOAL,       // to the end of the game
    SEQUEL_EN_PASSANT, // to one that is those men but for a right to capture en passant
    SEQUEL_OTHER,      // to one with hands, walls, a mechanic's state or too many pieces
};

// False if memory is out. It is to be released either way.
bool vci_examiner_init(struct examiner *examiner, const struct playfield *field,
                       const uint8_t *holes, const vc_allocator *allocator);
void vci_examiner_release(struct examiner *examiner);

// The men are on different squares.
void vci_set_up(struct examiner *examiner, const struct men *men);

// Whether what has been set up is a valid position.
bool vci_is_valid(const struct examiner *examiner);

// False if the index stands for no valid position.
bool vci_set_up_index(struct examiner *examiner, const struct indexing *indexing, size_t index);

// Lists the legal moves in `moves`, from the place `first` on.
int vci_list_moves(struct examiner *examiner, size_t first);

// How the game has ended, where it has so many moves; or DTM_NONE. Moves and repetitions are not
// counted.
dtm vci_judge_end(const struct examiner *examiner, int move_count);

static inline struct undo *examiner_undo(const struct examiner *examiner, int nesting) {
    return (struct undo *)(examiner->undos + (size_t)nesting * examiner->field->undo_size);
}

// For a move that has just been made from `before`.
enum sequel vci_read_sequel(const struct examiner *examiner, const struct men *before, vc_move move,
                            int nesting, struct men *after);
