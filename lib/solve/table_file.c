#include "solve/table_file.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "rules/stamp.h"

static const struct format format = {"table", "VCTB", 1};

// Games that are played alike may still differ in their holes, and in where a piece can stand.
static uint32_t indexing_check(const struct tablebase *table) {
    const struct indexing *indexing = &table->indexing;
    uint64_t check = 0;
    for (int slot = 0; slot < indexing->material.count; slot++)
        for (int digit = 0; digit < indexing->counts[slot]; digit++)
            check = mix_bits(check + 1 +
                             (uint64_t)indexing->squares[slot * indexing->board_size + digit]);
    return (uint32_t)check;
}

void vci_write_table(const struct rules *rules, const struct tablebase *table, struct text *bytes) {
    const struct material *material = &table->indexing.material;
    vci_put_format(bytes, &format);
    vci_put_stamp(bytes, stamp_of(rules));
    vci_put_number(bytes, (int64_t)table->directory.count);
    for (size_t i = 0; i < table->directory.count; i++)
        vci_put_fixed(bytes, table->directory.keys[i], sizeof(uint64_t));
    if (!has_directory(table)) {
        vci_put_number(bytes, material->count);
        vci_text_add_bytes(bytes, (const char *)material->pieces, material->count);
        vci_put_number(bytes, material->checks_needed[0]);
        vci_put_number(bytes, material->checks_needed[1]);
    }
    vci_put_number(bytes,
                   has_directory(table) ? table->directory.symmetries : table->indexing.symmetries);
    vci_put_fixed(bytes, indexing_check(table), sizeof(uint32_t));
    for (size_t index = 0; index < entry_count(table); index++)
        vci_put_number(bytes, entry_at(table, index));
    vci_seal(bytes, 0);
}

// Null if memory is out, or if the input is damaged.
static struct tablebase *read_material(const struct job *job, struct input *input) {
    const struct rules *rules = job->field->rules;
    struct men men = {0};
    for (int64_t i = vci_get_number(input, MAX_MEN); i > 0; i--) {
        int piece = (int)vci_get_fixed(input, 1);
        input->is_damaged |=
            !piece_type(piece) || piece_type(piece) > rules->type_count || piece >= 2 * TYPE_SLOTS;
        vci_add_man(&men, piece, 0);
    }
    for (int seat = 0; seat < 2; seat++)
        men.material.checks_needed[seat] = (uint8_t)vci_get_number(input, MAX_CHECKS);
    unsigned symmetries = (unsigned)vci_get_number(input, UINT16_MAX);
    input->is_damaged = input->is_damaged || !vci_is_group(symmetries & BOARD_SYMMETRIES) ||
                        vci_check_kings(rules, &men.material, NULL) != VC_OK ||
                        (symmetries & ~vci_symmetries_of_rules(rules, job->holes, &men.material));
    return input->is_damaged
               ? NULL
               : vci_table_new(rules, job->holes, &men.material, symmetries, job->allocator);
}

static struct tablebase *read_directory(const struct job *job, struct input *input, int64_t count) {
    struct tablebase *table = vci_table_new(job->field->rules, job->holes, NULL, 0, job->allocator);
    for (; table && count > 0 && !input->is_damaged; count--) {
        uint64_t key = vci_get_fixed(input, sizeof key);
        input->is_damaged |= vci_directory_find(&table->directory, key) < table->directory.count;
        if (!vci_directory_add(&table->directory, key, job->allocator)) {
            vci_tablebase_release(table);
            return NULL;
        }
    }
    if (!table)
        return NULL;
    vci_name_directory(table);
    unsigned symmetries = table->directory.symmetries = (unsigned)vci_get_number(input, UINT16_MAX);
    input->is_damaged = input->is_damaged || !vci_is_group(symmetries) ||
                        (symmetries & ~vci_symmetries_of_game(job->field->rules, job->holes));
    return table;
}

static vc_status read_entries(const struct job *job, struct tablebase *table, struct input *input,
                              vc_error *error) {
    size_t count = entry_count(table);
    if (vci_get_fixed(input, sizeof(uint32_t)) != indexing_check(table) && !input->is_damaged)
        return vci_fail(error, VC_ERROR_VARIANT,
                        "the table is for a board with other holes or regions");
    input->is_damaged |= count > (size_t)(input->end - input->at);
    double bytes = (double)count * sizeof(dtm) + (double)directory_bytes(&table->directory);
    if (input->is_damaged)
        return VC_OK;
    if (bytes > vci_job_room(job))
        return vci_refuse_size(job, "with this table", (struct demand){bytes, false}, error);
    if (!(table->entries = vci_allocate(job->allocator, count + 1, sizeof(dtm))))
        return vci_fail_memory(error);
    for (size_t index = 0; index < count; index++)
        set_entry(table, index, (dtm)vci_get_number(input, dtm_of(VALUE_WIN, MAX_DISTANCE)));
    input->is_damaged |= input->at != input->end;
    return VC_OK;
}

static bool has_table(const struct tablebase *tables, const struct tablebase *table) {
    while (tables &&
           (strcmp(tables->name, table->name) != 0 || entry_count(tables) != entry_count(table)))
        tables = tables->older;
    return tables;
}

vc_status vci_read_table(struct job *job, const unsigned char *bytes, size_t length,
                         vc_error *error) {
    struct input input;
    vc_status status = vci_open_format(&input, &format, bytes, length, error);
    if (status != VC_OK)
        return status;
    struct stamp stamp = vci_get_stamp(&input);
    if (!input.is_damaged && (status = vci_check_stamp(stamp, job->field->rules, format.name,
                                                       job->allocator, error)) != VC_OK)
        return status;
    int64_t keys = vci_get_number(&input, (input.end - input.at) / (int64_t)sizeof(uint64_t));
    struct tablebase *table = keys ? read_directory(job, &input, keys) : read_material(job, &input);
    bool is_new = table && !has_table(job->tables, table);
    if (is_new)
        status = read_entries(job, table, &input, error);
    if (status == VC_OK && input.is_damaged)
        status = vci_fail(error, VC_ERROR_DATA, "the table is damaged");
    else if (!table)
        status = vci_fail_memory(error);
    if (status == VC_OK && is_new)
        vci_tablebase_add(&job->tables, table);
    else
        vci_tablebase_release(table);
    return status;
}
