#include "batch/planes.h"

// How many turns after the mover's a seat's comes.
static int place_of(const struct rules *rules, int mover, int seat) {
    return (seat - mover) & (rules->seat_count - 1);
}

static int piece_plane(const struct planes *planes, int mover, int piece) {
    const struct rules *rules = planes->rules;
    if (piece == WALL)
        return planes->starts[FEATURE_WALLS];
    return place_of(rules, mover, piece_seat(piece)) * rules->type_count + piece_type(piece) - 1;
}

void vci_planes_init(struct planes *planes, const struct rules *rules, const struct views *views) {
    int pieces = rules->seat_count * rules->type_count;
    const int counts[FEATURE_COUNT] = {
        [FEATURE_PIECES] = pieces,
        [FEATURE_WALLS] = rules->wall_limit > 0,
        [FEATURE_FORMER_PAWNS] = rules->marks_promoted_pawns,
        [FEATURE_CASTLING] = rules->castling.enabled,
        [FEATURE_GATES] = rules->traits.gates[0].bits > 0,
        [FEATURE_EN_PASSANT] = rules_have_step(rules, STEP_PASSES),
        [FEATURE_HANDS] = rules->has_hands && !rules->drops_are_free ? pieces : 0,
        [FEATURE_CHECKS] = rules->traits.checks_to_win ? 2 : 0,
        [FEATURE_MOVES_LEFT] = rules->traits.has_series,
        [FEATURE_QUIET_PLIES] = 1,
        [FEATURE_SEAT] = 1,
    };
    *planes = (struct planes){.rules = rules, .views = views, .squares = rules_squares(rules)};
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        planes->starts[feature + 1] = planes->starts[feature] + counts[feature];
    for (int mover = 0; mover < rules->seat_count; mover++)
        for (int piece = 0; piece <= UINT8_MAX; piece++)
            planes->offsets[mover][piece] = piece_plane(planes, mover, piece) * planes->squares;
}

// An observation being written.
struct canvas {
    const struct planes *planes;
    const struct layout *layout;
    const int16_t *view;
    uint8_t *bytes;
};

static bool has_feature(const struct planes *planes, enum feature feature) {
    return planes->starts[feature + 1] > planes->starts[feature];
}

static uint8_t *plane_of(const struct canvas *canvas, enum feature feature, int index) {
    return canvas->bytes +
           (size_t)(canvas->planes->starts[feature] + index) * canvas->planes->squares;
}

static void mark(const struct canvas *canvas, enum feature feature, int square) {
    if (square != VC_NO_SQUARE)
        plane_of(canvas, feature, 0)[canvas->view[square]] = 1;
}

static void fill(const struct canvas *canvas, enum feature feature, int index, int value) {
    if (value > 0)
        memset(plane_of(canvas, feature, index), min_int(value, UINT8_MAX),
               canvas->planes->squares);
}

static void draw_pieces(const struct canvas *canvas) {
    const int32_t *offsets = canvas->planes->offsets[canvas->layout->turn];
    const uint8_t *pieces = canvas->layout->pieces;
    // Listing the pieces first saves a branch on each square, which could not be predicted.
    int16_t occupied[MAX_SQUARES + 1];
    int count = 0;
    for (int square = 0, end = canvas->planes->squares; square < end; square++) {
        occupied[count] = (int16_t)square;
        count += pieces[square] != NO_PIECE;
    }
    for (int i = 0; i < count; i++) {
        int square = occupied[i], piece = pieces[square];
        canvas->bytes[offsets[piece] + canvas->view[square]] = 1;
        if (UNLIKELY(piece & PIECE_WAS_PAWN) && piece != WALL)
            mark(canvas, FEATURE_FORMER_PAWNS, square);
    }
}

static void draw_rights(const struct canvas *canvas) {
    const struct rules *rules = canvas->planes->rules;
    const struct layout *layout = canvas->layout;
    for (int seat = 0; seat < rules->seat_count; seat++) {
        mark(canvas, FEATURE_CASTLING, layout->castling_rooks[seat][WING_HIGH]);
        mark(canvas, FEATURE_CASTLING, layout->castling_rooks[seat][WING_LOW]);
    }
    for (int seat = 0; seat < 2 && has_feature(canvas->planes, FEATURE_GATES); seat++)
        for (int file = 0; file < rules->traits.gates[seat].bits; file++)
            if (slot_get(layout->slots, rules->traits.gates[seat]) >> file & 1)
                mark(canvas, FEATURE_GATES,
                     rules_square(rules, file, rules_castling_rank(rules, seat)));
    for (int i = 0; i < layout->en_passant_count; i++)
        mark(canvas, FEATURE_EN_PASSANT, layout->en_passant[i]);
}

static void draw_counts(const struct canvas *canvas) {
    const struct rules *rules = canvas->planes->rules;
    const struct layout *layout = canvas->layout;
    for (int seat = 0; seat < rules->seat_count && has_feature(canvas->planes, FEATURE_HANDS);
         seat++)
        for (int type = 1; type <= rules->type_count; type++)
            fill(canvas, FEATURE_HANDS,
                 piece_plane(canvas->planes, layout->turn, make_piece(seat, type)),
                 layout->hands[seat][type]);
    for (int team = 0; team < 2 && has_feature(canvas->planes, FEATURE_CHECKS); team++)
        fill(canvas, FEATURE_CHECKS, team != seat_team(layout->turn), layout->checks_needed[team]);
    if (has_feature(canvas->planes, FEATURE_MOVES_LEFT))
        fill(canvas, FEATURE_MOVES_LEFT, 0, slot_get(layout->slots, rules->traits.moves_left));
    fill(canvas, FEATURE_QUIET_PLIES, 0, layout->quiet_plies);
    fill(canvas, FEATURE_SEAT, 0, layout->turn);
}

void vci_observe(const struct planes *planes, const struct layout *layout, uint8_t *observation) {
    struct canvas canvas = {planes, layout, planes->views->squares[layout->turn], observation};
    memset(observation, 0, observation_size(planes));
    draw_pieces(&canvas);
    draw_rights(&canvas);
    draw_counts(&canvas);
}

void vci_write_plane_name(const struct planes *planes, int plane, struct text *text) {
    static const char *const names[FEATURE_COUNT] = {
        [FEATURE_PIECES] = "",
        [FEATURE_WALLS] = "walls",
        [FEATURE_FORMER_PAWNS] = "former pawns",
        [FEATURE_CASTLING] = "castling",
        [FEATURE_GATES] = "gates",
        [FEATURE_EN_PASSANT] = "en passant",
        [FEATURE_HANDS] = " in hand",
        [FEATURE_CHECKS] = " checks needed",
        [FEATURE_MOVES_LEFT] = "moves left",
        [FEATURE_QUIET_PLIES] = "quiet plies",
        [FEATURE_SEAT] = "seat",
    };
    static const char *const owners[MAX_SEATS] = {"own", "enemy", "partner's", "last enemy"};
    const struct rules *rules = planes->rules;
    int feature = FEATURE_PIECES;
    while (plane >= planes->starts[feature + 1])
        feature++;
    int index = plane - planes->starts[feature];
    if (feature == FEATURE_PIECES || feature == FEATURE_HANDS)
        vci_text_format(text, "%s %s", owners[index / rules->type_count],
                        rules->types[index % rules->type_count + 1].name);
    else if (feature == FEATURE_CHECKS)
        vci_text_add(text, owners[index]);
    vci_text_add(text, names[feature]);
}
