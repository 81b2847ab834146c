// Solvers.
#include "api/solver.h"

#include "api/values.h"
#include "base/memory.h"
#include "game/game.h"
#include "notation/fen.h"
#include "rules/stamp.h"
#include "solve/solve.h"
#include "solve/table_file.h"

enum { MOST_MEMORY = 1 << 24, MOST_THREADS = 256 };

vc_status vc_solver_new(const vc_variant *variant, vc_solver **solver, vc_error *error) {
    if (!variant || !solver)
        return vci_fail_null(error, variant ? "solver" : "variant");
    if (variant->rules->seat_count != 2)
        return vci_fail(error, VC_ERROR_VARIANT, "%s has four seats, and the solver is for two",
                        variant->rules->name);
    vc_solver *made = vci_allocate_zeroed(&variant->allocator, 1, sizeof *made);
    if (!made)
        return vci_fail_memory(error);
    made->variant = vci_variant_retain(variant);
    vci_job_init(&made->job, &variant->field, variant->start, &variant->allocator);
    *solver = made;
    return VC_OK;
}

void vc_solver_free(vc_solver *solver) {
    if (!solver)
        return;
    vc_variant *variant = solver->variant;
    vci_tablebase_release(solver->job.tables);
    vci_release(&variant->allocator, solver);
    vci_variant_release(variant);
}

static vc_status check_idle(const vc_solver *solver, vc_error *error) {
    if (!solver)
        return vci_fail(error, VC_ERROR_NULL, "the solver is null");
    return solver->is_working ? vci_fail(error, VC_ERROR_STATE, "the solver is at work") : VC_OK;
}

vc_status vc_solver_set(vc_solver *solver, int32_t key, int64_t value, vc_error *error) {
    vc_status status = check_idle(solver, error);
    if (status != VC_OK)
        return status;
    const struct keyed_setting settings[] = {
        [VC_SOLVER_THREADS] = {"the number of threads", &solver->job.threads, 1, MOST_THREADS},
        [VC_SOLVER_MEMORY] = {"the memory in MiB", &solver->job.memory, 1, MOST_MEMORY},
    };
    return vci_change_setting("solver", settings, COUNT_OF(settings), key, value, error);
}

vc_status vc_solver_on_progress(vc_solver *solver, vc_solver_callback callback, void *user) {
    if (!solver)
        return VC_ERROR_NULL;
    solver->job.on_progress = callback;
    solver->job.user = user;
    return VC_OK;
}

vc_status vc_solver_stop(vc_solver *solver) {
    if (!solver)
        return VC_ERROR_NULL;
    atomic_store(&solver->job.is_stopped, true);
    return VC_OK;
}

static struct job *begin_job(vc_solver *solver) {
    solver->is_working = true;
    solver->job.last_report = 0;
    atomic_store(&solver->job.is_stopped, false);
    return &solver->job;
}

// A copy of the game's position, for vci_release(). The game may have the same rules on another
// board than the solver's.
static vc_status copy_position(const vc_solver *solver, const vc_game *game,
                               struct position **position, vc_error *error) {
    if (!solver || !game)
        return vci_fail(error, VC_ERROR_NULL, "the %s is null", solver ? "game" : "solver");
    const struct job *job = &solver->job;
    vc_status status =
        vci_check_stamp(stamp_of(job->field->rules), game->rules, "solver", job->allocator, error);
    if (status != VC_OK)
        return status;
    if (!(*position = vci_allocate(job->allocator, 1, job->field->position_size)))
        return vci_fail_memory(error);
    struct layout layout;
    game->board->store(game->position, &layout);
    job->field->board->load(*position, job->field->tables, &layout);
    return VC_OK;
}

static int32_t find_solution(const vc_solver *solver, const vc_game *game, vc_solution *solution,
                             vc_move *moves, int32_t capacity, vc_error *error) {
    struct position *position;
    vc_status status = copy_position(solver, game, &position, error);
    if (status != VC_OK)
        return status;
    int length = vci_find_solution(&solver->job, position, solution, moves, capacity, error);
    vci_release(solver->job.allocator, position);
    return length;
}

vc_status vc_solver_probe(const vc_solver *solver, const vc_game *game, vc_solution *solution,
                          vc_error *error) {
    vc_solution ours;
    vc_status status = vci_check_record(solution, error);
    if (status == VC_OK)
        status = find_solution(solver, game, &ours, NULL, NO_LINE, error);
    return status < 0 ? status : vci_write_record(solution, &ours, sizeof ours);
}

vc_status vc_solver_solve(vc_solver *solver, const vc_game *game, vc_solution *solution,
                          vc_error *error) {
    struct position *position;
    vc_status status = check_idle(solver, error);
    if (status == VC_OK)
        status = vci_check_record(solution, error);
    if (status == VC_OK)
        status = copy_position(solver, game, &position, error);
    if (status != VC_OK)
        return status;
    status = vci_solve_position(begin_job(solver), position, error);
    solver->is_working = false;
    vci_release(solver->job.allocator, position);
    return status != VC_OK ? status : vc_solver_probe(solver, game, solution, error);
}

int32_t vc_solver_line(const vc_solver *solver, const vc_game *game, vc_move *moves,
                       int32_t capacity) {
    vc_solution solution;
    vc_status status = check_output(solver, moves, capacity);
    return status != VC_OK ? status : find_solution(solver, game, &solution, moves, capacity, NULL);
}

// Where checks are counted, each side needs as many as at the start.
static vc_status read_material(const vc_solver *solver, const char *text, int32_t turn,
                               struct material *material, vc_error *error) {
    const vc_variant *variant = solver->variant;
    vc_status status = text ? vci_check_range("the seat to move", turn, 0, 1, error)
                            : vci_fail(error, VC_ERROR_NULL, "the material is null");
    if (status == VC_OK)
        status = vci_read_material(variant->rules, text, material, error);
    for (int seat = 0; seat < 2 && status == VC_OK && variant->rules->traits.checks_to_win; seat++)
        material->checks_needed[seat] =
            (uint8_t)variant->field.board->checks_needed(variant->start, seat);
    return status;
}

vc_status vc_solver_solve_material(vc_solver *solver, const char *material, int32_t turn,
                                   vc_census *census, vc_error *error) {
    struct material pieces;
    vc_status status = check_idle(solver, error);
    if (status == VC_OK)
        status = vci_check_record(census, error);
    if (status == VC_OK)
        status = read_material(solver, material, turn, &pieces, error);
    if (status != VC_OK)
        return status;
    status = vci_solve_material(begin_job(solver), &pieces, error);
    solver->is_working = false;
    vc_census ours;
    struct layout longest;
    if (status == VC_OK)
        status = vci_take_census(&solver->job, &pieces, turn, &ours, &longest, error);
    return status != VC_OK ? status : vci_write_record(census, &ours, sizeof ours);
}

int32_t vc_solver_longest_win(const vc_solver *solver, const char *material, int32_t turn,
                              char *text, int32_t capacity) {
    struct material pieces;
    struct layout longest;
    vc_census census;
    vc_status status = check_output(solver, text, capacity);
    if (status == VC_OK)
        status = read_material(solver, material, turn, &pieces, NULL);
    if (status == VC_OK)
        status = vci_take_census(&solver->job, &pieces, turn, &census, &longest, NULL);
    if (status != VC_OK || census.longest_win < 0)
        return status != VC_OK ? status : VC_ERROR_STATE;
    struct text out = text_over(text, (size_t)capacity);
    vci_write_fen(solver->variant->rules, &longest, FEN_TO_SHOW, &out);
    return vci_text_finish(&out);
}

int32_t vc_solver_table_count(const vc_solver *solver) {
    return !solver ? VC_ERROR_NULL : solver->job.tables ? solver->job.tables->count : 0;
}

// Null for a bad index.
static const struct tablebase *table_at(const vc_solver *solver, int32_t index) {
    const struct tablebase *table = solver ? solver->job.tables : NULL;
    while (table && table->count - 1 != index)
        table = table->older;
    return table;
}

const char *vc_solver_table_name(const vc_solver *solver, int32_t index) {
    const struct tablebase *table = table_at(solver, index);
    return table ? table->name : NULL;
}

int32_t vc_solver_save_table(const vc_solver *solver, int32_t index, void *bytes,
                             int32_t capacity) {
    vc_status status = check_output(solver, bytes, capacity);
    if (status != VC_OK || !table_at(solver, index))
        return status != VC_OK ? status : VC_ERROR_ARGUMENT;
    struct text out = text_over(bytes, (size_t)capacity);
    vci_write_table(solver->variant->rules, table_at(solver, index), &out);
    return out.length < INT32_MAX ? (int32_t)out.length : VC_ERROR_LIMIT;
}

vc_status vc_solver_load_table(vc_solver *solver, const void *bytes, size_t length,
                               vc_error *error) {
    vc_status status = check_idle(solver, error);
    if (status == VC_OK && !bytes && length)
        return vci_fail_null(error, "bytes");
    return status != VC_OK ? status
                           : vci_read_table(&solver->job, bytes ? bytes : "", length, error);
}
