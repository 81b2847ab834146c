#include "game/clicks.h"

#include <string.h>

#include "base/error.h"
#include "game/find.h"
#include "game/outcome.h"

enum {
    MOST_CLICKS = MAX_CHAIN + 5,
    CLICK_SLOTS = MAX_SQUARES + 1 + TYPE_SLOTS, // the squares, the pass and the types
};

struct sequence {
    int count;
    int clicks[MOST_CLICKS];
};

static void add_click(struct sequence *sequence, int click) {
    sequence->clicks[sequence->count++] = click;
}

static bool is_square_click(int click) {
    return click < VC_CLICK_PASS;
}

static void add_path(const struct rules *rules, vc_move move, struct sequence *sequence) {
    int path[MAX_CHAIN + 1], count = vci_move_path(rules, move, path);
    if (move_is_castling(move) && is_written_as_rook_capture(rules, path[0], path[1]))
        path[1] = move_to(move);
    for (int i = 0; i < count; i++)
        add_click(sequence, path[i]);
    // One move may stop where another goes on. Clicking the square again stops there.
    if (rules->traits.has_chains || rules->traits.has_multileg)
        add_click(sequence, path[count - 1]);
}

static struct sequence sequence_of(const vc_game *game, vc_move move) {
    struct sequence sequence = {0};
    int type = move_promotion(move) || move_gate(move) != VC_NO_SQUARE ? move_type(move) : 0;
    if (move_is(move, FORM_PASS)) {
        add_click(&sequence, VC_CLICK_PASS);
    } else if (move_is(move, FORM_DROP)) {
        int held = game->rules->types[move_type(move)].unpromoted;
        add_click(&sequence, VC_CLICK_TYPE + (held ? held : move_type(move)));
        add_click(&sequence, move_to(move));
        add_click(&sequence, VC_CLICK_TYPE + move_type(move));
    } else {
        int own = piece_type(game->board->piece_on(game->position, move_from(move)));
        add_path(game->rules, move, &sequence);
        int landing = sequence.clicks[sequence.count - 1];
        add_click(&sequence, VC_CLICK_TYPE + (type ? type : own));
        // A piece may bring in one of its own type. Its landing square declines that.
        add_click(&sequence, move_gate(move) != VC_NO_SQUARE ? move_gate(move) : landing);
    }
    // Where a wall is optional, the piece's own square declines it.
    if (game->rules->traits.has_sequels)
        add_click(&sequence, move_wall(move) != VC_NO_SQUARE ? move_wall(move) : move_to(move));
    return sequence;
}

// How the legal moves go on from some clicks.
struct branches {
    int move_count;
    vc_move move; // one of them
    int count;    // of different next clicks
    int click;    // one of those
    bool has[CLICK_SLOTS];
};

static int slot_of(int click) {
    return is_square_click(click)   ? click
           : click == VC_CLICK_PASS ? MAX_SQUARES
                                    : MAX_SQUARES + 1 + click - VC_CLICK_TYPE;
}

static int click_in(int slot) {
    return slot < MAX_SQUARES    ? slot
           : slot == MAX_SQUARES ? VC_CLICK_PASS
                                 : VC_CLICK_TYPE + slot - MAX_SQUARES - 1;
}

// False if memory is out.
static bool find_branches(const vc_game *game, const struct sequence *start,
                          struct branches *branches) {
    const vc_move *moves;
    int count = vci_game_list_moves(game, &moves);
    *branches = (struct branches){.move = VC_NO_MOVE};
    for (int i = 0; i < count; i++) {
        struct sequence own = sequence_of(game, moves[i]);
        if (own.count < start->count ||
            memcmp(own.clicks, start->clicks, (size_t)start->count * sizeof *own.clicks) != 0)
            continue;
        branches->move_count++;
        branches->move = moves[i];
        if (own.count == start->count)
            continue;
        branches->click = own.clicks[start->count];
        branches->count += !branches->has[slot_of(branches->click)];
        branches->has[slot_of(branches->click)] = true;
    }
    return count >= 0;
}

static bool can_select(const vc_game *game, int click) {
    const struct rules *rules = game->rules;
    if (click >= 0 && click < rules_squares(rules))
        return is_piece_of(game->board->piece_on(game->position, click), game_turn(game));
    return click > VC_CLICK_TYPE && click <= VC_CLICK_TYPE + rules->type_count &&
           game->board->count_in_hand(game->position, game_turn(game), click - VC_CLICK_TYPE) > 0;
}

// A selection that was made in another position counts as none.
static struct sequence clicks_of(const vc_game *game, const vc_selection *selection) {
    struct sequence sequence = {0};
    if (selection->count == 1 && can_select(game, selection->first)) {
        add_click(&sequence, selection->first);
    } else if (selection->count > 0 && game->board->is_legal(game->position, selection->move)) {
        sequence = sequence_of(game, selection->move);
        sequence.count = selection->count < sequence.count ? selection->count : 0;
    }
    return sequence;
}

int vci_game_next_clicks(const vc_game *game, const vc_selection *selection, int32_t *clicks,
                         int capacity) {
    struct sequence start = clicks_of(game, selection);
    struct branches branches;
    if (!find_branches(game, &start, &branches))
        return VC_ERROR_MEMORY;
    for (int slot = 0, count = 0; slot < CLICK_SLOTS && count < capacity; slot++)
        if (branches.has[slot])
            clicks[count++] = click_in(slot);
    return branches.count;
}

static int store_selection(vc_selection *selection, const struct sequence *sequence, vc_move move) {
    selection->count = sequence->count;
    selection->first = sequence->count ? sequence->clicks[0] : VC_NO_SQUARE;
    selection->last = VC_NO_SQUARE;
    for (int i = 0; i < sequence->count; i++)
        selection->last =
            is_square_click(sequence->clicks[i]) ? sequence->clicks[i] : selection->last;
    selection->move = move;
    return sequence->count == 0 && move != VC_NO_MOVE;
}

// Once the piece has a target, whatever leaves no choice needs no click.
static int follow(const vc_game *game, vc_selection *selection, struct sequence sequence,
                  vc_error *error) {
    bool has_target = sequence.count > 1 || sequence.clicks[0] == VC_CLICK_PASS;
    struct branches branches;
    for (;; add_click(&sequence, branches.click)) {
        if (!find_branches(game, &sequence, &branches))
            return vci_fail_memory(error);
        if (!has_target || branches.count != 1)
            break;
    }
    sequence.count = has_target && branches.count == 0 ? 0 : sequence.count;
    return store_selection(selection, &sequence, branches.move);
}

// The type of a hand that holds only one, which then needs no click; or 0.
static int only_type_in_hand(const vc_game *game) {
    int only = 0;
    for (int type = 1; type <= game->rules->type_count; type++)
        if (can_select(game, VC_CLICK_TYPE + type))
            only = only ? -1 : type;
    return max_int(only, 0);
}

// Asks for a move by its squares: for the reason, or for another way to enter it, such as putting
// the king on its rook.
static vc_status ask_for_move(const vc_game *game, const vc_selection *selection,
                              const struct sequence *start, int click, vc_move *move,
                              vc_error *error) {
    const struct rules *rules = game->rules;
    struct move_spec spec = blank_spec();
    if (click == VC_CLICK_PASS) {
        spec.kind = SPEC_PASS;
    } else if (start->count == 1 && is_square_click(click) && start->clicks[0] != VC_CLICK_PASS) {
        int first = start->clicks[0];
        spec = is_square_click(first)
                   ? spec_between(rules, first, click, 0)
                   : spec_between(rules, VC_NO_SQUARE, click, first - VC_CLICK_TYPE);
    } else if (start->count > 0 && is_square_click(click) && rules->traits.has_sequels &&
               sequence_of(game, selection->move).count == start->count + 1) {
        spec = vci_spec_for(rules, selection->move);
        spec.wall = click;
    } else {
        vci_error_set(error, VC_ERROR_ILLEGAL_MOVE, "%s",
                      start->count             ? "that is not one of the choices"
                      : is_square_click(click) ? "you have no piece there"
                                               : "you have no such piece in hand");
        if (error && !start->count)
            error->detail = VC_REFUSAL_NO_PIECE;
        return VC_ERROR_ILLEGAL_MOVE;
    }
    return vci_game_match(game, &spec, 1, move, error);
}

int vci_game_click(const vc_game *game, vc_selection *selection, int click, vc_error *error) {
    vc_status status = vci_game_check_playable(game, error);
    if (status != VC_OK)
        return status;
    struct sequence start = clicks_of(game, selection), none = {0};
    if (!start.count && is_square_click(click) && game->rules->drops_are_free &&
        !can_select(game, click) && only_type_in_hand(game))
        add_click(&start, VC_CLICK_TYPE + only_type_in_hand(game));
    struct branches branches;
    if (!find_branches(game, &start, &branches))
        return vci_fail_memory(error);
    if (branches.has[slot_of(click)]) {
        add_click(&start, click);
        return follow(game, selection, start, error);
    }
    if (start.count && click == start.clicks[0])
        return store_selection(selection, &none, VC_NO_MOVE);
    vc_move move;
    vc_error refusal;
    status = ask_for_move(game, selection, &start, click, &move, &refusal);
    if (status == VC_OK)
        return store_selection(selection, &none, move);
    // A piece with no move is selected too, so that its next click can be explained.
    if (status != VC_ERROR_MEMORY && start.count <= 1 && can_select(game, click))
        return follow(game, selection, (struct sequence){1, {click}}, error);
    if (error)
        *error = refusal;
    return status;
}
