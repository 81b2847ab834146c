#include "solve/roots.h"

#include "base/random.h"

enum { GAMES = 1000, PLIES = 120, MOVES = 2000000 }; // the last keeps a wide game quick

void vci_play_at_random(const struct job *job, const struct roots *roots, struct examiner *examiner,
                        visitor *visit, void *context) {
    const struct board *board = examiner->board;
    struct visit at = {0};
    uint64_t seed = 0;
    int64_t moves = 0;
    for (int game = 0; game < GAMES && roots->count > 0; game++) {
        if (!roots->set_up(roots->context, (size_t)(random_next(&seed) % roots->count), examiner))
            continue;
        for (int ply = 0; ply < PLIES; ply++) {
            if (at.number >= VISITS || moves > MOVES)
                return;
            if (vci_probe(job->tables, job->field, examiner->position) != DTM_NONE)
                break;
            int count = vci_list_moves(examiner, 0);
            at.move_count = vci_judge_end(examiner, count) == DTM_NONE ? count : 0;
            vc_move move = at.move_count ? examiner->moves[random_below(&seed, count)] : VC_NO_MOVE;
            moves += count;
            board->store(examiner->position, &at.layout);
            visit(context, examiner, &at);
            at.number++;
            if (move == VC_NO_MOVE)
                break;
            board->load(examiner->position, job->field->tables, &at.layout);
            board->make(examiner->position, move, examiner_undo(examiner, 0));
        }
    }
}
