// A mechanic is one rule: its keys, and a hook for each point of play where it has a say. Any hook
// may be null. Each gets the mechanic's own settings first. doc/architecture.md has the steps for
// adding one.
#pragma once

#include "rules/keys.h"
#include "rules/prose.h"
#include "rules/rules.h"

struct compiler;
struct generator;
struct overlay;
struct ply_log;
struct inquiry;
struct journal;
struct layout;
struct playfield;
struct position;
struct reach;
struct text;
struct tuned_generator;

// How a position ends the game: a vc_reason, and the value for the seat to move.
struct verdict {
    int reason;
    enum value value;
};

#define NO_VERDICT ((struct verdict){VC_REASON_NONE, VALUE_DRAW})

// What a game asks of a board. A board lists what it has, so one that was never taught a rule does
// not get the games that use it.
enum need {
    NEED_HOOKS,   // to call the hooks on moves and positions
    NEED_NOTHING, // the referee sees to it
    NEED_KING_CAPTURE,
    NEED_EXTINCTION, // the same for both seats, and at once
    NEED_HILL,
    NEED_RACE, // of kings, in which Black may draw by arriving next
    NEED_CHECK_COUNT,
    NEED_TUNED_GENERATOR,
    NEED_HOOKS_OR_TUNED_GENERATOR,
    NEED_ANY_ARMY, // other than the orthodox pieces, on 8×8
    NEED_HANDS,
    NEED_WALLS,
};

// Sorts of move. A promotion that captures is a capture. The first two are the noisy moves.
enum {
    WANT_CAPTURES = 1,
    WANT_PROMOTIONS = 2,
    WANT_STEPS = 4,
    WANT_DROPS = 8,
    WANT_PASSES = 16,
    WANT_ALL = 31,
};

enum vetting { VET_ALLOW, VET_TRY, VET_FORBID };

struct mechanic {
    const char *name;
    const struct key *keys; // each fills a field of the settings
    int key_count;
    size_t settings_size;
    enum need need;
    bool suits_four_seats;
    bool needs_one_king; // the board's; its first key is refused where the king is left to royal.c

    // Runs once the rest of the rules are made. It calls vci_use_mechanic() if the game has the
    // rule, and may change the rules and publish traits.
    vc_status (*compile)(void *settings, struct compiler *compiler);

    // Listing moves. `why` is null except when a refusal is being explained.

    // Replaces the pieces' own moves.
    void (*generate)(const void *settings, struct generator *generator);
    const struct tuned_generator *const *tuned; // the same for the bitboard, by CPU level
    void (*add_moves)(const void *settings, struct generator *generator);
    // Clears the squares of `open` where a piece may not be dropped.
    void (*narrow_drops)(const void *settings, struct position *position, int piece, uint64_t *open,
                         const struct inquiry *why);
    // The sort of move that must be made if any is legal; or 0.
    int (*compels)(const void *settings, const struct position *position);
    // The sorts of move that the next three hooks must see in this position.
    int (*watches)(const void *settings, const struct position *position);
    // Offers other forms of a move.
    void (*vary)(const void *settings, struct generator *generator, vc_move move);
    enum vetting (*vet)(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why);
    bool vets_sequels; // it then sees such a turn twice: its first step, and the whole
    // After VET_TRY, judges the position that the move has led to.
    bool (*forbids)(const void *settings, const struct position *position, vc_move move,
                    const struct journal *journal, const struct inquiry *why);

    // Making a move.

    // The piece has landed, and its seat is still to move.
    void (*play)(const void *settings, struct position *position, vc_move move,
                 struct journal *journal);
    // Lists and plays the rest of a turn that `play` has kept open.
    void (*add_sequels)(const void *settings, struct generator *generator);
    void (*play_sequel)(const void *settings, struct position *position, vc_move sequel,
                        struct journal *journal);
    // The next seat is now to move.
    void (*settle)(const void *settings, struct position *position);
    // The part of the Zobrist key that its slots make.
    uint64_t (*key)(const void *settings, const struct rules *rules, const uint64_t *slots);

    // Check, beyond that of the one king.

    // Lists a seat's pieces that are in check; with null `squares`, says whether any is.
    int (*checked)(const void *settings, const struct position *position, int seat,
                   int16_t *squares);
    // Adds a team's pieces that could capture on a square by moves that their steps do not show.
    // `overlay` may be null.
    int (*add_attackers)(const void *settings, const struct position *position, int square,
                         int team, const struct overlay *overlay, int16_t *squares);
    // Whether a piece could not make or afford a capture that it attacks, and so gives no check.
    bool (*deters)(const void *settings, const struct position *position, int from, int to);

    // Endings. The hooks that take a playfield work on any board.

    // An ending that leaves no legal moves. `journal` is the last turn's, or null if it is unknown.
    struct verdict (*goal)(const void *settings, struct position *position,
                           const struct journal *journal);
    // A bit for each vc_reason that `goal` gives, so that a warning finds its key.
    unsigned goal_reasons;
    // An ending by rule, which like the fifty-move rule leaves the moves legal.
    struct verdict (*ending)(const void *settings, const struct playfield *field,
                             struct position *position, const struct ply_log *log);
    // Whether the team that made the ply `first` has offended on each of its turns since. `offence`
    // is the vc_reason that it then loses a repetition by.
    bool (*offends)(const void *settings, const struct playfield *field, struct position *position,
                    const struct ply_log *log, int first);
    int offence;
    // The last word on any ending.
    struct verdict (*amend)(const void *settings, const struct playfield *field,
                            struct position *position, struct verdict verdict);
    // An ending that the seat to move may declare.
    struct verdict (*claim)(const void *settings, const struct playfield *field,
                            const struct position *position);

    // FEN.

    // Fills its slots from a FEN or a setup. It sees the squares that the castling field has marked
    // in `rights`, and may unmark them.
    void (*read_state)(const void *settings, const struct rules *rules, struct layout *layout,
                       uint8_t *rights);
    // Adds to a seat's letters in that field. `letters` are its rights to castle.
    void (*write_rights)(const void *settings, const struct rules *rules,
                         const struct layout *layout, int seat, const char *letters,
                         struct text *text);
    // Writes the en passant field's squares in the board's place.
    void (*write_en_passant)(const void *settings, const struct rules *rules,
                             const struct layout *layout, struct text *text);
    // A count that runs takes the places of the en passant field and of the halfmove clock.
    void (*read_count)(const void *settings, const int count[2], struct layout *layout);
    bool (*write_count)(const void *settings, const struct layout *layout, int count[2]);

    // A host's event has changed what stands on a square, and so ends the rights that went with it.
    void (*forget_square)(const void *settings, const struct rules *rules, struct layout *layout,
                          int square);

    // Explaining a refusal. Both return true if they have found the cause.

    // May correct how near the piece comes to the move.
    bool (*explain_reach)(const void *settings, const struct inquiry *inquiry, struct reach *reach);
    // The piece can make the move, which would leave `after` on the board.
    bool (*explain)(const void *settings, const struct inquiry *inquiry, vc_move move,
                    const uint8_t *after);

    // The rules in words.

    // Tells one seat the rule, as its settings make it; see prose.h.
    void (*describe)(const void *settings, struct prose *prose);
};

// Every mechanic, in the order that their hooks run; null ends it. mechanics/registry.c defines it,
// which is all that the layers below that folder know of it.
extern const struct mechanic *const vci_mechanics[];

#define WITH_KEYS(settings, list)                                                                  \
    .settings_size = sizeof(struct settings), .keys = (list), .key_count = COUNT_OF(list)

// Visits the mechanics of a game that have a hook.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares `use`
#define FOR_EACH_USE(rules, hook, use)                                                             \
    for (const struct use *use = (rules)->uses; (use)->mechanic; (use)++)                          \
        if ((use)->mechanic->hook)
// NOLINTEND(bugprone-macro-parentheses)
