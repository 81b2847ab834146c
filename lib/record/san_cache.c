#include "record/san_cache.h"

#include <string.h>

#include "game/find.h"
#include "notation/notation.h"

void vci_san_cache_set_variant(struct san_cache *cache, const vc_variant *variant) {
    if (cache->variant == variant)
        return;
    if (cache->variant && variant)
        memset(cache->entries, 0, sizeof cache->entries);
    vci_variant_release(cache->variant);
    cache->variant = variant ? vci_variant_retain(variant) : NULL;
}

// The parser takes a word's first reading whenever a move fits it, so the others do not matter.
// What a mark of promotion means in shogi depends on the position.
static void store(struct san_cache *cache, struct span word, uint64_t bytes) {
    const struct rules *rules = cache->variant->rules;
    struct san_entry *entry = &cache->entries[san_cache_index(bytes)];
    struct move_spec readings[MAX_READINGS];
    const struct move_spec *spec = &readings[0];
    if (entry[0].word == bytes || entry[1].word == bytes || !is_letter(word.text[0]) ||
        !vci_read_move(rules, word.text, word.length, readings) || spec->kind != SPEC_MOVE ||
        spec->type == 0 || spec->is_guess || spec->promotion >= PROMOTION_PLUS ||
        spec->wall != UNSTATED || spec->via_count > 0 ||
        (vci_has_promoted_forms(rules) && (spec->mark || spec->promotion)))
        return;
    entry[1] = entry[0];
    entry[0] = (struct san_entry){bytes,
                                  (int16_t)spec->to,
                                  (uint8_t)spec->type,
                                  (uint8_t)spec->promotion,
                                  (int8_t)spec->from_file,
                                  (int8_t)spec->from_rank};
}

vc_status vci_san_cache_parse(struct san_cache *cache, const vc_game *game, struct span word,
                              vc_move *move, vc_error *error) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < word.length && word.length < sizeof bytes; i++)
        bytes |= (uint64_t)(unsigned char)word.text[i] << 8 * i;
    if (bytes && (*move = san_cache_find(cache, game, bytes)) != VC_NO_MOVE)
        return VC_OK;
    vc_status status =
        vci_game_parse_move_as(game, word.text, word.length, NOTATION_STRICT_SAN, move, error);
    if (bytes && status == VC_OK)
        store(cache, word, bytes);
    return status;
}
