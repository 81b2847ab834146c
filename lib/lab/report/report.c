#include "lab/report/report.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "game/game_text.h"
#include "game/lint.h"
#include "game/outcome.h"
#include "lab/report/games.h"
#include "lab/report/measures.h"
#include "present/words.h"
#include "search/searcher.h"
#include "solve/solve.h"

// The shares of the time by which each stage must end. What one leaves goes to the next.
#define SOLVED_BY 0.15
#define LONE_PIECES_BY 0.25
#define FIRST_MOVES_SHARE 0.05
#define SELF_PLAY_SHARE 0.7 // of the rest

enum {
    SOLVER_MEMORY = 512,
    LEAST_NODES = 500,
    MOST_NODES = 20000,
    WANTED_PLIES = 50000,
    STEP = 100000
};

struct timed_job {
    struct job job;
    struct schedule *schedule;
    double deadline;
};

static int32_t mind_the_time(void *user, const char *table, double share) {
    (void)table;
    (void)share;
    struct timed_job *timed = user;
    tell_host(timed->schedule);
    return is_past(timed->schedule, timed->deadline);
}

// A job that is too large or too slow is no failure.
static vc_status excuse(vc_status status, vc_error *error) {
    return status == VC_ERROR_MEMORY ? vci_fail_memory(error) : VC_OK;
}

static int compare_first_moves(const void *one, const void *other) {
    const struct first_move *a = one, *b = other;
    int rank_a = sign_of(a->mate) * (MAX_DISTANCE - abs(a->mate)),
        rank_b = sign_of(b->mate) * (MAX_DISTANCE - abs(b->mate));
    if (rank_a != rank_b)
        return rank_b - rank_a;
    return a->score != b->score ? b->score - a->score : strcmp(a->san, b->san);
}

static vc_status name_move(const vc_game *game, vc_move move, struct first_move *first) {
    struct text text = text_over(first->san, sizeof first->san);
    vc_status status = vci_game_write_san(game, move, &text);
    vci_text_finish(&text);
    return status;
}

static vc_status rank_solved_moves(struct study *study, const struct job *job, vc_game *game) {
    struct first_move best[MAX_FIRST_MOVES + 1];
    const vc_move *moves;
    int kept = 0, count = vci_game_list_moves(game, &moves);
    for (int i = 0; i < count; i++) {
        vc_solution next = {0};
        vc_move move = moves[i];
        vc_status status = name_move(game, move, &best[kept]);
        if (status == VC_OK && (status = vci_game_push(game, move, NULL)) == VC_OK) {
            status = vci_find_solution(job, game->position, &next, NULL, NO_LINE, NULL);
            next.value *= game_turn(game) == study->first_seat ? 1 : -1;
            vci_game_pop(game);
        }
        if (status < 0 || vci_game_list_moves(game, &moves) < 0)
            return VC_ERROR_MEMORY;
        best[kept].score = 0;
        best[kept].mate = next.value * (next.plies + 2) / 2;
        qsort(best, (size_t)kept + 1, sizeof *best, compare_first_moves);
        kept = min_int(kept + 1, MAX_FIRST_MOVES);
    }
    memcpy(study->first_moves, best, (size_t)kept * sizeof *best);
    study->first_move_count = kept;
    return min_int(count, VC_OK);
}

static vc_status solve_start(struct study *study, struct timed_job *timed, vc_game *game,
                             vc_error *error) {
    vc_solution solution;
    timed->schedule->stage = "solving the game";
    timed->deadline = SOLVED_BY;
    vc_status status = vci_solve_position(&timed->job, game->position, NULL);
    if (status == VC_OK)
        status = min_int(
            VC_OK, vci_find_solution(&timed->job, game->position, &solution, NULL, NO_LINE, NULL));
    if (status != VC_OK)
        return excuse(status, error);
    study->is_solved = true;
    study->forced_value = solution.value;
    study->forced_moves = (solution.plies + 1) / 2;
    return excuse(rank_solved_moves(study, &timed->job, game), error);
}

static vc_status solve_lone_piece(struct study *study, struct job *job, int king, int seat,
                                  int type) {
    const vc_variant *variant = study->variant;
    struct men men = {0};
    vci_add_man(&men, make_piece(0, king), 0);
    vci_add_man(&men, make_piece(1, king), 0);
    vci_add_man(&men, make_piece(seat, type), 0);
    for (int each = 0; each < 2 && variant->rules->traits.checks_to_win; each++)
        men.material.checks_needed[each] =
            (uint8_t)variant->field.board->checks_needed(variant->start, each);
    vc_census census;
    struct layout longest;
    vc_status status = vci_solve_material(job, &men.material, NULL);
    if (status == VC_OK)
        status = vci_take_census(job, &men.material, seat, &census, &longest, NULL);
    if (status != VC_OK)
        return status;
    struct piece_study *piece = &study->pieces[type];
    piece->lone = LONE_SOLVED;
    piece->lone_seat = seat;
    piece->lone_wins =
        (double)census.wins / fmax(1, (double)(census.wins + census.draws + census.losses));
    piece->lone_longest = census.longest_win;
    return VC_OK;
}

// From the last type down, so that a pawn finds its promotions solved.
static vc_status solve_lone_pieces(struct study *study, struct timed_job *timed,
                                   const type_set *in_play, vc_error *error) {
    const struct rules *rules = study->variant->rules;
    int king = rules_king(rules);
    if (!king || !has_type(in_play[0] & in_play[1], king) || rules->has_hands ||
        rules->traits.counts_turns)
        return VC_OK;
    timed->schedule->stage = "solving endings";
    timed->deadline = LONE_PIECES_BY;
    atomic_store(&timed->job.is_stopped, false);
    vc_status status = VC_OK;
    for (int type = rules->type_count; type > 0 && status == VC_OK; type--) {
        if (type == king || !study->pieces[type].is_in_play)
            continue;
        study->pieces[type].lone = LONE_UNFINISHED;
        if (!is_past(timed->schedule, timed->deadline))
            status = excuse(
                solve_lone_piece(study, &timed->job, king, !has_type(in_play[0], type), type),
                error);
    }
    return status;
}

static vc_status use_solver(struct study *study, struct schedule *schedule, vc_game *game,
                            const type_set *in_play, vc_error *error) {
    const vc_variant *variant = study->variant;
    struct timed_job timed = {.schedule = schedule};
    vci_job_init(&timed.job, &variant->field, variant->start, &variant->allocator);
    timed.job.threads = schedule->threads;
    timed.job.memory = SOLVER_MEMORY;
    timed.job.on_progress = mind_the_time;
    timed.job.user = &timed;
    vc_status status = solve_start(study, &timed, game, error);
    if (status == VC_OK)
        status = solve_lone_pieces(study, &timed, in_play, error);
    vci_tablebase_release(timed.job.tables);
    return status;
}

static vc_status note_first_moves(struct study *study, const vc_searcher *searcher,
                                  const vc_game *game) {
    vc_status status = VC_OK;
    study->first_move_count = min_int(MAX_FIRST_MOVES, vci_search_line_count(&searcher->search));
    for (int line = study->first_move_count; line-- > 0 && status == VC_OK;) {
        vc_search_result result = vci_search_result(&searcher->search, line);
        study->first_moves[line] = (struct first_move){.score = result.score, .mate = result.mate};
        study->first_move_depth = result.depth;
        study->forced_value = sign_of(result.mate);
        study->forced_moves = abs(result.mate);
        status = name_move(game, result.move, &study->first_moves[line]);
    }
    qsort(study->first_moves, (size_t)study->first_move_count, sizeof *study->first_moves,
          compare_first_moves);
    return status;
}

// The search also shows how fast this game is searched here, and so how long a move may take.
static vc_status search_start(struct study *study, struct schedule *schedule, const vc_game *game,
                              vc_error *error) {
    vc_searcher *searcher;
    vc_status status = vci_searcher_new(&study->variant->allocator, &searcher, error);
    if (status != VC_OK)
        return status;
    schedule->stage = "searching the start";
    vci_searcher_set(searcher, VC_SEARCH_NETWORKS, 0);
    vci_searcher_set(searcher, VC_SEARCH_LINES, MAX_FIRST_MOVES);
    vci_searcher_set(searcher, VC_SEARCH_TIME,
                     1 + (int64_t)(FIRST_MOVES_SHARE * (double)schedule->length / 1000));
    status = vci_searcher_start(searcher, game, error);
    while (status == VC_OK && vci_searcher_step(searcher, STEP)) {
        tell_host(schedule);
        if (is_past(schedule, 1))
            vci_searcher_stop(searcher);
    }
    if (status == VC_OK) {
        vc_search_result result = vci_search_result(&searcher->search, 0);
        double nodes_left = (double)result.nodes / (double)(result.microseconds + 1) *
                            schedule->threads * (1 - share_gone(schedule)) *
                            (double)schedule->length;
        study->nodes = (int64_t)fmin(MOST_NODES, fmax(LEAST_NODES, nodes_left * SELF_PLAY_SHARE /
                                                                       WANTED_PLIES)) /
                       100 * 100;
        if (!study->is_solved && note_first_moves(study, searcher, game) != VC_OK)
            status = vci_fail_memory(error);
    }
    vci_searcher_free(searcher);
    return status;
}

static void note_pieces(struct study *study, type_set *in_play) {
    const vc_variant *variant = study->variant;
    const struct rules *rules = variant->rules;
    struct layout start;
    variant->field.board->store(variant->start, &start);
    study->first_seat = start.turn;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        in_play[seat] = vci_types_in_play(rules, &start, seat);
        for (int type = 1; type <= rules->type_count; type++) {
            study->pieces[type].is_in_play |= has_type(in_play[seat], type);
            study->pieces[type].is_at_start |=
                variant->field.board->count_on_board(variant->start, seat, type) > 0;
        }
    }
}

static vc_status run_stages(struct study *study, struct schedule *schedule, vc_game *game,
                            vc_error *error) {
    type_set in_play[MAX_SEATS] = {0};
    note_pieces(study, in_play);
    int doubts = study->variant->rules->line
                     ? vci_lint_variant(study->variant, study->doubts, MAX_DOUBTS)
                     : 0;
    study->doubt_count = clamp_int(doubts, 0, MAX_DOUBTS);
    vc_status status = doubts < 0 ? vci_fail_memory(error) : vci_game_check_playable(game, error);
    if (status == VC_OK && study->variant->rules->seat_count == 2)
        status = use_solver(study, schedule, game, in_play, error);
    if (status == VC_OK)
        status = search_start(study, schedule, game, error);
    double gone = share_gone(schedule);
    if (status == VC_OK)
        status = vci_play_self(study, schedule, gone + (1 - gone) * SELF_PLAY_SHARE, error);
    if (status == VC_OK)
        status = vci_play_unequal(study, schedule, 1, error);
    study->seconds = share_gone(schedule) * (double)schedule->length / 1e6;
    return status == VC_OK ? vci_take_measures(study, error) : status;
}

vc_status vci_report_run(vc_report *report, vc_report_callback callback, void *user,
                         vc_error *error) {
    const vc_variant *variant = report->variant;
    struct schedule schedule = {vci_microseconds(),     1000 * report->time,  (int)report->threads,
                                (uint64_t)report->seed, .callback = callback, .user = user};
    struct study *study = vci_allocate_zeroed(&variant->allocator, 1, sizeof *study);
    if (!study)
        return vci_fail_memory(error);
    study->variant = variant;
    vc_game *game = NULL;
    vc_status status = vci_game_from_start(variant, variant->rules->default_start, &game, error);
    if (status == VC_OK)
        status = run_stages(study, &schedule, game, error);
    vci_game_free(game);
    vci_study_free(status == VC_OK ? report->study : study);
    report->study = status == VC_OK ? study : report->study;
    return status;
}

void vci_study_free(struct study *study) {
    if (!study)
        return;
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        vci_game_free(study->samples[kind]);
    vci_release(&study->variant->allocator, study->games);
    vci_release(&study->variant->allocator, study);
}
