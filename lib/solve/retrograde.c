// Retrograde analysis, in rounds. Round n takes the positions whose distance is n, and finds those
// that they settle one move earlier.
//
// The rules list moves only forward, so the first pass notes which squares each piece ever goes
// between, and a round tries those moves backward. That finds every predecessor, and some false
// ones. So nothing is counted down, as is usual: a win is confirmed by the rules, and a position
// that may be lost watches one move that is not yet known to lose, as a SAT solver watches a
// literal. Only when that move fails are its moves listed again.
//
// A round writes only distances above its own, and reads only those up to it as final. So threads
// need no locks, and their number changes no result.
#include "solve/retrograde.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "solve/lookahead.h"

enum { CHUNK = 256, CHUNKS_A_JOB = 64 };

static size_t chunk_count(const struct solving *solving) {
    return (solving->indexing->size + CHUNK - 1) / CHUNK;
}

static uint8_t watch_at(const struct solving *solving, size_t index) {
    return atomic_load_explicit(&solving->watches[index], memory_order_relaxed);
}

static void set_watch(struct solving *solving, size_t index, uint8_t watch) {
    atomic_store_explicit(&solving->watches[index], watch, memory_order_relaxed);
}

static void make_due(struct solving *solving, size_t index, int round) {
    _Atomic uint64_t *due = &solving->due[index / CHUNK];
    uint64_t bit = (uint64_t)1 << (round & 63);
    if (!(atomic_load_explicit(due, memory_order_relaxed) & bit))
        atomic_fetch_or_explicit(due, bit, memory_order_relaxed);
}

static void record(struct solving *solving, size_t index, struct outlook outlook) {
    set_entry(solving->table, index, outlook.best);
    set_watch(solving, index, outlook.watch);
    if (outlook.watch == WATCH_RESTLESS) {
        make_due(solving, index, solving->round + 1);
        atomic_store_explicit(&solving->has_restless, true, memory_order_relaxed);
    }
    if (dtm_is_decisive(outlook.best)) {
        make_due(solving, index, dtm_plies(outlook.best));
        extend_horizon(solving, dtm_plies(outlook.best));
    }
}

static void begin_entry(struct worker *worker, size_t index) {
    struct solving *solving = worker->solving;
    struct outlook outlook = {DTM_NONE, WATCH_NOTHING};
    if (vci_set_up_index(&worker->examiner, solving->indexing, index)) {
        int count = vci_list_moves(&worker->examiner, 0);
        outlook = (struct outlook){vci_judge_end(&worker->examiner, count), WATCH_OVER};
        if (outlook.best == DTM_NONE)
            outlook = vci_look_ahead(worker, count);
    }
    record(solving, index, outlook);
}

// `men` may have a move to a position that is lost.
static void try_win(struct worker *worker, const struct men *men, size_t index, int slot, int to) {
    struct solving *solving = worker->solving;
    struct examiner *examiner = &worker->examiner;
    dtm win = dtm_of(VALUE_WIN, solving->round + 1), entry = entry_at(solving->table, index);
    if ((entry != DTM_DRAW && (dtm_value(entry) != VALUE_WIN || entry <= win)) ||
        watch_at(solving, index) >= WATCH_OVER)
        return;
    vci_set_up(examiner, men);
    vc_move move = make_move(men->squares[slot], to, FORM_PLAIN, 0);
    bool is_sure = !(solving->doubtful_slots >> slot & 1) &&
                   examiner->board->is_legal(examiner->position, move);
    if (is_sure || vci_look_ahead(worker, vci_list_moves(examiner, 0)).best == win)
        record(solving, index, (struct outlook){win, WATCH_NOTHING});
}

// The move that `men` watched may have turned out to lose.
static void try_loss(struct worker *worker, const struct men *men, size_t index) {
    struct solving *solving = worker->solving;
    vci_set_up(&worker->examiner, men);
    int count = vci_list_moves(&worker->examiner, 0);
    struct outlook outlook = {DTM_DRAW, vci_find_watch(worker, count)};
    if (outlook.watch == WATCH_NOTHING)
        outlook = vci_look_ahead(worker, count);
    // Another thread may be finding that it wins, so a draw is not written.
    if (outlook.best == DTM_DRAW)
        set_watch(solving, index, outlook.watch);
    else
        record(solving, index, outlook);
}

static void take_back_moves(struct worker *worker, size_t index, bool is_lost) {
    struct solving *solving = worker->solving;
    const struct indexing *indexing = solving->indexing;
    uint8_t watch = watch_of(index);
    struct men men;
    vci_men_at(indexing, index, &men);
    men.turn = !men.turn;
    for (int slot = 0; slot < men.material.count; slot++) {
        if (piece_seat(men.material.pieces[slot]) != men.turn)
            continue;
        int16_t to = men.squares[slot];
        struct one_digit quick = man_moving(indexing, &men, slot);
        for (const int16_t *from =
                 &solving->origins[solving->origins_start[slot * indexing->board_size + to]];
             *from != VC_NO_SQUARE; from++) {
            men.squares[slot] = *from;
            // Men that share a square have the entry DTM_NONE, and watch nothing.
            size_t earlier = quick.stride ? quick.rest + (size_t)quick.digits[*from] * quick.stride
                                          : index_of(indexing, men.squares, men.turn);
            if (is_lost)
                try_win(worker, &men, earlier, slot, to);
            else if (watch_at(solving, earlier) == watch &&
                     entry_at(solving->table, earlier) == DTM_DRAW)
                try_loss(worker, &men, earlier);
        }
        men.squares[slot] = to;
    }
}

static void revisit(struct worker *worker, size_t index) {
    struct men men;
    vci_men_at(worker->solving->indexing, index, &men);
    vci_set_up(&worker->examiner, &men);
    record(worker->solving, index, vci_look_ahead(worker, vci_list_moves(&worker->examiner, 0)));
}

// Returns the number of entries that it has dealt with.
static size_t work_on_chunk(struct worker *worker, size_t chunk) {
    struct solving *solving = worker->solving;
    size_t first = chunk * CHUNK, done = 0;
    size_t end = first + CHUNK < solving->indexing->size ? first + CHUNK : solving->indexing->size;
    int round = solving->round;
    for (size_t index = first; round < 0 && index < end; index++, done++)
        begin_entry(worker, index);
    if (round < 0 ||
        !(atomic_load_explicit(&solving->due[chunk], memory_order_relaxed) >> (round & 63) & 1))
        return done;
    bool has_restless = atomic_load_explicit(&solving->has_restless, memory_order_relaxed);
    for (size_t index = first; index < end; index++) {
        dtm entry = entry_at(solving->table, index);
        if (dtm_plies(entry) == round) {
            take_back_moves(worker, index, dtm_value(entry) == VALUE_LOSS);
            done++;
        } else if (has_restless && watch_at(solving, index) == WATCH_RESTLESS &&
                   (entry == DTM_DRAW || dtm_plies(entry) > round)) {
            revisit(worker, index);
        }
    }
    return done;
}

// The first pass is about half of the work.
static void work_on_chunks(void *context, int job, int number) {
    struct worker *worker = (struct worker *)context + number;
    struct solving *solving = worker->solving;
    if (atomic_load(&solving->status) != VC_OK)
        return;
    if (number == 0)
        vci_report(solving->job, solving->table->name, (double)atomic_load(&solving->finished) / 2);
    size_t first = (size_t)job * CHUNKS_A_JOB, count = chunk_count(solving), done = 0;
    for (size_t chunk = first; chunk < first + CHUNKS_A_JOB && chunk < count; chunk++)
        done += work_on_chunk(worker, chunk);
    atomic_fetch_add(&solving->finished, done);
    if (worker->examiner.is_out_of_memory)
        give_up(solving, VC_ERROR_MEMORY);
    if (job_is_stopped(solving->job))
        give_up(solving, VC_ERROR_STATE);
}

static void run_round(const struct solving *solving, struct worker *workers, int count) {
    vci_run_jobs(work_on_chunks, workers, (int)(chunk_count(solving) / CHUNKS_A_JOB + 1), count);
}

// The first pass saw only one position of those that a symmetry or an order of twins makes alike.
static bool may_shift(const struct solving *solving, int slot, int to, int from) {
    const struct indexing *indexing = solving->indexing;
    const struct rules *rules = solving->job->field->rules;
    for (uint64_t rest = indexing->symmetries & BOARD_SYMMETRIES; rest;) {
        int symmetry = pop_lowest_bit(&rest);
        int image_to = vci_map_square(rules, symmetry, to),
            image_from = vci_map_square(rules, symmetry, from);
        for (int twin = 0; twin < indexing->material.count; twin++)
            if (indexing->material.pieces[twin] == indexing->material.pieces[slot] &&
                atomic_load_explicit(shift_at(solving, twin, image_to, image_from),
                                     memory_order_relaxed))
                return true;
    }
    return false;
}

static bool list_origins(struct solving *solving) {
    int size = solving->indexing->board_size;
    size_t count = 0, capacity = 0;
    for (int list = 0; list < solving->indexing->material.count * size; list++) {
        solving->origins_start[list] = (uint32_t)count;
        if (!vci_reserve(solving->job->allocator, &solving->origins, &capacity,
                         count + (size_t)size + 1, sizeof(int16_t)))
            return false;
        for (int from = 0; from < size; from++)
            if (may_shift(solving, list / size, list % size, from))
                solving->origins[count++] = (int16_t)from;
        solving->origins[count++] = VC_NO_SQUARE;
    }
    return true;
}

static void run_rounds(struct solving *solving, struct worker *workers, int count) {
    run_round(solving, workers, count);
    if (atomic_load(&solving->status) == VC_OK && !list_origins(solving))
        give_up(solving, VC_ERROR_MEMORY);
    while (atomic_load(&solving->status) == VC_OK &&
           ++solving->round <= atomic_load(&solving->horizon)) {
        run_round(solving, workers, count);
        if (atomic_load(&solving->horizon) > MAX_DISTANCE)
            give_up(solving, VC_ERROR_LIMIT);
    }
}

// Those whose moves may open them to capture en passant; or all, where mechanics act on moves.
static unsigned find_doubtful_slots(const struct examiner *examiner,
                                    const struct material *material) {
    const struct rules *rules = examiner->field->rules;
    unsigned slots = examiner->trusts_plain_moves ? 0 : UINT8_MAX;
    for (int slot = 0; slot < material->count; slot++) {
        const struct piece_type *type = &rules->types[piece_type(material->pieces[slot])];
        int enemy = !piece_seat(material->pieces[slot]);
        bool passes = false, has_captor = false;
        for (int i = 0; i < type->step_count; i++)
            passes |= type->steps[i].flags & STEP_PASSES;
        for (int other = 0; other < material->count; other++)
            has_captor |=
                piece_seat(material->pieces[other]) == enemy &&
                has_type(rules->seats[enemy].en_passant_types, piece_type(material->pieces[other]));
        slots |= (unsigned)(passes && has_captor) << slot;
    }
    return slots;
}

static bool allocate_work(struct solving *solving) {
    const vc_allocator *allocator = solving->job->allocator;
    size_t size = solving->indexing->size + 1, squares = (size_t)solving->indexing->board_size;
    size_t lists = solving->indexing->material.count * squares + 1;
    solving->table->entries = vci_allocate(allocator, size, sizeof(dtm));
    solving->watches = vci_allocate(allocator, size, WORK_BYTES);
    solving->due = vci_allocate_zeroed(allocator, chunk_count(solving) + 1, sizeof(uint64_t));
    solving->has_shift = vci_allocate_zeroed(allocator, lists, squares);
    solving->origins_start = vci_allocate(allocator, lists, sizeof(uint32_t));
    return solving->table->entries && solving->watches && solving->due && solving->has_shift &&
           solving->origins_start;
}

static void release_work(struct solving *solving) {
    const vc_allocator *allocator = solving->job->allocator;
    vci_release(allocator, (void *)solving->watches);
    vci_release(allocator, (void *)solving->due);
    vci_release(allocator, (void *)solving->has_shift);
    vci_release(allocator, solving->origins);
    vci_release(allocator, solving->origins_start);
}

vc_status vci_retrograde(struct job *job, struct tablebase *table, struct material *missing,
                         vc_error *error) {
    struct solving solving = {job, table, &table->indexing, .round = -1, .horizon = -1};
    int count = (size_t)job->threads * CHUNKS_A_JOB < chunk_count(&solving) ? (int)job->threads : 1;
    struct worker *workers = vci_allocate_zeroed(job->allocator, (size_t)count, sizeof *workers);
    bool has_memory = allocate_work(&solving) && workers;
    for (int i = 0; workers && i < count; i++) {
        workers[i].solving = &solving;
        has_memory &=
            vci_examiner_init(&workers[i].examiner, job->field, job->holes, job->allocator);
    }
    if (has_memory) {
        solving.doubtful_slots =
            find_doubtful_slots(&workers[0].examiner, &table->indexing.material);
        run_rounds(&solving, workers, count);
    }
    for (int i = 0; workers && i < count; i++)
        vci_examiner_release(&workers[i].examiner);
    vci_release(job->allocator, workers);
    release_work(&solving);

    *missing = solving.missing;
    vc_status status = has_memory ? atomic_load(&solving.status) : VC_ERROR_MEMORY;
    if (status == VC_ERROR_LIMIT)
        return vci_fail(error, status, "%s has a win of over %d plies", table->name, MAX_DISTANCE);
    return status == VC_ERROR_MEMORY  ? vci_fail_memory(error)
           : status == VC_ERROR_STATE ? vci_fail_stopped(error)
                                      : status;
}
