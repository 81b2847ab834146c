// Each section has a column for each game.
#include "lab/report/page.h"

#include <stdlib.h>

#include "lab/report/findings.h"
#include "lab/report/plots.h"
#include "lab/report/terms.h"
#include "present/art.h"
#include "present/picture.h"
#include "present/rulebook.h"
#include "present/status.h"
#include "present/svg.h"

// clang-format off
static const char style[] =
    ":root{color-scheme:light dark;--page:#f7f4ec;--ink:#25292c;--faint:#62615a;--rule:#d9d2c2;"
    "--main:#2f6f62;--draw:#c9a24a;--alert:#fbe6d8}\n"
    "@media(prefers-color-scheme:dark){:root{--page:#191c1e;--ink:#ece8df;--faint:#a3a8a6;"
    "--rule:#3e4549;--main:#74c7b2;--alert:#47291c}}\n"
    "body{max-width:46rem;margin:auto;padding:1rem;background:var(--page);color:var(--ink);"
    "font:16px/1.5 system-ui,sans-serif;overflow-wrap:break-word}body.two{max-width:76rem}\n"
    "h1{font:2rem/1.2 Georgia,serif}h3{margin:0 0 .4rem;font-size:1rem}p{margin:.5rem 0}\n"
    "h2{margin:2rem 0 .6rem;padding-top:.6rem;border-top:1px solid var(--rule);"
    "font:1.3rem Georgia,serif}\n"
    "small,th{color:var(--faint);font-weight:400}svg{max-width:100%;height:auto}\n"
    ".columns{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(28rem,100%),1fr));"
    "gap:1rem 3rem}.columns>div{min-width:0;overflow-x:auto}\n"
    ".beside{display:flex;flex-wrap:wrap;gap:1rem;align-items:start;margin:.5rem 0}"
    ".beside>div{flex:1 14rem}\n"
    ".warning{padding:.3rem .7rem;border-left:4px solid #c8481f;background:var(--alert)}\n"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "td,th{padding:.15rem .6rem .15rem 0;text-align:left}.wide{width:50%}\n"
    ".n{text-align:right}.n,.range{white-space:nowrap}\n"
    "td svg{width:30px;vertical-align:middle}td .whisker{width:140px}\n"
    "@media(max-width:32rem){.whisker{display:none}table{font-size:.9rem}}\n"
    ".split{display:flex;box-sizing:border-box;height:1.8rem;border:1px solid var(--faint);"
    "text-align:center;line-height:1.7rem;color:#25292c}td .split{height:.9rem}\n"
    ".split span{overflow:hidden;white-space:nowrap}.win{background:#fffdf6}"
    ".draw{background:var(--draw)}.loss{background:#3b4047;color:#fff}\n"
    ".plot{width:100%;max-width:34rem;font-size:12px;text-anchor:middle}"
    ".plot text{fill:var(--faint)}\n"
    ".rule{stroke:var(--rule)}.tick{stroke:var(--draw);stroke-width:3}.won{fill:var(--main)}"
    ".drawn{fill:var(--draw)}.curve{fill:none;stroke:var(--main);stroke-width:2}\n"
    ".moves{font-size:.85rem}summary{cursor:pointer;padding:.2rem 0}\n";
// clang-format on

enum { BOARD_PIXELS = 250 };

struct column {
    const struct study *study, *other;
    struct text *text;
    bool is_whole; // no allocation has failed
};

static void add(const struct column *column, const char *markup) {
    vci_text_add(column->text, markup);
}

static void add_between(const struct column *column, const char *before, const char *words,
                        const char *after) {
    add(column, before);
    vci_svg_escape(column->text, words);
    add(column, after);
}

static void add_sentence(void *column, const char *sentence) {
    add_between(column, "", sentence, " ");
}

static void add_warning(void *column, const char *sentence) {
    add_between(column, "<p class=\"warning\">", sentence, "</p>\n");
}

// Takes the picture, which is null if memory ran out.
static void add_picture(struct column *column, vc_picture *picture) {
    column->is_whole &= picture != NULL;
    if (!picture)
        return;
    picture->width = min_int(BOARD_PIXELS, BOARD_PIXELS * picture->files / picture->ranks + 20);
    vci_picture_write_svg(picture, column->text);
    vci_picture_free(picture);
}

static void write_findings(struct column *column) {
    const vc_variant *variant = column->study->variant;
    struct layout start;
    vc_picture *picture = NULL;
    variant->field.board->store(variant->start, &start);
    vci_picture_new(variant, &start, &picture, NULL);
    add(column, "<div class=\"beside\"><div>");
    if (*variant->rules->description)
        add_between(column, "<p><i>", variant->rules->description, "</i></p>");
    add(column, "<p>");
    vci_tell_findings(column->study, (struct listener){add_sentence, column});
    add(column, "</p></div>\n");
    add_picture(column, picture);
    add(column, "</div>");
    vci_tell_warnings(column->study, (struct listener){add_warning, column});
}

// Empty if it would not fit in its part of a bar.
static struct phrase share_label(int part, int whole) {
    enum { NARROWEST = 8 };
    struct phrase label = {""};
    struct text text = text_over(label.text, sizeof label.text);
    if (percent(part / (double)whole) >= NARROWEST)
        vci_text_format(&text, "%d%%", percent(part / (double)whole));
    return label;
}

// `width` is in per cent.
static void add_bar(const struct column *column, const int results[3], int width, bool has_labels) {
    static const char *const classes[] = {"loss", "draw", "win"};
    vci_text_format(column->text, "<div class=\"split\" style=\"width:%d%%\">", width);
    for (int i = 2; i >= 0; i--)
        if (results[i])
            vci_text_format(column->text, "<span class=\"%s\" style=\"flex:%d\">%s</span>",
                            classes[i], results[i],
                            has_labels ? share_label(results[i], total_of(results)).text : "");
    add(column, "</div>");
}

static void add_split(const struct column *column, const int results[3], const char *winner,
                      const char *loser) {
    const char *const names[] = {loser, "Drawn", winner};
    add_bar(column, results, 100, true);
    add(column, "<p><small>");
    for (int i = 2; i >= 0; i--)
        vci_text_format(column->text, "%c%s%s: %d. ", to_upper(*names[i]), names[i] + 1,
                        i == 1 ? "" : " won", results[i]);
    add(column, "</small></p>\n");
}

static void add_share_row(const struct column *column, const char *name, struct interval share) {
    vci_text_format(column->text,
                    "<tr><td>%s<td class=\"n\">%d%%<td class=\"n\"><small>%d to %d%%</small>", name,
                    percent(share.mean), percent(share.low), percent(share.high));
}

static void write_results(struct column *column) {
    const struct study *study = column->study;
    add_split(column, study->results, first_player(study), second_player(study));
    add(column, "<table>");
    add_share_row(column, "The first player's score", study->score);
    add_share_row(column, "Draws", study->draws);
    vci_text_format(
        column->text,
        "<tr><td>Moves in a game<td class=\"n\">%d<td class=\"n\"><small>%d to %d</small>"
        "<tr><td>Games that differ<td class=\"n\">%zu<td class=\"n\"><small>of "
        "%zu</small></table>\n",
        moves_in(study, study->plies.mean), moves_in(study, study->plies.low),
        moves_in(study, study->plies.high), study->distinct_games, study->game_count);
}

static void write_endings(struct column *column) {
    const struct study *study = column->study;
    int left[MAX_REASONS];
    for (int reason = 0; reason < MAX_REASONS; reason++)
        left[reason] = total_of(study->endings[reason]);
    add(column, "<table>");
    for (size_t told = 0; told < study->game_count;) {
        int most = 0;
        for (int reason = 0; reason < MAX_REASONS; reason++)
            most = left[reason] > left[most] ? reason : most;
        struct phrase name = vci_ending_phrase(most);
        int share = percent(left[most] / (double)study->game_count);
        vci_text_format(column->text, "<tr><td>%c%s<td class=\"n\">%s%d%%<td class=\"wide\">",
                        to_upper(*name.text), name.text + 1, share ? "" : "&lt;",
                        max_int(share, 1));
        add_bar(column, study->endings[most], share, false);
        told += (size_t)left[most];
        left[most] = 0;
    }
    vci_text_format(
        column->text,
        "</table><p><small>The light part was won by %s, and the dark by %s.</small></p>\n",
        first_player(study), second_player(study));
}

static void write_lengths(struct column *column) {
    vci_plot_lengths(column->study, column->other, column->text);
    add(column, "<p><small>Green games were won, and yellow ones drawn.</small></p>");
}

static void write_branching(struct column *column) {
    vci_plot_branching(column->study, column->other, column->text);
    vci_text_format(
        column->text,
        "<p><small>The branching factor, or mean number of legal moves, is %s.</small></p>",
        vci_decimal(column->study->branching, 1).text);
}

static void begin_piece_row(const struct column *column, int type) {
    const struct rules *rules = column->study->variant->rules;
    add(column, "<tr><td>");
    vci_write_piece_svg(rules, make_piece(0, type), 0, column->text);
    add_between(column, "", rules->types[type].name, "");
}

static void write_pieces(struct column *column) {
    const struct study *study = column->study;
    double moves = fmax(1, study->plies.mean * (double)study->game_count);
    add(column, "<table><tr><th>Piece<th class=\"n\">Value<th><th><th class=\"n\">Of moves<th "
                "class=\"n\">Captures\n");
    for (int type = 1; type <= study->variant->rules->type_count; type++) {
        const struct piece_study *piece = &study->pieces[type];
        if (!piece->is_in_play)
            continue;
        begin_piece_row(column, type);
        if (piece->has_value)
            vci_text_format(column->text, "<td class=\"n\">%s<td><small>&plusmn;%s</small><td>",
                            vci_decimal(piece->value.mean, 1).text,
                            vci_decimal(piece->value.high - piece->value.mean, 1).text);
        else
            add(column, "<td class=\"n\">&ndash;<td><td>");
        vci_plot_value(study, type, column->text);
        vci_text_format(
            column->text, "<td class=\"n\">%d%%<td class=\"n\">%s\n",
            percent((double)study->activity.moves[type] / moves),
            vci_decimal((double)study->activity.captures[type] / fmax(1, (double)study->game_count),
                        1)
                .text);
    }
    add(column, "</table><p><small>A value is how much one more such piece foretold a win, on a "
                "scale of about one to a pawn. <span class=\"whisker\">The yellow tick is what the "
                "players took it for, from its moves alone.</span> Captures are per game."
                "</small></p>");
}

// In per cent, and never rounded to 0 or to 100.
static struct phrase exact_share(double share) {
    return vci_decimal(100 * share, share >= 1 ? 0 : fmin(share, 1 - share) < 0.001 ? 3 : 1);
}

static void write_lone_pieces(struct column *column) {
    const struct study *study = column->study;
    bool has_any = false;
    for (int type = 1; type <= study->variant->rules->type_count; type++) {
        const struct piece_study *piece = &study->pieces[type];
        if (piece->lone == LONE_UNTRIED)
            continue;
        add(column, has_any ? ""
                            : "<table><tr><th>With its king<th class=\"n\">Wins, to move<th "
                              "class=\"n\">Longest win\n");
        has_any = true;
        begin_piece_row(column, type);
        if (piece->lone_seat)
            vci_text_format(column->text, " <small>of %s</small>",
                            study->variant->rules->seats[piece->lone_seat].name);
        if (piece->lone == LONE_UNFINISHED)
            add(column, "<td class=\"n\" colspan=\"2\"><small>not solved in the time</small>\n");
        else if (piece->lone_longest < 0)
            add(column, "<td class=\"n\">never<td>\n");
        else
            vci_text_format(column->text, "<td class=\"n\">%s%%<td class=\"n\">%d move%s\n",
                            exact_share(piece->lone_wins).text, (piece->lone_longest + 1) / 2,
                            (piece->lone_longest + 1) / 2 == 1 ? "" : "s");
    }
    if (has_any)
        vci_text_format(column->text,
                        "</table><p><small>Exact, over all positions with %s's piece, and ignoring "
                        "the move-count rule.</small></p>",
                        study->variant->rules->seats[0].name);
    else
        add(column,
            "<p><small>This is for games of two kings, single moves and no hands.</small></p>");
}

static void write_skill(struct column *column) {
    const struct study *study = column->study;
    if (!total_of(study->skill_results)) {
        add(column, "<p>No game finished in the time.</p>");
        return;
    }
    add_split(column, study->skill_results, "The longer thinker", "The other");
    vci_text_format(column->text,
                    "<p>A player who searched %d times as much, and took each side in turn, scored "
                    "%d%% <small class=\"range\">(%d to %d%%)</small>.</p>",
                    THINKING_FACTOR, percent(study->skill.mean), percent(study->skill.low),
                    percent(study->skill.high));
}

static void write_first_moves(struct column *column) {
    const struct study *study = column->study;
    add(column, "<p>");
    for (int i = 0; i < study->first_move_count; i++) {
        const struct first_move *move = &study->first_moves[i];
        add_between(column, i ? ", <b>" : "<b>", move->san, "</b>&nbsp;<small>");
        if (move->mate)
            vci_text_format(column->text, "%s in %d", move->mate > 0 ? "wins" : "loses",
                            abs(move->mate));
        else if (study->is_solved)
            add(column, "draws");
        else
            vci_text_format(column->text, "%s%s", move->score > 0 ? "+" : "",
                            vci_decimal(move->score / 100.0, 2).text);
        add(column, "</small>");
    }
    if (study->is_solved)
        add(column, "</p><p><small>With perfect play.</small></p>");
    else
        vci_text_format(
            column->text,
            "</p><p><small>In pawns, by a search of %d plies from the start above.</small></p>",
            study->first_move_depth);
}

static void add_move(void *context, const vc_game *before, const char *san) {
    const struct column *column = context;
    if (before->ply_count == 0 ||
        (game_turn(before) == 0 && before->plies[before->ply_count - 1].entry.turn != 0))
        vci_text_format(column->text, "%d.%s&nbsp;", vci_game_move_number(before),
                        game_turn(before) ? ".." : "");
    add_between(column, "", san, " ");
}

static void write_samples(struct column *column) {
    for (int kind = 0, shown = 0; kind < SAMPLE_KINDS; kind++) {
        const vc_game *game = column->study->samples[kind];
        vc_picture *picture = NULL;
        char status[200];
        struct text text = text_over(status, sizeof status);
        if (!game)
            continue;
        vci_write_status(game, &text);
        vci_text_finish(&text);
        vci_text_format(column->text, "<details%s><summary>%s", shown++ ? "" : " open",
                        kind == SAMPLE_SHORTEST ? "A quick win. " : "");
        add_between(column, "", status, "");
        vci_text_format(column->text,
                        " <small class=\"range\">%d moves</small></summary><div class=\"beside\">",
                        moves_in(column->study, (double)game->ply_count));
        vci_picture_from_game(game, &picture, NULL);
        add_picture(column, picture);
        add(column, "<div class=\"moves\">");
        if (game->rules->start_count > 1)
            vci_text_format(column->text, "From start %d: ", vci_game_start_number(game));
        column->is_whole &= vci_replay_sample(game, add_move, column);
        add(column, "</div></div></details>\n");
    }
}

static void write_rules(struct column *column) {
    const struct study *study = column->study;
    vc_rulebook *book = NULL;
    column->is_whole &=
        vci_rulebook_new(study->variant, column->other ? column->other->variant : NULL, &book,
                         NULL) == VC_OK;
    add(column, column->other ? "<details open><summary>Where its rules differ</summary>"
                              : "<details><summary>The rules that were played</summary>");
    for (size_t i = 0; book && i < book->count; i++) {
        add_between(column, "<p><b>", book->entries[i].title, ".</b> ");
        add_between(column, "", book->entries[i].text, "</p>\n");
    }
    vci_rulebook_free(book);
    vci_text_format(column->text,
                    "</details><p><small>Made by libvariantchess in %s seconds. The players "
                    "searched %d positions a move, and varied "
                    "their first moves among those that seemed sound. Stronger players usually "
                    "draw more. Ranges are 95%% intervals.</small></p>",
                    vci_decimal(study->seconds, 0).text, (int)study->nodes);
}

static void write_head(const struct column *column) {
    add(column, "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta "
                "name=\"viewport\" content=\"width=device-width\">\n");
    for (int is_heading = 0; is_heading < 2; is_heading++) {
        add_between(column, is_heading ? "<h1>" : "<title>", title_of(column->study), "");
        if (column->other)
            add_between(column, " against ", title_of(column->other), "");
        if (is_heading)
            add(column, "</h1>\n");
        else
            vci_text_format(column->text, "</title>\n<style>\n%s</style>\n<body%s><main>", style,
                            column->other ? " class=\"two\"" : "");
    }
}

bool vci_write_report_page(const struct study *study, const struct study *other,
                           struct text *text) {
    static const struct {
        const char *heading;
        void (*write)(struct column *column);
        bool needs_games;
    } sections[] = {
        {"Findings", write_findings, false},
        {"Is it fair and decisive?", write_results, true},
        {"How do games end?", write_endings, true},
        {"How long do they last?", write_lengths, true},
        {"How many moves are there to choose from?", write_branching, true},
        {"What are the pieces worth?", write_pieces, true},
        {"Which lone pieces can beat a bare king?", write_lone_pieces, false},
        {"Does more thinking win more?", write_skill, false},
        {"What are the best first moves?", write_first_moves, false},
        {"Sample games", write_samples, true},
        {"Rules and method", write_rules, false},
    };
    struct column columns[] = {{study, other, text, true}, {other, study, text, true}};
    write_head(columns);
    if (other) {
        add(columns, "<p>");
        vci_tell_comparison(study, other, (struct listener){add_sentence, columns});
        add(columns, "</p>\n");
    }
    for (int i = 0; i < COUNT_OF(sections); i++) {
        vci_text_format(text, "<h2>%s</h2>\n<div class=\"columns\">", sections[i].heading);
        for (struct column *column = columns; column < columns + (other ? 2 : 1); column++) {
            add(column, "<div>");
            if (other)
                add_between(column, "<h3>", title_of(column->study), "</h3>");
            if (sections[i].needs_games && !column->study->game_count)
                add(column, "<p>No game finished in the time.</p>");
            else
                sections[i].write(column);
            add(column, "</div>\n");
        }
        add(columns, "</div>\n");
    }
    add(columns, "</main></body></html>\n");
    return columns[0].is_whole && columns[1].is_whole;
}
