#include "protocol/xboard_variant.h"

#include "game/game_text.h"
#include "protocol/moves.h"
#include "protocol/position.h"
#include "protocol/words.h"
#include "protocol/xboard_pieces.h"

// XBoard's kinds of piece, in the order of its table of letters. A piece that is promoted as in
// shogi or crazyhouse is PROMOTED slots further on. The king comes after them all.
enum { PAWN_SLOT = 0, PROMOTED = 11, LANCE_SLOT = 18, SLOTS = 22 };
enum { MAX_FILES = 16, MAX_RANKS = 15 }; // it does not relay a move from a 16th rank

// How XBoard pictures and treats the slots, in chess and in shogi.
struct piece_set {
    char movements[SLOTS][6]; // that each picture stands for, or empty
    uint32_t special; // the slots with rules of their own, such as where they may be dropped
};

static const struct piece_set chess_set = {
    {"", "N", "B", "R", "Q", "F", "A", "BN", "RN", "W", "K", "mRcpR", "NN", "BW", "RF", "gQ"},
    .special = 1 << PAWN_SLOT | 1 << LANCE_SLOT,
};

static const struct piece_set shogi_set = {
    {"fW", "fN", "B", "R", "fR", "FfW", [9] = "WfF"},
    .special = 1 << PAWN_SLOT | 1 << 1 | 1 << 4 | 1 << 6,
};

static const struct {
    const char *ours, *theirs;
} renamed[] = {{"chess", "normal"}, {"chess960", "fischerandom"}};

static const char known_to_xboard[][11] = {
    "3check",   "asean",      "atomic",     "bughouse", "capablanca", "caparandom",
    "chess",    "chess960",   "crazyhouse", "giveaway", "gothic",     "grand",
    "janus",    "knightmate", "losers",     "makruk",   "nocastle",   "seirawan",
    "shatranj", "shogi",      "spartan",    "suicide",  "xiangqi",
};

static bool is_known(const struct rules *rules) {
    for (int i = 0; i < COUNT_OF(known_to_xboard); i++)
        if (is_word(rules->name, known_to_xboard[i]))
            return rules->line == 0;
    return false;
}

// The type in each slot, or 0.
struct slots {
    int types[SLOTS];
    int hand_size;
};

static bool is_plain(const struct rules *rules, int type) {
    return type != rules->king_type && !rules->types[type].unpromoted;
}

static bool has_promoted_types(const struct rules *rules) {
    for (int type = 1; type <= rules->type_count; type++)
        if (rules->types[type].unpromoted)
            return true;
    return false;
}

static int slot_of(const struct slots *slots, int type) {
    int slot = 0;
    while (slot < SLOTS && slots->types[slot] != type)
        slot++;
    return slot;
}

static bool suits_slot(const struct piece_set *set, const struct piece_type *type, int slot) {
    return (slot == PAWN_SLOT && type->is_pawn) ||
           (*set->movements[slot] && is_word(type->movement, set->movements[slot]));
}

// XBoard promotes its lance on the last rank, so no promoted piece may land in that slot.
static bool is_plain_slot(const struct piece_set *set, const struct piece_type *type, int slot) {
    return !(set->special >> slot & 1) &&
           !(slot + PROMOTED == LANCE_SLOT && type->seats[0].promotions);
}

// First each type takes the slot that looks like it, then any plain one. False if they do not all
// fit, or if one can be demoted, which XBoard cannot read.
static bool assign_slots(const struct rules *rules, struct slots *slots) {
    *slots = (struct slots){0};
    const struct piece_set *set = has_promoted_types(rules) ? &shogi_set : &chess_set;
    int usable = set == &shogi_set || rules->marks_promoted_pawns ? PROMOTED : SLOTS;
    for (int is_any = 0; is_any < 2; is_any++)
        for (int type = 1; type <= rules->type_count; type++)
            for (int slot = 0; slot < usable && is_plain(rules, type); slot++) {
                bool fits = (is_any ? is_plain_slot : suits_slot)(set, &rules->types[type], slot);
                if (fits && !slots->types[slot] && slot_of(slots, type) == SLOTS)
                    slots->types[slot] = type;
            }
    for (int type = 1; type <= rules->type_count; type++) {
        int unpromoted = rules->types[type].unpromoted;
        int slot = slot_of(slots, unpromoted ? unpromoted : type);
        if (type_turns_back(&rules->types[type]) || (slot == SLOTS && type != rules->king_type))
            return false;
        if (unpromoted)
            slots->types[slot + PROMOTED] = type;
        else if (rules->has_hands && slot < SLOTS)
            slots->hand_size++;
    }
    return true;
}

// XBoard keeps a board of its own, and cannot be told what else a move does to it. Nor has it a
// place for a king in a hand.
static bool can_be_followed(const struct rules *rules) {
    const struct traits *traits = &rules->traits;
    return !(traits->has_sequels || traits->has_series || traits->has_chains ||
             traits->flips_pieces || traits->captor_stays || traits->captor_changes_side ||
             traits->undoes_captures || traits->blast_immune ||
             (traits->has_gating && rules->captures_go_to_hand) ||
             (rules->king_type && rules->has_hands && rules->seats[0].may_lack_king));
}

static bool can_be_shown(const struct rules *rules) {
    return is_known(rules) ||
           (rules->seat_count == 2 && rules->files <= MAX_FILES && rules->ranks <= MAX_RANKS &&
            can_be_followed(rules) && assign_slots(rules, &(struct slots){0}));
}

static void say_name(struct session *session, const char *name) {
    for (int i = 0; i < COUNT_OF(renamed); i++)
        name = is_word(name, renamed[i].ours) ? renamed[i].theirs : name;
    if (!is_word(name, "normal"))
        vci_answer_part(session, ",%s", name);
}

void vci_xboard_list_variants(struct session *session) {
    vci_answer_part(session, "feature variants=\"normal");
    vci_list_variants(session, can_be_shown, say_name);
    vci_answer(session, "\"");
}

static char letter_of(const struct rules *rules, const struct slots *slots, int seat, int slot) {
    int king = rules->seats[seat].may_lack_king ? 0 : rules->king_type;
    int type = slot == SLOTS ? king : slots->types[slot];
    if (type)
        return rules->types[type].symbol[0];
    bool was_pawn = rules->marks_promoted_pawns && slot > PROMOTED && slot < SLOTS &&
                    slots->types[slot - PROMOTED];
    return was_pawn ? '~' : '.';
}

// The game of XBoard's whose hands, promotions and captures are most like this one's.
static const char *parent_of(const struct rules *rules) {
    // XBoard has these two by name, but with another start, and without their moves.
    if (is_word(rules->name, "courier") || is_word(rules->name, "berolina"))
        return rules->name;
    return has_promoted_types(rules)        ? "shogi"
           : rules->traits.has_gating       ? "seirawan"
           : rules->captures_go_to_hand     ? "crazyhouse"
           : rules->has_hands               ? "bughouse"
           : rules->traits.captures_explode ? "atomic"
           : castles_as_in_960(rules)       ? "fischerandom"
                                            : "fairy";
}

static void say_setup(struct session *session, const struct slots *slots) {
    const struct rules *rules = session->game->rules;
    vci_answer_part(session, "setup (");
    for (int seat = 0; seat < 2; seat++)
        for (int slot = 0; slot <= SLOTS; slot++) {
            char letter = letter_of(rules, slots, seat, slot);
            vci_answer_part(session, "%c", seat ? to_lower(letter) : letter);
        }
    vci_answer_part(session, ") %dx%d+%d_%s ", rules->files, rules->ranks, slots->hand_size,
                    parent_of(rules));
    vci_answer_written(session, vci_game_write_fen, session->game);
    vci_answer_end(session);
}

void vci_xboard_variant(struct session *session, char *words) {
    const char *name = vci_trim_line(words);
    for (int i = 0; i < COUNT_OF(renamed); i++)
        name = is_word(name, renamed[i].theirs) ? renamed[i].ours : name;
    struct slots slots;
    if (!vci_choose_variant(session, name) || is_known(session->game->rules) ||
        !can_be_shown(session->game->rules) || !assign_slots(session->game->rules, &slots))
        return;
    say_setup(session, &slots);
    vci_xboard_describe_pieces(session);
}
