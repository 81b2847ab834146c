#include "solve/frontier.h"

#include "base/bits.h"
#include "base/memory.h"
#include "base/parallel.h"

enum {
    LAYOUT_WORDS = (sizeof(struct layout) + 7) / 8,
    MASK_WORDS = (LAYOUT_WORDS + 63) / 64,
    HEAD_WORDS = 2,
    STRETCHES_A_THREAD = 16,
    MOST_THREADS = 16, // more would only wait for the one that numbers the positions
};

union layout_words {
    struct layout layout;
    uint64_t words[LAYOUT_WORDS];
};

static bool make_room(struct records *records, size_t words, const vc_allocator *allocator) {
    return records->count + words <= records->capacity ||
           vci_reserve(allocator, &records->words, &records->capacity, records->count + words,
                       sizeof *records->words);
}

bool vci_copy_record(struct records *records, const uint64_t *record,
                     const vc_allocator *allocator) {
    if (!make_room(records, record_length(record), allocator))
        return false;
    memcpy(records->words + records->count, record, record_length(record) * sizeof *record);
    records->count += record_length(record);
    return true;
}

static void pack(uint64_t key, const union layout_words *layout, uint64_t *record) {
    uint64_t *mask = memset(record + HEAD_WORDS, 0, MASK_WORDS * sizeof *mask);
    uint64_t length = HEAD_WORDS + MASK_WORDS;
    for (int i = 0; i < LAYOUT_WORDS; i++) {
        if (layout->words[i]) {
            mask[i / 64] |= (uint64_t)1 << i % 64;
            record[length++] = layout->words[i];
        }
    }
    record[0] = length << 32;
    record[1] = key;
}

static void unpack(const uint64_t *record, union layout_words *layout) {
    const uint64_t *word = record + HEAD_WORDS + MASK_WORDS;
    memset(layout, 0, sizeof *layout);
    for (int part = 0; part < MASK_WORDS; part++)
        for (uint64_t mask = record[HEAD_WORDS + part]; mask;)
            layout->words[64 * part + pop_lowest_bit(&mask)] = *word++;
}

vc_status vci_record_position(const struct frontier *frontier, const struct examiner *examiner,
                              struct records *records) {
    const struct directory *directory = frontier->directory;
    union layout_words stored;
    stored.words[LAYOUT_WORDS - 1] = 0;
    examiner->board->store(examiner->position, &stored.layout);
    if (directory->symmetries != ONLY_IDENTITY &&
        !vci_survey_covers(frontier->survey, examiner->field->rules, &stored.layout))
        return STATUS_IRREGULAR;
    if (!make_room(records, HEAD_WORDS + MASK_WORDS + LAYOUT_WORDS, examiner->allocator))
        return VC_ERROR_MEMORY;
    uint64_t *record = records->words + records->count;
    uint64_t key =
        vci_directory_key(directory, examiner->field, examiner->position, &stored.layout);
    size_t number = vci_directory_find(directory, key);
    if (number < directory->count)
        *record = (uint64_t)1 << 32 | number;
    else
        pack(key, &stored, record);
    records->count += record_length(record);
    return VC_OK;
}

// A position that is over, or that a table has, gets its entry and needs no moves.
static vc_status expand_position(const struct frontier *frontier, struct examiner *examiner,
                                 const uint64_t *record, struct node *node,
                                 struct records *sequels) {
    const struct job *job = frontier->job;
    union layout_words stored;
    unpack(record, &stored);
    examiner->board->load(examiner->position, job->field->tables, &stored.layout);
    int count = vci_list_moves(examiner, 0);
    dtm entry = vci_judge_end(examiner, count);
    entry = entry != DTM_NONE ? entry : vci_probe(job->tables, job->field, examiner->position);
    count = entry == DTM_NONE ? count : 0;
    *node = (struct node){0, (uint32_t)count, entry == DTM_NONE ? DTM_DRAW : entry};
    vc_status status = examiner->is_out_of_memory ? VC_ERROR_MEMORY : VC_OK;
    for (int i = 0; i < count && status == VC_OK; i++) {
        examiner->board->make(examiner->position, examiner->moves[i], examiner_undo(examiner, 0));
        size_t start = sequels->count;
        status = vci_record_position(frontier, examiner, sequels);
        if (status == VC_OK && examiner->board->turn(examiner->position) == stored.layout.turn)
            sequels->words[start] |= MOVES_AGAIN;
        examiner->board->unmake(examiner->position, examiner->moves[i], examiner_undo(examiner, 0));
    }
    return status;
}

// It works on a copy, since stretches share cache lines.
static void expand_stretch(void *context, int index, int worker) {
    const struct frontier *frontier = context;
    struct stretch own = frontier->stretches[index];
    const uint64_t *record = own.first;
    for (int i = 0; i < own.count && own.status == VC_OK; i++, record += record_length(record))
        own.status = expand_position(frontier, &frontier->examiners[worker], record, &own.nodes[i],
                                     &own.sequels);
    frontier->stretches[index] = own;
}

int vci_expand(struct frontier *frontier, int length, struct node *nodes) {
    const struct records *records = &frontier->records;
    int count = 0;
    while (count < frontier->threads * STRETCHES_A_THREAD && frontier->at < records->count) {
        struct stretch *stretch = &frontier->stretches[count++];
        *stretch =
            (struct stretch){records->words + frontier->at, nodes, 0, stretch->sequels, VC_OK};
        stretch->sequels.count = 0;
        for (; stretch->count < length && frontier->at < records->count; stretch->count++, nodes++)
            frontier->at += record_length(records->words + frontier->at);
    }
    vci_run_jobs(expand_stretch, frontier, count, frontier->threads);
    return count;
}

bool vci_frontier_init(struct frontier *frontier, const struct job *job,
                       const struct directory *directory, const struct graph_survey *survey) {
    int threads = min_int((int)job->threads, MOST_THREADS);
    *frontier = (struct frontier){job, directory, survey, .threads = threads};
    frontier->examiners =
        vci_allocate_zeroed(job->allocator, (size_t)threads, sizeof *frontier->examiners);
    frontier->stretches = vci_allocate_zeroed(job->allocator, (size_t)threads * STRETCHES_A_THREAD,
                                              sizeof *frontier->stretches);
    bool has_memory = frontier->examiners && frontier->stretches;
    for (int i = 0; frontier->examiners && i < threads; i++)
        has_memory &=
            vci_examiner_init(&frontier->examiners[i], job->field, job->holes, job->allocator);
    return has_memory;
}

void vci_frontier_release(struct frontier *frontier, const vc_allocator *allocator) {
    for (int i = 0; frontier->examiners && i < frontier->threads; i++)
        vci_examiner_release(&frontier->examiners[i]);
    for (int i = 0; frontier->stretches && i < frontier->threads * STRETCHES_A_THREAD; i++)
        vci_release(allocator, frontier->stretches[i].sequels.words);
    vci_release(allocator, frontier->examiners);
    vci_release(allocator, frontier->stretches);
    vci_release(allocator, frontier->records.words);
}
