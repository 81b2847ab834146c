// En passant where a turn has several moves. Any double step of a turn may be answered, with the
// first move of the next, if the pawn has gone no further. In Marseillais chess, a second such
// capture may follow the first.
//
// A file names each passer, so the double steps must go straight ahead from one rank. In other
// games the board's own rule holds, and only a turn's last move is answered.
#include "mechanics/kit.h"
#include "rules/square.h"

enum { MOST_FILES = 30, NO_RANK = -1, NO_ONE_RANK = -2 };

// By the seat that makes the double steps.
struct passers {
    bool may_repeat;
    int ranks[2]; // that they cross; or NO_RANK

    // The files of those that the board does not know of: all of them while the turn lasts, and
    // afterward any that could be taken one after another.
    struct slot files[2];
};

static const struct key keys[] = {{SWITCH("repeatEnPassant", false), INTO(passers, may_repeat)}};

static int crossed_rank(const struct rules *rules, int seat) {
    int crossed = NO_RANK;
    for (const struct piece_type *type = rules->types + 1; type <= rules->types + rules->type_count;
         type++) {
        for (const struct step *step = type->steps; step < type->steps + type->step_count; step++) {
            int length = step->range * max_int(abs(step->offset.file), abs(step->offset.rank));
            bool is_double_step = length == 2 && step->offset.file == 0 && step->offset.rank > 0;
            if (!(step->flags & STEP_PASSES) || !step_serves(step, seat) || length == 1)
                continue;
            for (int square = 0; square < rules_squares(rules); square++) {
                int rank = rules_rank(rules, square) + (seat ? -1 : 1);
                if (!rules_in(rules, &rules->seats[seat].zones[step->zone], square))
                    continue;
                if (!is_double_step || rank < 1 || rank > rules->ranks - 2 ||
                    (crossed != NO_RANK && crossed != rank))
                    return NO_ONE_RANK;
                crossed = rank;
            }
        }
    }
    return crossed;
}

static vc_status compile(void *settings, struct compiler *compiler) {
    struct passers *passers = settings;
    struct rules *rules = compiler->rules;
    if (!rules->traits.has_series)
        return VC_OK;
    for (int seat = 0; seat < 2; seat++)
        passers->ranks[seat] =
            rules->seats[!seat].en_passant_types ? crossed_rank(rules, seat) : NO_RANK;
    if (passers->ranks[0] == NO_RANK && passers->ranks[1] == NO_RANK)
        return VC_OK;
    bool fits = min_int(passers->ranks[0], passers->ranks[1]) != NO_ONE_RANK &&
                passers->ranks[0] != passers->ranks[1] && rules->files <= MOST_FILES &&
                compiler->slot_bits + 3 * rules->files <= 64 * SLOT_WORDS; // with any padding
    if (!fits)
        return VC_OK;
    for (int seat = 0; seat < 2; seat++)
        passers->files[seat] = vci_claim_slot(compiler, rules->files);
    rules->traits.has_several_passers = true;
    return vci_use_mechanic(compiler);
}

static int crossed_square(const struct passers *passers, const struct rules *rules, int seat,
                          int file) {
    return rules_square(rules, file, passers->ranks[seat]);
}

// The bit of a square's file, if a seat's double step ends there; or 0.
static int passer_bit(const struct passers *passers, const struct rules *rules, int seat,
                      int square) {
    bool is_landing = square != VC_NO_SQUARE && passers->ranks[seat] != NO_RANK &&
                      rules_rank(rules, square) == passers->ranks[seat] + (seat ? -1 : 1);
    return is_landing ? 1 << rules_file(rules, square) : 0;
}

static int origin_of(const struct rules *rules, int seat, int passer) {
    return passer + (seat ? 2 : -2) * rules->files;
}

static bool could_have_passed(const struct rules *rules, int seat, int piece, int square) {
    return is_piece_of(piece, seat) &&
           vci_has_step(rules, piece, origin_of(rules, seat, square), square, STEP_PASSES);
}

// What the slot keeps of some files that are open to capture.
static int repeatable(const struct passers *passers, int files) {
    return passers->may_repeat && has_several((unsigned)files) ? files : 0;
}

static uint64_t key(const void *settings, const struct rules *rules, const uint64_t *slots) {
    (void)rules;
    const struct passers *passers = settings;
    return key_of_slot(slots, passers->files[0]) ^ key_of_slot(slots, passers->files[1]);
}

static void play(const void *settings, struct position *position, vc_move move,
                 struct journal *journal) {
    const struct passers *passers = settings;
    const struct rules *rules = position->rules;
    for (int seat = 0; seat < 2; seat++) {
        bool is_mover = seat == position->state.turn;
        int files = is_mover || move_is(move, FORM_EN_PASSANT)
                        ? position_slot(position, passers->files[seat])
                        : 0;
        for (int i = 0; i < journal->count; i++)
            files &= ~passer_bit(passers, rules, seat, journal->edits[i].from);
        int to = move_to(move), bit = passer_bit(passers, rules, seat, to);
        if (is_mover && bit && move_from(move) == origin_of(rules, seat, to) &&
            !journal_victim(journal) && could_have_passed(rules, seat, mailbox(position)[to], to))
            files |= bit;
        set_keyed_slot(position, passers->files[seat], files);
    }
}

// Hands the board the squares that the seat to move may capture on, as bits along their rank.
static void settle(const void *settings, struct position *position) {
    const struct passers *passers = settings;
    const struct rules *rules = position->rules;
    struct state *state = &position->state;
    int other = !state->turn, open = position_slot(position, passers->files[other]);
    if (position_slot(position, rules->traits.moves_made) == 0) {
        set_keyed_slot(position, passers->files[state->turn], 0);
        open = position_slot(position, rules->traits.moves_again) ? 0 : open;
    }
    set_keyed_slot(position, passers->files[other], repeatable(passers, open));
    state->passer = (int16_t)crossed_square(passers, rules, other, 0);
    state->pass_stride = 1;
    state->passed = 0;
    for (uint64_t rest = (unsigned)open; rest;) {
        int file = pop_lowest_bit(&rest);
        state->passed |= (uint64_t)(mailbox(position)[state->passer + file] == NO_PIECE) << file;
    }
}

// A layout's double steps: those of the slot, and those that the board has kept.
static int files_of(const struct passers *passers, const struct rules *rules,
                    const struct layout *layout, int seat) {
    int files = slot_get(layout->slots, passers->files[seat]);
    for (int i = 0; seat != layout->turn && i < layout->en_passant_count; i++)
        files |= 1 << rules_file(rules, layout->en_passant[i]);
    return files;
}

static void set_files(const struct passers *passers, const struct rules *rules,
                      struct layout *layout, int seat, int files) {
    slot_set(layout->slots, passers->files[seat],
             seat == layout->turn ? files : repeatable(passers, files));
    if (seat == layout->turn)
        return;
    layout->passer = (int16_t)(files ? crossed_square(passers, rules, seat, 0) : VC_NO_SQUARE);
    layout->en_passant_count = 0;
    for (uint64_t rest = (unsigned)files; rest;)
        layout->en_passant[layout->en_passant_count++] =
            (int16_t)(layout->passer + pop_lowest_bit(&rest));
}

// NOLINTBEGIN(readability-non-const-parameter): the hook's type
static void read_state(const void *settings, const struct rules *rules, struct layout *layout,
                       uint8_t *rights) {
    // NOLINTEND(readability-non-const-parameter)
    const struct passers *passers = settings;
    bool is_midturn = slot_get(layout->slots, rules->traits.moves_made) > 0;
    for (int seat = 0; seat < 2; seat++) {
        bool may_have_any =
            passers->ranks[seat] != NO_RANK &&
            (seat == layout->turn ? is_midturn : !is_midturn || passers->may_repeat);
        int files = 0;
        for (int file = 0; may_have_any && file < rules->files; file++) {
            int crossed = crossed_square(passers, rules, seat, file),
                square = rules_passer(rules, !seat, crossed, VC_NO_SQUARE);
            if ((rights[crossed] & VC_RIGHT_EN_PASSANT) &&
                could_have_passed(rules, seat, layout->pieces[square], square))
                files |= 1 << file;
        }
        set_files(passers, rules, layout, seat, files);
    }
}

static void write_en_passant(const void *settings, const struct rules *rules,
                             const struct layout *layout, struct text *text) {
    for (int seat = 0; seat < 2; seat++)
        for (uint64_t rest = (unsigned)files_of(settings, rules, layout, seat); rest;)
            vci_write_square(rules, crossed_square(settings, rules, seat, pop_lowest_bit(&rest)),
                             text);
}

static void forget_square(const void *settings, const struct rules *rules, struct layout *layout,
                          int square) {
    for (int seat = 0; seat < 2; seat++)
        set_files(settings, rules, layout, seat,
                  files_of(settings, rules, layout, seat) &
                      ~passer_bit(settings, rules, seat, square));
}

static void describe(const void *settings, struct prose *prose) {
    const struct passers *passers = settings;
    if (passers->ranks[!prose->seat] == NO_RANK ||
        region_is_empty(&prose->rules->seats[prose->seat].en_passant))
        return;
    vci_special_rule(prose, "En passant");
    vci_say(
        prose,
        "It must have gone no further, and the capture must be the first move of your turn{text}.",
        passers->may_repeat ? ", or follow another en passant capture" : "");
}

const struct mechanic vci_passers = {
    .name = "en passant after several moves",
    WITH_KEYS(passers, keys),
    .compile = compile,
    .play = play,
    .settle = settle,
    .key = key,
    .read_state = read_state,
    .write_en_passant = write_en_passant,
    .forget_square = forget_square,
    .describe = describe,
};
