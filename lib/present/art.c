#include "present/art.h"

#include <string.h>

#include "present/figures.h"
#include "present/svg.h"
#include "rules/kinds.h"

struct paint {
    const char *body, *outline, *engraving;
    const char *outline_width, *line_width;
};

static const char red[] = "#b9251b", black[] = "#201a14";

// Partners are both pale or both deep.
static const struct paint seat_paints[MAX_SEATS] = {
    {"#fbf6ea", "#35302a", "#35302a", "2.8", "2.6"},
    {"#3b4047", "#121417", "#d9dde2", "2.8", "2.6"},
    {"#f6c24f", "#4a3008", "#4a3008", "2.8", "2.6"},
    {"#4560bd", "#121a42", "#e3e9ff", "2.8", "2.6"},
};

static void draw_paths(const char *paths, const struct paint *paint, struct text *text) {
    while (*paths) {
        char sort = *paths++;
        size_t length = strcspn(paths, BODY LINE SPOT);
        if (sort == *BODY)
            vci_text_format(text,
                            "<path class=\"body\" fill=\"%s\" stroke=\"%s\" stroke-width=\"%s\"",
                            paint->body, paint->outline, paint->outline_width);
        else if (sort == *LINE)
            vci_text_format(text,
                            "<path class=\"line\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\"",
                            paint->engraving, paint->line_width);
        else
            vci_text_format(text, "<path class=\"spot\" fill=\"%s\"", paint->engraving);
        vci_text_format(text, " d=\"%.*s\"/>", (int)length, paths);
        paths += length;
    }
}

static void inscribe(const char *letters, int x, int y, int size, const struct paint *paint,
                     struct text *text) {
    vci_svg_label(text, (struct point){x, y}, strlen(letters) > 1 ? size * 4 / 5 : size,
                  vci_svg_attributes(" fill=\"%s\"", paint->engraving).text, letters);
}

// The character that tradition gives a seat's piece, or null.
static const char *character_of(const struct rules *rules, int piece) {
    struct characters {
        const char *name, *seats[2];
    };
    static const struct characters
        shogi[] =
            {
                {"king", {"玉", "王"}},      {"rook", {"飛"}},
                {"bishop", {"角"}},          {"gold", {"金"}},
                {"silver", {"銀"}},          {"knight", {"桂"}},
                {"lance", {"香"}},           {"pawn", {"歩"}},
                {"dragon", {"龍"}},          {"dragon horse", {"馬"}},
                {"elephant", {"象"}},        {"promoted rook", {"龍"}},
                {"promoted bishop", {"馬"}}, {"promoted silver", {"全"}},
                {"promoted knight", {"圭"}}, {"promoted lance", {"杏"}},
                {"promoted pawn", {"と"}},   {0},
            },
        xiangqi[] = {
            {"general", {"帥", "將"}},  {"advisor", {"仕", "士"}}, {"guard", {"士"}},
            {"elephant", {"相", "象"}}, {"horse", {"傌", "馬"}},   {"chariot", {"俥", "車"}},
            {"cannon", {"炮", "砲"}},   {"soldier", {"兵", "卒"}}, {0},
        };
    const struct piece_type *type = &rules->types[piece_type(piece)];
    // A piece that turns over and back, as in Kyoto shogi, is named for how it now moves.
    struct kind kind = vci_kind(type->kind);
    const char *name = type_turns_back(type) ? kind.name : type->name;
    for (const struct characters *each = rules->style == VC_STYLE_SHOGI ? shogi : xiangqi;
         each->name; each++)
        if (!strcmp(each->name, name))
            return each->seats[each->seats[1] && seat_team(piece_seat(piece))];
    return NULL;
}

// The traditional character, over the letter for those who cannot read it.
static void draw_inscription(const struct rules *rules, int piece, int y, bool is_inverted,
                             const struct paint *paint, struct text *text) {
    const char *character = character_of(rules, piece),
               *symbol = rules->types[piece_type(piece)].symbol;
    if (character)
        vci_svg_label(text, (struct point){0, y - 9}, 44,
                      vci_svg_attributes(" fill=\"%s\"" HAN_FONT, paint->engraving).text,
                      character);
    y += character ? 24 : 0;
    if (is_inverted)
        vci_text_format(text, "<g transform=\"rotate(180 0 %d)\">", y);
    inscribe(symbol, 0, y, character ? 18 : 42, paint, text);
    vci_text_add(text, is_inverted ? "</g>" : "");
}

// Tradition has both sides' wedges alike; a darker wood tells them apart at a glance.
static void draw_wedge(const struct rules *rules, int piece, int viewer, struct text *text) {
    int seat = piece_seat(piece);
    int turns = (rules->seats[seat].direction - rules->seats[viewer].direction + 4) % 4;
    struct paint paint = {seat_team(seat) ? "#edcb8e" : "#faebc4", "#6b4a1e",
                          rules->types[piece_type(piece)].unpromoted ? red : black, "2", "1.5"};
    vci_text_format(text, "<g transform=\"rotate(%d)\">", 90 * turns);
    draw_paths(BODY "M0-44l29 12 9 75h-76l9-75z", &paint, text);
    draw_inscription(rules, piece, 7, turns == 2, &paint, text);
    vci_text_add(text, "</g>");
}

static void draw_disc(const struct rules *rules, int piece, struct text *text) {
    struct paint paint = {"#faebc4", "#6b4a1e", seat_team(piece_seat(piece)) ? black : red, "2",
                          "1.5"};
    draw_paths(BODY CIRCLE(0, 0, 45) LINE CIRCLE(0, 0, 39), &paint, text);
    draw_inscription(rules, piece, 2, false, &paint, text);
}

// The first type is plain, a king has a crown, and the others have letters.
static void draw_counter(const struct rules *rules, int piece, struct text *text) {
    const struct piece_type *type = &rules->types[piece_type(piece)];
    struct paint paint = seat_paints[piece_seat(piece)];
    paint.outline_width = "1.8";
    paint.line_width = ".8";
    draw_paths(BODY CIRCLE(0, 3, 36) BODY CIRCLE(0, -2, 36) LINE CIRCLE(0, -2, 27), &paint, text);
    if (!strcmp(type->name, "king"))
        draw_paths(SPOT "M-13 9l-4-20 10 8 7-13 7 13 10-8-4 20z", &paint, text);
    else if (piece_type(piece) > 1)
        inscribe(type->symbol, 0, -2, 32, &paint, text);
}

// Whether an earlier type of the game has the same figure.
static bool has_twin(const struct rules *rules, int type, struct figure figure) {
    for (int other = 1; other < type; other++) {
        struct figure earlier = vci_figure_of(&rules->types[other]);
        if (earlier.paths == figure.paths && earlier.is_inverted == figure.is_inverted)
            return true;
    }
    return false;
}

static void draw_figure(const struct rules *rules, int piece, struct text *text) {
    const struct piece_type *type = &rules->types[piece_type(piece)];
    const struct paint *paint = &seat_paints[piece_seat(piece)];
    struct figure figure = vci_figure_of(type);
    vci_text_format(text, "<g transform=\"%stranslate(-50 -50)\">",
                    figure.is_inverted ? "rotate(180) " : "");
    draw_paths(figure.paths, paint, text);
    vci_text_add(text, "</g>");
    if (figure.is_medal)
        inscribe(type->symbol, 0, -14, 32, paint, text);
    if ((piece & PIECE_WAS_PAWN) ||
        (!figure.is_medal && has_twin(rules, piece_type(piece), figure))) {
        draw_paths(BODY CIRCLE(31, 30, 15), paint, text);
        inscribe(piece & PIECE_WAS_PAWN ? "~" : type->symbol, 31, 30, 21, paint, text);
    }
}

static void draw_wall(const struct rules *rules, struct text *text) {
    static const struct {
        const char *name, *paths;
        struct paint paint;
    } walls[] = {
        {"duck",
         BODY "M-22-14l-19 4 19 7z" BODY "M-21 5c-9-6-9-27 8-29 15-1 20 13 14 24 12 3 25 1 36-9 6 "
              "25-6 43-33 43-26 0-35-17-25-29z" LINE "M-5 12q11 12 25 0" SPOT CIRCLE(-15, -13, 2.6),
         {"#ffd93b", "#6b4a00", "#6b4a00", "2.8", "2.6"}},
        {"arrow",
         BODY CIRCLE(0, 0, 33) LINE "M-15 15l30-30M1-15h14V-1M-9 9h-10M-9 9v10",
         {"#c8481f", "#5c1d08", "#fff3e6", "2.8", "4"}},
        {"stone",
         BODY "M-36 34l-4-26 14-30 26-12 28 14 12 32-6 22z" LINE "M-24-18l16 14 32-12M-8-4l-4 34",
         {"#9b9a94", "#3f3e3a", "#66655f", "2.8", "2.2"}},
        {"wall",
         BODY "M-45-45h90v90h-90z" LINE "M-43-15h86M-43 15h86M0-43v28M-22-15v30M22-15v30M0 15v28",
         {"#a8583c", "#4d2215", "#ecd5bd", "2.8", "2.6"}},
    };
    for (int i = 0; i < COUNT_OF(walls); i++) {
        if (!strcmp(rules->traits.wall_name, walls[i].name)) {
            draw_paths(walls[i].paths, &walls[i].paint, text);
            return;
        }
    }
    vci_svg_rectangle(
        text, (struct box){-HALF_CELL, -HALF_CELL, CELL, CELL},
        vci_svg_attributes(" class=\"hole\" fill=\"%s\" shape-rendering=\"crispEdges\"",
                           has_wooden_board(rules) ? WOOD_INK : DARK_FRAME)
            .text);
}

void vci_draw_piece(const struct rules *rules, int piece, int viewer, struct text *text) {
    if (piece == WALL)
        draw_wall(rules, text);
    else if (rules->style == VC_STYLE_SHOGI)
        draw_wedge(rules, piece, viewer, text);
    else if (rules->style == VC_STYLE_XIANGQI)
        draw_disc(rules, piece, text);
    else if (rules->style == VC_STYLE_COUNTERS)
        draw_counter(rules, piece, text);
    else
        draw_figure(rules, piece, text);
}

void vci_write_piece_title(const struct rules *rules, int piece, struct text *text) {
    vci_text_add(text, "<title>");
    if (piece != WALL)
        vci_text_format(text, "%s ", rules->seats[piece_seat(piece)].name);
    vci_svg_escape(text,
                   piece == WALL ? rules->traits.wall_name : rules->types[piece_type(piece)].name);
    vci_text_add(text, "</title>");
}

void vci_write_piece_svg(const struct rules *rules, int piece, int viewer, struct text *text) {
    vci_svg_open(text, (struct box){-HALF_CELL, -HALF_CELL, CELL, CELL}, CELL);
    vci_write_piece_title(rules, piece, text);
    vci_text_add(text, "<g class=\"piece\">");
    vci_draw_piece(rules, piece, viewer, text);
    vci_text_add(text, "</g></svg>\n");
}
