#include "lab/report/json.h"

#include "game/game_text.h"
#include "game/outcome.h"
#include "lab/report/findings.h"
#include "lab/report/terms.h"

struct json {
    struct text *text;
    bool needs_comma;
};

// Begins a value: in an object after its key, or with a null key in an array.
static void begin(struct json *json, const char *key) {
    vci_text_add(json->text, json->needs_comma ? "," : "");
    if (key)
        vci_text_format(json->text, "\"%s\":", key);
    json->needs_comma = true;
}

static void put_raw(struct json *json, const char *key, const char *value) {
    begin(json, key);
    vci_text_add(json->text, value);
}

static void open_group(struct json *json, const char *key, const char *bracket) {
    put_raw(json, key, bracket);
    json->needs_comma = false;
}

static void close_group(struct json *json, const char *bracket) {
    vci_text_add(json->text, bracket);
    json->needs_comma = true;
}

static void put_number(struct json *json, const char *key, double number, int decimals) {
    put_raw(json, key, vci_decimal(number, decimals).text);
}

static void put_string(struct json *json, const char *key, const char *string) {
    put_raw(json, key, "\"");
    for (size_t left = strlen(string), length; left > 0; string += length, left -= length) {
        length = vci_utf8_length(string, left);
        if (length == 0 || (unsigned char)*string < ' ' || *string == '"' || *string == '\\')
            vci_text_format(json->text, "\\u%04x", length ? (unsigned)*string : 0xfffdU);
        else
            vci_text_add_bytes(json->text, string, length);
        length += length == 0;
    }
    text_add_char(json->text, '"');
}

static void put_interval(struct json *json, const char *key, struct interval interval,
                         bool is_known) {
    if (!is_known) {
        put_raw(json, key, "null");
        return;
    }
    open_group(json, key, "{");
    put_number(json, "mean", interval.mean, 4);
    put_number(json, "low", interval.low, 4);
    put_number(json, "high", interval.high, 4);
    close_group(json, "}");
}

static void put_results(struct json *json, const int results[3], struct interval score) {
    put_number(json, "games", total_of(results), 0);
    put_number(json, "wins", results[2], 0);
    put_number(json, "draws", results[1], 0);
    put_number(json, "losses", results[0], 0);
    put_interval(json, "score", score, total_of(results));
}

static void put_sentence(void *json, const char *sentence) {
    put_string(json, NULL, sentence);
}

static void put_piece(struct json *json, const struct study *study, int type) {
    const struct piece_study *piece = &study->pieces[type];
    double games = fmax(1, (double)study->game_count);
    open_group(json, NULL, "{");
    put_string(json, "name", study->variant->rules->types[type].name);
    put_string(json, "symbol", study->variant->rules->types[type].symbol);
    put_number(json, "estimate", piece->estimate, 2);
    put_interval(json, "value", piece->value, piece->has_value);
    put_number(json, "moves_per_game", (double)study->activity.moves[type] / games, 3);
    put_number(json, "captures_per_game", (double)study->activity.captures[type] / games, 3);
    put_raw(json, "lone_wins",
            piece->lone == LONE_SOLVED ? vci_decimal(piece->lone_wins, 6).text : "null");
    put_raw(json, "lone_longest_plies",
            piece->lone == LONE_SOLVED && piece->lone_longest >= 0
                ? vci_decimal(piece->lone_longest, 0).text
                : "null");
    close_group(json, "}");
}

static void put_first_moves(struct json *json, const struct study *study) {
    open_group(json, "first_moves", "[");
    for (const struct first_move *move = study->first_moves;
         move < study->first_moves + study->first_move_count; move++) {
        open_group(json, NULL, "{");
        put_string(json, "san", move->san);
        put_number(json, move->mate ? "mate" : "score", move->mate ? move->mate : move->score, 0);
        close_group(json, "}");
    }
    close_group(json, "]");
}

static void put_move(void *json, const vc_game *before, const char *san) {
    (void)before;
    put_string(json, NULL, san);
}

static bool put_sample(struct json *json, const vc_game *game) {
    vc_outcome outcome = vci_game_outcome(game);
    open_group(json, NULL, "{");
    put_raw(json, "start", "\"");
    vci_game_write_start_fen(game, json->text);
    text_add_char(json->text, '"');
    put_string(json, "result", vci_result_name(outcome.result));
    put_string(json, "reason", outcome.reason ? vci_reason_name(outcome.reason) : "unfinished");
    open_group(json, "moves", "[");
    bool is_whole = vci_replay_sample(game, put_move, json);
    close_group(json, "]}");
    return is_whole;
}

static bool put_study(struct json *json, const struct study *study) {
    static const char *const values[] = {"\"loss\"", "\"draw\"", "\"win\""};
    const struct rules *rules = study->variant->rules;
    put_string(json, "variant", rules->name);
    put_string(json, "title", title_of(study));
    put_number(json, "seconds", study->seconds, 1);
    put_number(json, "nodes_per_move", (double)study->nodes, 0);
    open_group(json, "findings", "[");
    vci_tell_findings(study, (struct listener){put_sentence, json});
    close_group(json, "]");
    open_group(json, "warnings", "[");
    vci_tell_warnings(study, (struct listener){put_sentence, json});
    close_group(json, "]");
    put_raw(json, "forced",
            study->is_solved || study->forced_value ? values[1 + study->forced_value] : "null");
    put_raw(json, "forced_moves",
            study->forced_value ? vci_decimal(study->forced_moves, 0).text : "null");
    put_results(json, study->results, study->score);
    put_number(json, "distinct_games", (double)study->distinct_games, 0);
    put_interval(json, "draw_share", study->draws, study->game_count);
    put_interval(json, "plies", study->plies, study->game_count);
    put_number(json, "branching_factor", study->branching, 2);
    open_group(json, "endings", "{");
    for (int reason = 0; reason < MAX_REASONS; reason++)
        if (total_of(study->endings[reason]))
            put_number(json, reason ? vci_reason_name(reason) : "unfinished",
                       total_of(study->endings[reason]), 0);
    close_group(json, "}");
    open_group(json, "longer_thinking", "{");
    put_number(json, "factor", THINKING_FACTOR, 0);
    put_results(json, study->skill_results, study->skill);
    close_group(json, "}");
    open_group(json, "pieces", "[");
    for (int type = 1; type <= rules->type_count; type++)
        if (study->pieces[type].is_in_play)
            put_piece(json, study, type);
    close_group(json, "]");
    put_first_moves(json, study);
    bool is_whole = true;
    open_group(json, "sample_games", "[");
    for (int kind = 0; kind < SAMPLE_KINDS; kind++)
        is_whole &= !study->samples[kind] || put_sample(json, study->samples[kind]);
    close_group(json, "]");
    return is_whole;
}

bool vci_write_report_json(const struct study *study, const struct study *other,
                           struct text *text) {
    struct json json = {text, false};
    open_group(&json, NULL, "{");
    bool is_whole = put_study(&json, study);
    if (other) {
        open_group(&json, "comparison", "[");
        vci_tell_comparison(study, other, (struct listener){put_sentence, &json});
        close_group(&json, "]");
        open_group(&json, "against", "{");
        is_whole &= put_study(&json, other);
        close_group(&json, "}");
    }
    close_group(&json, "}");
    return is_whole;
}
