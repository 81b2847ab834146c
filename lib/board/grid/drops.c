// Which drops are legal.
#include "board/grid/generator.h"

// Of some squares, the empty ones where a new piece would leave the king safe.
static void find_safe_squares(const struct generator *generator, int piece, const uint64_t *squares,
                              uint64_t *safe) {
    const struct position *position = generator->position;
    const struct danger *danger = &generator->danger;
    bool is_king = tables_of_piece(position->tables, piece)->is_king && !generator->ignores_king;
    for (int word = 0; word < position->tables->set_words; word++) {
        uint64_t empty = squares[word] & ~word_occupied(position, word);
        if (generator->only_to >= 0)
            empty &= (uint64_t)(generator->only_to >> 6 == word) << (generator->only_to & 63);
        uint64_t doubtful = is_king ? empty : empty & danger->gaps[word];
        safe[word] = danger->is_check ? 0 : empty & ~doubtful;
        while (doubtful) {
            int square = word * 64 + pop_lowest_bit(&doubtful);
            safe[word] |= (uint64_t)GRID(is_safe_drop)(position, piece, square) << (square & 63);
        }
    }
}

ALWAYS_INLINE void emit_drops(struct generator *generator, int type, int word, uint64_t open) {
    if (UNLIKELY(is_choosy_about(generator, WANT_DROPS))) {
        while (open) {
            int square = word * 64 + pop_lowest_bit(&open);
            GRID(offer)(generator, make_move(square, square, FORM_DROP, type));
        }
        return;
    }
    int count = generator->count;
    generator->count += bit_count(open);
    while (generator->moves && open) {
        int square = word * 64 + pop_lowest_bit(&open);
        generator->moves[count++] = make_move(square, square, FORM_DROP, type);
    }
}

void GRID(generate_drops)(struct generator *generator, type_set types) {
    struct position *position = generator->position;
    const struct board_tables *tables = position->tables;
    uint64_t safe[MAX_SET_WORDS], open[MAX_SET_WORDS];
    bool knows_safe = false; // most pieces shield a king alike, and so share one answer
    types &= position->rules->has_drops ? position->held_types[position->state.turn] : 0;
    for (uint64_t held = types; held;) {
        int type = pop_lowest_bit(&held);
        int piece = make_piece(position->state.turn, type);
        const struct piece_tables *own = &tables->pieces[piece];
        bool is_usual = !own->is_king && !own->shuns_alike;
        if (!knows_safe || !is_usual)
            find_safe_squares(generator, piece, is_usual ? tables->board : own->drops, safe);
        knows_safe = is_usual;
        open[1] = 0; // see set_subtract()
        for (int word = 0; word < tables->set_words; word++)
            open[word] = safe[word] & own->drops[word];
        if (has_type(position->rules->traits.narrowed_drops, type))
            FOR_EACH_USE(position->rules, narrow_drops, use)
                use->mechanic->narrow_drops(use->settings, position, piece, open, NULL);
        for (int word = 0; word < tables->set_words; word++)
            emit_drops(generator, type, word, open[word]);
    }
}
