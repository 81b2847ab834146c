#include "solve/tablebase.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"

struct tablebase *vci_table_new(const struct rules *rules, const uint8_t *holes,
                                const struct material *material, unsigned symmetries,
                                const vc_allocator *allocator) {
    struct tablebase *table = vci_allocate_zeroed(allocator, 1, sizeof *table);
    if (!table)
        return NULL;
    atomic_init(&table->references, 1);
    table->allocator = *allocator;
    memcpy(table->holes, holes, sizeof table->holes);
    if (!material) {
        table->directory.symmetries = symmetries;
        return table;
    }
    struct text name = text_over(table->name, sizeof table->name);
    vci_write_material(rules, material, &name);
    vci_text_finish(&name);
    if (vci_indexing_init(&table->indexing, rules, holes, material, symmetries, allocator))
        return table;
    vci_release(allocator, table);
    return NULL;
}

void vci_name_directory(struct tablebase *table) {
    snprintf(table->name, sizeof table->name, "from-%016" PRIx64, table->directory.keys[0]);
}

void vci_tablebase_add(struct tablebase **tables, struct tablebase *table) {
    const struct tablebase *older = table->older = *tables;
    table->count = 1 + (older ? older->count : 0);
    table->most_men = max_int(table->indexing.material.count, older ? older->most_men : 0);
    table->has_directories = has_directory(table) || (older && older->has_directories);
    table->bytes = entry_count(table) * sizeof(dtm) + directory_bytes(&table->directory) +
                   (older ? older->bytes : 0);
    *tables = table;
}

struct tablebase *vci_tablebase_retain(struct tablebase *tables) {
    if (tables)
        atomic_fetch_add_explicit(&tables->references, 1, memory_order_relaxed);
    return tables;
}

void vci_tablebase_release(struct tablebase *tables) {
    while (tables && atomic_fetch_sub_explicit(&tables->references, 1, memory_order_acq_rel) == 1) {
        struct tablebase *older = tables->older;
        vc_allocator allocator = tables->allocator;
        vci_indexing_release(&tables->indexing, &allocator);
        vci_release(&allocator, tables->directory.keys);
        vci_release(&allocator, tables->directory.buckets);
        vci_release(&allocator, (void *)tables->entries);
        vci_release(&allocator, tables);
        tables = older;
    }
}

const struct tablebase *vci_find_table(const struct tablebase *tables, const struct rules *rules,
                                       const struct material *material, int *symmetry) {
    *symmetry = 0;
    for (const struct tablebase *table = tables; table; table = table->older)
        if (is_same_material(&table->indexing.material, material) && !has_directory(table))
            return table;
    struct material swapped =
        vci_map_men(rules, SWAPS_SEATS, &(struct men){.material = *material}).material;
    for (const struct tablebase *table = tables; table; table = table->older) {
        // Each of these is its own inverse.
        unsigned swaps = table->indexing.symmetries & 0xfU << SWAPS_SEATS;
        if (swaps && is_same_material(&table->indexing.material, &swapped)) {
            *symmetry = lowest_bit(swaps);
            return table;
        }
    }
    return NULL;
}

dtm vci_probe_men(const struct tablebase *tables, const struct rules *rules,
                  const struct men *men) {
    int symmetry;
    const struct tablebase *table = vci_find_table(tables, rules, &men->material, &symmetry);
    if (!table)
        return DTM_NONE;
    struct men image = symmetry ? vci_map_men(rules, symmetry, men) : *men;
    for (int slot = 0; slot < image.material.count; slot++)
        if (!may_stand(&table->indexing, slot, image.squares[slot]))
            return DTM_NONE;
    return entry_at(table, index_of(&table->indexing, image.squares, image.turn));
}

dtm vci_probe(const struct tablebase *tables, const struct playfield *field,
              const struct position *position) {
    if (!tables)
        return DTM_NONE;
    struct layout layout;
    struct men men;
    field->board->store(position, &layout);
    dtm entry = vci_men_of_layout(field->rules, tables->holes, &layout, &men)
                    ? vci_probe_men(tables, field->rules, &men)
                    : DTM_NONE;
    if (entry != DTM_NONE || !tables->has_directories)
        return entry;
    for (const struct tablebase *table = tables; table; table = table->older) {
        if (!has_directory(table))
            continue;
        uint64_t key = vci_directory_key(&table->directory, field, position, &layout);
        size_t number = vci_directory_find(&table->directory, key);
        if (number < table->directory.count)
            return entry_at(table, number);
    }
    return DTM_NONE;
}
