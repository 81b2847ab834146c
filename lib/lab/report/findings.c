#include "lab/report/findings.h"

#include <inttypes.h>
#include <stdio.h>

#include "lab/report/measures.h"
#include "lab/report/terms.h"
#include "rules/phrases.h"

enum { FEW_GAMES = 30, SHORT_GAME = 5, SENTENCE_ROOM = 1500 };

#define LOPSIDED 0.65 // a score
#define DRAWISH 0.6
#define MOSTLY 0.9

PRINTF_LIKE(2, 3) static void say(struct listener listener, const char *format, ...) {
    char sentence[SENTENCE_ROOM];
    struct text text = text_over(sentence, sizeof sentence);
    va_list arguments;
    va_start(arguments, format);
    vci_text_vformat(&text, format, arguments);
    va_end(arguments);
    vci_text_finish(&text);
    sentence[0] = to_upper(sentence[0]);
    listener.hear(listener.context, sentence);
}

static struct phrase shares(struct interval share) {
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d%% (%d to %d%%)", percent(share.mean),
             percent(share.low), percent(share.high));
    return phrase;
}

static void tell_balance(const struct study *study, struct listener listener) {
    struct interval score = study->score;
    const char *leader = score.mean > 0.5 ? first_player(study) : second_player(study);
    say(listener, "%s, who moves first, scored %s in %zu quick games.", first_player(study),
        shares(score).text, study->game_count);
    if (score.low > 0.5 || score.high < 0.5)
        say(listener, "At this level of play, %s has %s.", leader,
            fabs(score.mean - 0.5) < 0.08             ? "a small edge"
            : fabs(score.mean - 0.5) < LOPSIDED - 0.5 ? "a clear edge"
                                                      : "a large advantage");
    else
        say(listener, score.high - score.low < 0.1 ? "The game looks fair."
                      : score.high - score.low < 0.2
                          ? "Neither side has a clear edge."
                          : "So few games cannot show whether it is fair.");
}

static void tell_endings(const struct study *study, struct listener listener) {
    int usual = 0;
    for (int reason = 0; reason < MAX_REASONS; reason++)
        usual = total_of(study->endings[reason]) > total_of(study->endings[usual]) ? reason : usual;
    say(listener, "%d%% of the games were drawn, and the most common ending was %s (%d%%).",
        percent(study->draws.mean), vci_ending_phrase(usual).text,
        percent(total_of(study->endings[usual]) / (double)study->game_count));
    say(listener, "A game lasts about %d moves, with %s to choose from in a turn.",
        moves_in(study, study->plies.mean),
        vci_decimal(study->branching, study->branching < 10).text);
}

static void tell_pieces(const struct study *study, struct listener listener) {
    const struct rules *rules = study->variant->rules;
    type_set mating = 0;
    int best = 0, best_alone = 0, solved = 0, unfinished = 0;
    for (int type = 1; type <= rules->type_count; type++) {
        const struct piece_study *piece = &study->pieces[type];
        best = piece->has_value && piece->value.low > 0 &&
                       piece->value.mean > study->pieces[best].value.mean
                   ? type
                   : best;
        mating |= (type_set)(piece->lone == LONE_SOLVED && piece->lone_wins >= MOSTLY) << type;
        best_alone = piece->lone_wins > study->pieces[best_alone].lone_wins ? type : best_alone;
        solved += piece->lone == LONE_SOLVED;
        unfinished += piece->lone == LONE_UNFINISHED;
    }
    if (best)
        say(listener, "The %s did most to win games.", rules->types[best].name);
    char names[SENTENCE_ROOM / 2];
    struct text text = text_over(names, sizeof names);
    vci_write_any_of(rules, mating, &text);
    vci_text_finish(&text);
    if (mating)
        say(listener, "With only its king's help, %s can force a win against a bare king.", names);
    else if (best_alone && !unfinished)
        say(listener,
            "Of the lone pieces, the %s does best against a bare king, and wins from %d%% of "
            "positions.",
            rules->types[best_alone].name, percent(study->pieces[best_alone].lone_wins));
    else if (solved && !unfinished)
        say(listener, "No lone piece can force a win against a bare king.");
}

void vci_tell_findings(const struct study *study, struct listener listener) {
    if (study->is_solved && !study->forced_value)
        say(listener, "The game is solved: with perfect play it is a draw.");
    else if (study->is_solved)
        say(listener, "The game is solved: with perfect play %s wins.",
            study->forced_value > 0 ? first_player(study) : second_player(study));
    if (study->game_count > 0) {
        tell_balance(study, listener);
        tell_endings(study, listener);
    }
    if (study->skill.low > 0.5)
        say(listener, "Thought pays: a player who searched %d times as much scored %s.",
            THINKING_FACTOR, shares(study->skill).text);
    tell_pieces(study, listener);
}

// This shows a rule that was written for one side only.
static void warn_of_one_sided_endings(const struct study *study, struct listener listener) {
    if (study->results[0] < FEW_GAMES || study->results[2] < FEW_GAMES)
        return;
    for (int reason = 0; reason < MAX_REASONS; reason++) {
        int losses = study->endings[reason][0], wins = study->endings[reason][2];
        if (losses + wins >= FEW_GAMES && (!losses || !wins))
            say(listener, "Only %s ever won by %s, in %d games.",
                wins ? first_player(study) : second_player(study), vci_ending_phrase(reason).text,
                losses + wins);
    }
}

static void warn_of_games(const struct study *study, struct listener listener) {
    int unfinished = percent(total_of(study->endings[VC_REASON_NONE]) / (double)study->game_count);
    if (study->score.low > 0.5 && study->score.mean >= LOPSIDED)
        say(listener, "The game favours the first player, who scored %d%%.",
            percent(study->score.mean));
    if (study->score.high < 0.5 && study->score.mean <= 1 - LOPSIDED)
        say(listener, "The game favours the second player, who scored %d%%.",
            percent(1 - study->score.mean));
    warn_of_one_sided_endings(study, listener);
    if (study->draws.low > DRAWISH)
        say(listener, "Most games are drawn.");
    if (unfinished >= 5)
        say(listener, "%d%% of the games were still going after %d plies, and count as draws.",
            unfinished, MAX_GAME_PLIES);
    if (moves_in(study, study->plies.high) <= SHORT_GAME)
        say(listener, "Games are over in a handful of moves.");
    if (2 * study->distinct_games < study->game_count)
        say(listener, "Only %zu of the %zu games differ, so good play has little variety.",
            study->distinct_games, study->game_count);
    if (total_of(study->skill_results) >= FEW_GAMES && study->skill.low <= 0.5 &&
        study->skill.high < LOPSIDED)
        say(listener, "More thinking did not win more: %d times the search scored %d%%.",
            THINKING_FACTOR, percent(study->skill.mean));
}

void vci_tell_warnings(const struct study *study, struct listener listener) {
    const struct rules *rules = study->variant->rules;
    for (const vc_error *doubt = study->doubts; doubt < study->doubts + study->doubt_count; doubt++)
        say(listener, "Check line %" PRId64 " of the definition. %c%s.", doubt->line,
            to_upper(*doubt->message), doubt->message + 1);
    if (study->forced_value)
        say(listener, "The %s player wins by force in %d%s.",
            study->forced_value > 0 ? "first" : "second", study->forced_moves,
            rules->start_count > 1 ? ", from the usual start" : "");
    if (study->game_count < FEW_GAMES)
        say(listener,
            "There was time for only %zu games, which say little. Give the report longer.",
            study->game_count);
    else
        warn_of_games(study, listener);
    for (int type = 1; type <= rules->type_count && study->game_count > 0; type++)
        if (study->pieces[type].is_at_start && !study->activity.moves[type])
            say(listener, "The %s never moved.", rules->types[type].name);
}

void vci_tell_comparison(const struct study *study, const struct study *other,
                         struct listener listener) {
    const char *title = title_of(study), *others = title_of(other);
    if (study->game_count < FEW_GAMES || other->game_count < FEW_GAMES) {
        say(listener, "There were too few games to compare the two.");
        return;
    }
    const struct {
        const char *what;
        struct interval own, others;
    } rows[] = {
        {"The first player's score", study->score, other->score},
        {"The share of draws", study->draws, other->draws},
        {"The score of the player who thinks longer", study->skill, other->skill},
    };
    for (int i = 0; i < COUNT_OF(rows); i++)
        say(listener, "%s is %d%% in %s and %d%% in %s, %s.", rows[i].what,
            percent(rows[i].own.mean), title, percent(rows[i].others.mean), others,
            differ(rows[i].own, rows[i].others) ? "a real difference" : "which may be chance");
    say(listener, "Games last %d moves against %d, %s.", moves_in(study, study->plies.mean),
        moves_in(other, other->plies.mean),
        differ(study->plies, other->plies) ? "a real difference" : "which may be chance");
}
