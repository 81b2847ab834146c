#include "record/variant_cache.h"

#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "record/definition.h"
#include "record/tags.h"
#include "rules/builtin.h"

static void release_entry(struct variant_cache *cache, struct cached_variant *entry) {
    vci_release(&cache->catalog.allocator, entry->key);
    vci_variant_release(entry->variant);
}

void vci_variant_cache_release(struct variant_cache *cache) {
    for (int i = 0; i < VARIANT_CACHE_SIZE; i++)
        release_entry(cache, &cache->entries[i]);
    vci_variant_release(cache->untagged);
    vci_catalog_release(&cache->catalog);
}

// A carried definition gets a catalog of its own, so that it neither sees nor changes the host's.
static vc_status build(const vc_catalog *host, const char *name, const char *definition,
                       vc_variant **variant, vc_error *error) {
    if (!definition)
        return vci_variant_new(host, name, variant, error);
    vc_catalog own = vci_catalog_like(host);
    vc_status status = vci_catalog_define(&own, definition, strlen(definition), error);
    if (status == VC_OK)
        status = vci_variant_new(&own, name, variant, error);
    vci_catalog_release(&own);
    if (status != VC_OK && status != VC_ERROR_MEMORY)
        vci_error_prefix(error, "VariantDefinition tags: ");
    return status;
}

// Whether building the variant would only repeat the one that the host has given.
static bool is_hosts_variant(const struct variant_cache *cache, const char *name,
                             const char *definition) {
    if (!cache->untagged)
        return false;
    const struct rules *rules = cache->untagged->rules;
    if (rules->line)
        return definition && !strcmp(definition, rules->definition);
    return !definition && cache->catalog.game_count == 0 &&
           vci_builtin_find(name) == vci_builtin_find(rules->name);
}

// `definition` is null for a variant of the catalog.
static vc_status find_or_build(struct variant_cache *cache, const char *name,
                               const char *definition, const vc_variant **variant,
                               vc_error *error) {
    const char *key = definition ? definition : name;
    struct cached_variant made = {.is_carried = definition != NULL};
    for (int i = 0; i < VARIANT_CACHE_SIZE; i++) {
        const struct cached_variant *entry = &cache->entries[i];
        *variant = entry->variant;
        if (*variant && entry->is_carried == made.is_carried && !strcmp(entry->key, key))
            return VC_OK;
    }
    made.key = vci_allocate(&cache->catalog.allocator, strlen(key) + 1, 1);
    if (!made.key)
        return vci_fail_memory(error);
    memcpy(made.key, key, strlen(key) + 1);
    vc_status status = VC_OK;
    if (is_hosts_variant(cache, name, definition))
        made.variant = vci_variant_retain(cache->untagged);
    else
        status = build(&cache->catalog, name, definition, &made.variant, error);
    if (status != VC_OK) {
        release_entry(cache, &made);
        return status;
    }
    release_entry(cache, &cache->entries[cache->oldest]);
    cache->entries[cache->oldest] = made;
    cache->oldest = (cache->oldest + 1) % VARIANT_CACHE_SIZE;
    *variant = made.variant;
    return VC_OK;
}

vc_status vci_variant_cache_find(struct variant_cache *cache, const char *name,
                                 const vc_variant **variant, vc_error *error) {
    if (name || !cache->untagged)
        return find_or_build(cache, name ? name : "chess", NULL, variant, error);
    *variant = cache->untagged;
    return VC_OK;
}

static const char *next_field(const char *fen) {
    fen += strcspn(fen, " ");
    return fen + strspn(fen, " ");
}

// Many programs write Chess960 games with no Variant tag. They show by castling rights that name a
// file, or that come with a full, shuffled array whose king or rooks are not at home.
static bool is_chess960_fen(const char *fen) {
    static const char middle[] = "/pppppppp/8/8/8/8/PPPPPPPP/";
    fen += strspn(fen, " ");
    const char *rights = next_field(next_field(fen));
    if (strcspn(rights, "ABCDEFGHabcdefgh") < strcspn(rights, " "))
        return true;
    return !strncmp(rights, "KQkq", 4) && strspn(fen, "rnbqk") == 8 &&
           !strncmp(fen + 8, middle, sizeof middle - 1) &&
           (fen[0] != 'r' || fen[4] != 'k' || fen[7] != 'r');
}

// The variant of a game with no Variant tag, if its FEN shows one; or null.
static const char *implied_variant(const struct variant_cache *cache, const vc_record *record) {
    const vc_variant *host = cache->untagged;
    const char *fen = vci_record_start_tag(record, "FEN");
    return (!host || !vci_variant_tag(host)) && fen && is_chess960_fen(fen) ? "chess960" : NULL;
}

static vc_status assign_by_name(struct variant_cache *cache, vc_record *record, vc_error *error) {
    const char *name = vci_record_start_tag(record, "Variant");
    const vc_variant *variant;
    vc_status status = vci_variant_cache_find(cache, name ? name : implied_variant(cache, record),
                                              &variant, error);
    if (status != VC_OK)
        return status;
    record->variant = vci_variant_retain(variant);
    if (name || !vci_variant_tag(variant))
        return VC_OK;
    return vci_record_set_tag(record, "Variant", vci_variant_tag(variant), error);
}

vc_status vci_assign_variant(struct variant_cache *cache, vc_record *record, vc_error *error) {
    char *definition;
    vc_status status = vci_read_definition_tags(record, &definition, error);
    if (status != VC_OK)
        return status;
    if (!definition)
        return assign_by_name(cache, record, error);
    const vc_variant *variant;
    status = find_or_build(cache, vci_record_tag(record, "Variant"), definition, &variant, error);
    vci_release(&record->allocator, definition);
    if (status != VC_OK)
        return status;
    // The writer makes these tags from the variant.
    vci_remove_definition_tags(record);
    record->variant = vci_variant_retain(variant);
    return VC_OK;
}
