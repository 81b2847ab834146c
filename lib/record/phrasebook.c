#include "record/phrasebook.h"

#include <string.h>

#include "notation/move_read.h"

void vci_phrasebook_open(struct phrasebook *book, const vc_variant *variant) {
    if (book->variant == variant)
        return;
    if (book->variant && variant)
        memset(book->phrases, 0, sizeof book->phrases);
    vci_variant_release(book->variant);
    book->variant = variant ? vci_variant_retain(variant) : NULL;
}

// The parser takes a word's first reading whenever a move fits it, so the others do not matter.
static void learn(struct phrasebook *book, struct span word, uint64_t bytes) {
    const struct rules *rules = book->variant->rules;
    struct phrase *phrase = &book->phrases[phrase_index(bytes)];
    struct wish readings[MAX_READINGS];
    const struct wish *wish = &readings[0];
    if (phrase[0].word == bytes || phrase[1].word == bytes || !is_letter(word.text[0]) ||
        !vci_read_move(rules, word.text, word.length, readings) || wish->kind != WISH_MOVE ||
        wish->type == 0 || wish->is_guess || wish->promotion == PROMOTION_PLUS)
        return;
    phrase[1] = phrase[0];
    phrase[0] = (struct phrase){bytes,
                                (int16_t)wish->to,
                                (uint8_t)wish->type,
                                (uint8_t)wish->promotion,
                                (int8_t)wish->from_file,
                                (int8_t)wish->from_rank};
}

vc_status vci_phrasebook_parse(struct phrasebook *book, const vc_game *game, struct span word,
                               vc_move *move, vc_error *error) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < word.length && word.length < sizeof bytes; i++)
        bytes |= (uint64_t)(unsigned char)word.text[i] << 8 * i;
    if (bytes && (*move = phrasebook_find(book, game, bytes)) != VC_NO_MOVE)
        return VC_OK;
    vc_status status = vci_game_parse_move(game, word.text, word.length, move, error);
    if (bytes && status == VC_OK)
        learn(book, word, bytes);
    return status;
}
