#include "solve/examiner.h"

#include "base/memory.h"
#include "mechanics/referee.h"

// A mechanic that reads a count from FEN only counts moves.
static bool has_plain_moves(const struct rules *rules) {
    for (const struct use *use = rules->uses; use->mechanic; use++)
        if ((use->mechanic->play || use->mechanic->settle) && !use->mechanic->read_count)
            return false;
    return true;
}

bool vci_examiner_init(struct examiner *examiner, const struct playfield *field,
                       const uint8_t *holes, const vc_allocator *allocator) {
    *examiner = (struct examiner){field, field->board, allocator,
                                  .trusts_plain_moves = has_plain_moves(field->rules)};
    layout_clear(&examiner->layout);
    memcpy(examiner->layout.pieces, holes, sizeof examiner->layout.pieces);
    examiner->position = vci_allocate(allocator, 1, field->position_size);
    examiner->undos = vci_allocate(allocator, MAX_NESTING, field->undo_size);
    return examiner->position && examiner->undos;
}

void vci_examiner_release(struct examiner *examiner) {
    vci_release(examiner->allocator, examiner->position);
    vci_release(examiner->allocator, examiner->undos);
    vci_release(examiner->allocator, examiner->moves);
}

void vci_set_up(struct examiner *examiner, const struct men *men) {
    struct layout *layout = &examiner->layout;
    for (int slot = 0; slot < examiner->men.material.count; slot++)
        layout->pieces[examiner->men.squares[slot]] = NO_PIECE;
    examiner->men = *men;
    for (int slot = 0; slot < men->material.count; slot++) {
        layout->pieces[men->squares[slot]] = men->material.pieces[slot];
        examiner->slots[men->squares[slot]] = (uint8_t)slot;
    }
    layout->turn = men->turn;
    layout->checks_needed[0] = men->material.checks_needed[0];
    layout->checks_needed[1] = men->material.checks_needed[1];
    examiner->board->load(examiner->position, examiner->field->tables, layout);
}

bool vci_is_valid(const struct examiner *examiner) {
    return vci_king_left_in_check(examiner->field, examiner->position, !examiner->men.turn) ==
           VC_NO_SQUARE;
}

bool vci_set_up_index(struct examiner *examiner, const struct indexing *indexing, size_t index) {
    struct men men;
    vci_men_at(indexing, index, &men);
    if (!vci_are_apart(&men) || index_of(indexing, men.squares, men.turn) != index)
        return false;
    vci_set_up(examiner, &men);
    return vci_is_valid(examiner);
}

int vci_list_moves(struct examiner *examiner, size_t first) {
    size_t needed = first + (size_t)examiner->board->move_bound(examiner->position) + 1;
    if (needed > examiner->capacity && !vci_reserve(examiner->allocator, &examiner->moves,
                                                    &examiner->capacity, needed, sizeof(vc_move))) {
        examiner->is_out_of_memory = true;
        return 0;
    }
    return examiner->board->generate(examiner->position, MOVES_ALL, examiner->moves + first);
}

static struct verdict judge_by_rule(const struct playfield *field, struct position *position) {
    struct verdict verdict = vci_judge_material(field, position);
    if (verdict.reason == VC_REASON_NONE)
        verdict = vci_judge_special(field, position, &(struct ply_log){0});
    if (verdict.reason == VC_REASON_NONE || verdict.reason == VC_REASON_COUNTING)
        return vci_judge_claim(field, position);
    return vci_can_capture_king(field, position) ? NO_VERDICT : verdict;
}

dtm vci_judge_end(const struct examiner *examiner, int move_count) {
    struct verdict verdict = move_count ? judge_by_rule(examiner->field, examiner->position)
                                        : vci_judge_board(examiner->field, examiner->position);
    return verdict.reason == VC_REASON_NONE ? DTM_NONE : dtm_of(verdict.value, 0);
}

static bool is_lifted(const struct journal *journal, int square) {
    for (int i = 0; i < journal->count; i++)
        if (journal->edits[i].from == square)
            return true;
    return false;
}

static bool apply_journal(const struct journal *journal, const struct men *before,
                          struct men *after) {
    for (int slot = 0; slot < before->material.count; slot++)
        if (!is_lifted(journal, before->squares[slot]))
            vci_add_man(after, before->material.pieces[slot], before->squares[slot]);
    for (const struct edit *edit = journal->edits; edit < journal->edits + journal->count; edit++) {
        if (edit->before == WALL || (edit->after & PIECE_WAS_PAWN))
            return false;
        if (edit->after != NO_PIECE &&
            (edit->to == VC_NO_SQUARE || !vci_add_man(after, edit->after, edit->to)))
            return false;
    }
    return true;
}

// Whether a piece has stayed itself on a move that could cross a square.
static bool may_have_passed(const struct rules *rules, const struct journal *journal) {
    const struct edit *mover = &journal->edits[0];
    return journal->count == 1 && mover->before == mover->after &&
           rules->seats[!piece_seat(mover->before)].en_passant_types;
}

enum sequel vci_read_sequel(const struct examiner *examiner, const struct men *before, vc_move move,
                            int nesting, struct men *after) {
    const struct board *board = examiner->board;
    const struct position *position = examiner->position;
    const struct rules *rules = examiner->field->rules;
    *after = (struct men){.turn = board->turn(position)};
    if (board->goal(position).reason != VC_REASON_NONE)
        return SEQUEL_GOAL;
    for (int seat = 0; seat < 2 && rules->traits.checks_to_win; seat++)
        after->material.checks_needed[seat] = (uint8_t)board->checks_needed(position, seat);
    struct journal room;
    const struct journal *journal =
        board->journal(position, move, examiner_undo(examiner, nesting), &room);
    if (!apply_journal(journal, before, after))
        return SEQUEL_OTHER;
    if (examiner->trusts_plain_moves && !may_have_passed(rules, journal))
        return SEQUEL_MEN;
    struct layout layout;
    board->store(position, &layout);
    return vci_has_state(rules, &layout) ? SEQUEL_OTHER
           : layout.en_passant_count     ? SEQUEL_EN_PASSANT
                                         : SEQUEL_MEN;
}
