// The positions are numbered as a breadth-first walk finds them, and each keeps the list of those
// that its moves lead to. Those lists, reversed, then serve the usual retrograde analysis.
//
// Threads find where a stretch of the frontier leads. One then numbers what is new, in order, so
// that the table is the same however many there are.
#include "solve/graph.h"

#include <math.h>

#include "base/error.h"
#include "base/memory.h"
#include "solve/estimate.h"
#include "solve/frontier.h"

enum {
    MOVES_A_STRETCH = 2048,
    FEW_POSITIONS = 2000, // are solved in less time than it takes to try their symmetries

    // An estimate may be many times too high, so a job that seems not to fit is tried, as far as so
    // many positions and moves. One that is over the limit by this factor gets the short trial.
    LONG_TRIAL = 5000000,
    SHORT_TRIAL = 100000,
    HOPELESS = 32,
};

struct plan {
    struct estimate estimate;
    struct graph_survey survey;
    double bytes; // by the estimate
};

struct graph {
    struct job *job;
    struct tablebase *table;
    struct frontier frontier; // the positions that are so many plies from the roots
    struct records next;      // and those that are one more
    size_t most_size;         // of positions and moves together

    struct node *nodes; // and one more, where the edges end
    size_t node_capacity, expanded;
    uint32_t *edges, *parents;
    size_t edge_count, edge_capacity;
    double bytes; // that it is known to need
};

// The number of a record's position, which joins the next frontier if it is new. -1 if memory is
// out.
static int64_t number_position(struct graph *graph, const uint64_t *record) {
    if (is_numbered(record))
        return record_number(record);
    const vc_allocator *allocator = graph->job->allocator;
    struct directory *directory = &graph->table->directory;
    size_t number = vci_directory_find(directory, record_key(record));
    if (number < directory->count)
        return (int64_t)number;
    bool is_added = vci_reserve(allocator, &graph->nodes, &graph->node_capacity, number + 2,
                                sizeof *graph->nodes) &&
                    vci_copy_record(&graph->next, record, allocator) &&
                    vci_directory_add(directory, record_key(record), allocator);
    return is_added ? (int64_t)number : -1;
}

// Gives the nodes of a stretch their edges.
static vc_status link_stretch(struct graph *graph, const struct stretch *stretch) {
    if (stretch->status != VC_OK)
        return stretch->status;
    const uint64_t *record = stretch->sequels.words;
    for (int i = 0; i < stretch->count; i++) {
        uint32_t moves = graph->nodes[graph->expanded++].open_moves;
        if (graph->edge_count > INT32_MAX ||
            !vci_reserve(graph->job->allocator, &graph->edges, &graph->edge_capacity,
                         graph->edge_count + moves + 1, sizeof *graph->edges))
            return VC_ERROR_MEMORY;
        for (; moves > 0; moves--, record += record_length(record)) {
            int64_t number = number_position(graph, record);
            if (number < 0)
                return VC_ERROR_MEMORY;
            graph->edges[graph->edge_count++] = (uint32_t)number | (*record & MOVES_AGAIN);
        }
    }
    return VC_OK;
}

static double moves_a_position(const struct graph *graph) {
    return (double)graph->edge_count / fmax(1, (double)graph->expanded);
}

// With the edges of the positions that wait, and the reversed edges, which come later.
static double bytes_needed(const struct graph *graph) {
    const struct directory *directory = &graph->table->directory;
    double edges = moves_a_position(graph) * (double)directory->count;
    return (double)directory_bytes(directory) +
           (double)graph->node_capacity * (sizeof(struct node) + sizeof(uint32_t)) +
           (fmax(edges, (double)graph->edge_capacity) + edges) * sizeof(uint32_t) +
           (double)(graph->frontier.records.capacity + graph->next.capacity) * sizeof(uint64_t);
}

static vc_status check_limits(struct graph *graph) {
    struct job *job = graph->job;
    vci_report(job, graph->table->name, (double)graph->expanded);
    graph->bytes = bytes_needed(graph);
    if (graph->bytes > vci_job_room(job) ||
        graph->table->directory.count + graph->edge_count > graph->most_size)
        return STATUS_TOO_LARGE;
    return job_is_stopped(job) ? VC_ERROR_STATE : VC_OK;
}

static vc_status number_roots(struct graph *graph, const struct roots *roots) {
    struct frontier *frontier = &graph->frontier;
    struct tablebase *table = graph->table;
    vc_status status = VC_OK;
    for (size_t index = 0; index < roots->count && status == VC_OK; index++) {
        if (!roots->set_up(roots->context, index, frontier->examiners))
            continue;
        frontier->records.count = 0;
        status = vci_record_position(frontier, frontier->examiners, &frontier->records);
        if (status == VC_OK && number_position(graph, frontier->records.words) < 0)
            status = VC_ERROR_MEMORY;
        if (status == VC_OK && !*table->name)
            vci_name_directory(table);
        status = status == VC_OK ? check_limits(graph) : status;
    }
    frontier->records.count = 0;
    return status;
}

static vc_status explore(struct graph *graph) {
    struct frontier *frontier = &graph->frontier;
    vc_status status = VC_OK;
    while (status == VC_OK && graph->expanded < graph->table->directory.count) {
        if (frontier->at == frontier->records.count) {
            struct records spent = frontier->records;
            frontier->records = graph->next;
            frontier->at = 0;
            graph->next = (struct records){spent.words, 0, spent.capacity};
        }
        int length = graph->expanded ? (int)(MOVES_A_STRETCH / (1 + moves_a_position(graph))) : 0;
        int count = vci_expand(frontier, length + 1, graph->nodes + graph->expanded);
        for (int i = 0; i < count && status == VC_OK; i++)
            status = link_stretch(graph, &frontier->stretches[i]);
        status = status == VC_OK ? check_limits(graph) : status;
    }
    return status;
}

// Afterwards a node's parents are from its `first_parent` to the next node's.
static bool reverse_edges(struct graph *graph) {
    size_t count = graph->expanded;
    uint32_t *ends = vci_allocate_zeroed(graph->job->allocator, count + 1, sizeof *ends);
    graph->parents =
        vci_allocate(graph->job->allocator, graph->edge_count + 1, sizeof *graph->parents);
    if (ends && graph->parents) {
        for (size_t edge = 0; edge < graph->edge_count; edge++)
            ends[graph->edges[edge] & ~MOVES_AGAIN]++;
        for (size_t node = 0; node < count; node++)
            ends[node + 1] += ends[node];
        const uint32_t *edge = graph->edges;
        for (uint32_t node = 0; node < count; node++)
            for (uint32_t i = 0; i < graph->nodes[node].open_moves; i++, edge++)
                graph->parents[--ends[*edge & ~MOVES_AGAIN]] = node | (*edge & MOVES_AGAIN);
        for (size_t node = 0; node <= count; node++)
            graph->nodes[node].first_parent = ends[node];
    }
    vci_release(graph->job->allocator, ends);
    return ends && graph->parents;
}

// Returns whether it has settled any.
static bool settle_parents(struct graph *graph, const struct node *node) {
    bool has_settled = false;
    for (uint32_t edge = node->first_parent; edge < node[1].first_parent; edge++) {
        struct node *parent = &graph->nodes[graph->parents[edge] & ~MOVES_AGAIN];
        dtm entry = dtm_before_move(node->entry, graph->parents[edge] & MOVES_AGAIN);
        if (parent->entry == DTM_DRAW &&
            (dtm_value(entry) == VALUE_WIN || --parent->open_moves == 0)) {
            parent->entry = entry;
            has_settled = true;
        }
    }
    return has_settled;
}

static vc_status propagate(struct graph *graph, vc_error *error) {
    const struct node *end = graph->nodes + graph->expanded;
    int horizon = -1;
    for (const struct node *node = graph->nodes; node < end; node++)
        horizon = max_int(horizon, dtm_plies(node->entry));
    for (int round = 0; round <= horizon; round++) {
        if (round >= MAX_DISTANCE)
            return vci_fail(error, VC_ERROR_LIMIT, "the game has a win of over %d plies",
                            MAX_DISTANCE);
        if (job_is_stopped(graph->job))
            return vci_fail_stopped(error);
        for (const struct node *node = graph->nodes; node < end; node++)
            if (dtm_plies(node->entry) == round && settle_parents(graph, node))
                horizon = max_int(horizon, round + 1);
    }
    return VC_OK;
}

static vc_status solve(struct graph *graph, const struct roots *roots, vc_error *error) {
    struct tablebase *table = graph->table;
    vc_status status = number_roots(graph, roots);
    status = status == VC_OK ? explore(graph) : status;
    if (status < VC_OK)
        return status == VC_ERROR_STATE ? vci_fail_stopped(error) : vci_fail_memory(error);
    if (status != VC_OK || !has_directory(table))
        return status;
    status = reverse_edges(graph) ? propagate(graph, error) : vci_fail_memory(error);
    if (status == VC_OK &&
        !(table->entries = vci_allocate(graph->job->allocator, graph->expanded, sizeof(dtm))))
        return vci_fail_memory(error);
    for (size_t node = 0; status == VC_OK && node < graph->expanded; node++)
        set_entry(table, node, graph->nodes[node].entry);
    return status;
}

static vc_status attempt(struct job *job, const struct roots *roots, const struct plan *plan,
                         struct demand *need, vc_error *error) {
    const vc_allocator *allocator = job->allocator;
    const struct graph_survey *survey = &plan->survey;
    double excess = plan->bytes / fmax(1, vci_job_room(job));
    job->work = estimated_positions(plan->estimate, survey->symmetries);
    job->work_done = 0;
    struct graph graph = {
        job, vci_table_new(job->field->rules, job->holes, NULL, survey->symmetries, allocator),
        .most_size = excess > HOPELESS ? SHORT_TRIAL
                     : excess > 1      ? LONG_TRIAL
                                       : SIZE_MAX};
    bool has_memory =
        graph.table && vci_frontier_init(&graph.frontier, job, &graph.table->directory, survey);
    vc_status status = has_memory ? solve(&graph, roots, error) : vci_fail_memory(error);
    *need = (struct demand){fmax(plan->bytes, graph.bytes), plan->bytes > graph.bytes};
    if (status == VC_OK && has_directory(graph.table))
        vci_tablebase_add(&job->tables, graph.table);
    else
        vci_tablebase_release(graph.table);
    vci_frontier_release(&graph.frontier, allocator);
    void *blocks[] = {graph.next.words, graph.nodes, graph.edges, graph.parents};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        vci_release(allocator, blocks[i]);
    return status;
}

// False if memory is out.
static bool make_plan(const struct job *job, const struct roots *roots, struct plan *plan) {
    struct examiner examiner;
    *plan = (struct plan){.survey.symmetries = ONLY_IDENTITY};
    bool has_memory = vci_examiner_init(&examiner, job->field, job->holes, job->allocator) &&
                      vci_estimate_graph(job, roots, &examiner, &plan->estimate);
    unsigned symmetries = plan->estimate.positions > FEW_POSITIONS
                              ? vci_symmetries_of_game(job->field->rules, job->holes)
                              : ONLY_IDENTITY;
    if (symmetries != ONLY_IDENTITY &&
        estimated_bytes(plan->estimate, symmetries) <= HOPELESS * vci_job_room(job)) {
        plan->survey.symmetries = symmetries;
        vci_survey_graph(job, roots, &examiner, &plan->survey);
        symmetries = plan->survey.symmetries;
    }
    plan->bytes = estimated_bytes(plan->estimate, symmetries);
    vci_examiner_release(&examiner);
    return has_memory && !examiner.is_out_of_memory;
}

vc_status vci_solve_graph(struct job *job, const struct roots *roots, struct demand *need,
                          vc_error *error) {
    struct plan plan;
    if (!make_plan(job, roots, &plan))
        return vci_fail_memory(error);
    vc_status status = attempt(job, roots, &plan, need, error);
    if (status != STATUS_IRREGULAR)
        return status;
    plan.survey.symmetries = ONLY_IDENTITY;
    plan.bytes = estimated_bytes(plan.estimate, ONLY_IDENTITY);
    return attempt(job, roots, &plan, need, error);
}
