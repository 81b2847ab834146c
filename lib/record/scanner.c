#include "record/scanner.h"

#include <string.h>

#include "base/error.h"
#include "notation/cursor.h"
#include "record/space.h"
#include "record/tag_scanner.h"
#include "record/wrapper.h"

ALWAYS_INLINE int scan_space(struct source *source, int most) {
    if (UNLIKELY(source->is_in_long_line))
        vci_source_skip_line(source);
    for (int line_ends = 0;;) {
        char byte = source_peek(source, 0);
        size_t width;
        if (byte == '\n') {
            source_take_line_end(source);
            if (line_ends < 2 && ++line_ends == most)
                return line_ends;
        } else if (byte == '%' && source_offset(source) == source->line_offset) {
            vci_source_skip_line(source);
        } else if ((width = space_length(source, 0))) {
            source->at += width;
        } else {
            return line_ends;
        }
    }
}

int vci_scan_space(struct source *source, int most) {
    return scan_space(source, most);
}

// Stops one byte past the longest word.
ALWAYS_INLINE size_t word_end(struct source *source, size_t start, bool *has_wide) {
    size_t end = start;
    for (; end - start <= MAX_WORD; end++) {
        enum byte_class class = class_of(source_peek(source, end));
        if (class == BYTE_WORD)
            continue;
        if (class != BYTE_WIDE || vci_pasted_space_length(source->at + end))
            break;
        *has_wide = true;
    }
    // The result `*` needs no space before it.
    return end - (end - start > 1 && end - start <= MAX_WORD && source->at[end - 1] == '*');
}

// The length of `12.`, `12...` or `...` at the start of a word, or of a word that is only digits.
ALWAYS_INLINE size_t number_length(const char *word, size_t length, int64_t *number, int *dots) {
    size_t end = vci_read_digits(word, length, number);
    for (*dots = 0; end < length;) {
        size_t width = word[end] == '.'      ? 1
                       : word[end] == '\xe2' ? prefix_length(word + end, "…")
                       : word[end] == '\xef' ? prefix_length(word + end, "．")
                                             : 0;
        if (!width)
            break;
        *dots += word[end] == '\xe2' ? 3 : 1;
        end += width;
    }
    return *dots || (end == length && *number > 0) ? end : 0;
}

struct span vci_peek_word(struct source *source, size_t *offset) {
    bool has_wide;
    int64_t number;
    int dots;
    size_t start = vci_past_spaces(source, *offset);
    size_t length = word_end(source, start, &has_wide) - start;
    size_t numbered = number_length(source->at + start, length, &number, &dots);
    *offset = start + (numbered ? numbered : length);
    return (struct span){source->at + start, *offset - start};
}

struct span vci_peek_move(struct source *source, struct token *token) {
    if (token->kind != TOKEN_NUMBER)
        return token->kind == TOKEN_WORD ? (struct span){token->text, token->length} : span_of("");
    size_t offset = token->length;
    source->at = token->text;
    struct span word = vci_peek_word(source, &offset);
    token->text = source->at;
    source->at += token->length;
    return word;
}

int vci_read_result(const char *text, size_t length) {
    static const struct {
        const char *text;
        enum vc_result result;
    } spellings[] = {
        {"*", VC_RESULT_NONE},         {"1-0", VC_RESULT_WHITE_WINS}, {"0-1", VC_RESULT_BLACK_WINS},
        {"1/2-1/2", VC_RESULT_DRAW},   {"½-½", VC_RESULT_DRAW},       {"1/2", VC_RESULT_DRAW},
        {"1:0", VC_RESULT_WHITE_WINS}, {"0:1", VC_RESULT_BLACK_WINS}, {"½:½", VC_RESULT_DRAW},
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        if (strlen(spellings[i].text) == length && !memcmp(text, spellings[i].text, length))
            return (int)spellings[i].result;
    return -1;
}

// Word processors turn the hyphens of `O-O` and `1-0` into dashes and minus signs.
static size_t straighten_dashes(char *word, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        const char *at = word + i;
        bool is_dash = dash_length(at);
        word[kept++] = (char)(is_dash ? '-' : *at);
        i += is_dash ? 2 : 0;
    }
    return kept;
}

static void take(struct source *source, struct token *token, enum token_kind kind, size_t length) {
    token->kind = kind;
    token->text = source->at;
    token->length = length;
    source->at += length;
}

ALWAYS_INLINE void scan_word(struct source *source, struct token *token, vc_error *error) {
    bool has_wide = false;
    size_t length = word_end(source, 0, &has_wide);
    bool may_be_move = is_letter(*source->at);
    size_t numbered =
        may_be_move ? 0 : number_length(source->at, length, &token->number, &token->dots);
    if (numbered && numbered <= MAX_WORD) {
        take(source, token, TOKEN_NUMBER, numbered);
        return;
    }
    // Older books write a promotion as `e8(Q)`.
    if (UNLIKELY(source->at[length] == '(') && is_upper(source_peek(source, length + 1)) &&
        source_peek(source, length + 2) == ')')
        length = word_end(source, length + 3, &has_wide);
    take(source, token, TOKEN_WORD, length);
    if (length > MAX_WORD) {
        token->kind = TOKEN_FAULT;
        vci_error_set(error, VC_ERROR_LIMIT, "the word '%s' is longer than %d bytes",
                      vci_excerpt(token->text, length).text, MAX_WORD);
        return;
    }
    if (has_wide)
        token->length = straighten_dashes(token->text, length);
    if (!may_be_move && (token->number = vci_read_result(token->text, token->length)) >= 0)
        token->kind = TOKEN_RESULT;
}

int vci_skip_plain_words(struct source *source) {
    for (int count = 0;; count++) {
        if (source->at[0] != ' ' || !is_letter(source->at[1]))
            return count;
        size_t end = 2;
        while (end <= MAX_WORD && class_of(source->at[end]) == BYTE_WORD)
            end++;
        if (source->at[end] != ' ' || source->at[end - 1] == '*')
            return count;
        source->at += end;
    }
}

void vci_scan_past_comma(struct source *source, struct token *token) {
    if (token->kind != TOKEN_WORD || source->at != token->text + token->length ||
        *source->at != ',')
        return;
    bool has_wide;
    size_t length = token->length;
    source->at = token->text;
    if (is_lower(source_peek(source, length + 1)))
        length = word_end(source, length + 1, &has_wide);
    take(source, token, TOKEN_WORD, length);
}

void vci_scan_soldier_move(struct source *source, struct token *token) {
    if (token->kind != TOKEN_NUMBER || token->length != strlen("12.") || token->dots != 1)
        return;
    bool has_wide;
    source->at = token->text;
    size_t length = word_end(source, 0, &has_wide);
    const char *rest = source->at + token->length;
    bool is_move = is_digit(*rest) && token->length + 1 + strspn(rest + 1, "!?") == length;
    take(source, token, is_move ? TOKEN_WORD : TOKEN_NUMBER, is_move ? length : token->length);
}

static void scan_nag(struct source *source, struct token *token, vc_error *error) {
    size_t length = 1;
    while (length < MAX_WORD && is_digit(source_peek(source, length)))
        length++;
    take(source, token, TOKEN_NAG, length);
    if (!vci_read_digits(token->text + 1, length - 1, &token->number) || token->number > 255) {
        token->kind = TOKEN_FAULT;
        vci_error_set(error, VC_ERROR_PGN, "'%s' is not a glyph from $0 to $255",
                      vci_excerpt(token->text, length).text);
    }
}

static void refuse_long_comment(struct token *token, vc_error *error) {
    token->kind = TOKEN_FAULT;
    vci_error_set(error, VC_ERROR_LIMIT, "a comment is longer than %d bytes", MAX_COMMENT);
}

// The slow path, for a comment that has a `{` inside or no `}` in the window. A line in it that
// looks like a tag starts the next game, unless `}` comes before another `{`.
static size_t find_comment_end(struct source *source, size_t limit) {
    size_t end = 0, first_tag = 0;
    char stop;
    do {
        end = vci_source_find(source, end + 1, "{}\n", limit);
        stop = source->at[end];
        if (stop == '\n' && !first_tag && vci_at_tag(source, end + 1))
            first_tag = end;
    } while (end <= limit && (stop == '\n' || (stop == '{' && !first_tag)));
    return stop != '}' && first_tag ? first_tag : end;
}

static void scan_braces(struct source *source, struct token *token, vc_error *error) {
    const size_t limit = (size_t)MAX_COMMENT * ESCAPE_GROWTH;
    const char *close = memchr(source->at, '}', (size_t)(source->end - source->at));
    size_t end = close ? (size_t)(close - source->at) : 0;
    if (!close || memchr(source->at + 1, '{', end))
        end = find_comment_end(source, limit);
    char stop = source->at[end];
    token->kind = stop == '}' ? TOKEN_COMMENT : TOKEN_FAULT;
    token->text = source->at + 1;
    token->length = end - 1;
    vci_source_take_lines(source, end + (stop == '}'));
    if (stop != '}' && end > limit)
        refuse_long_comment(token, error);
    else if (stop != '}')
        vci_error_set(error, VC_ERROR_PGN, "a comment is opened with '{' and never closed");
}

static void scan_line_comment(struct source *source, struct token *token, vc_error *error) {
    source->at++;
    size_t length = vci_source_find(source, 0, "\n", MAX_COMMENT);
    take(source, token, TOKEN_COMMENT, length);
    if (length > MAX_COMMENT) {
        source->is_in_long_line = true;
        refuse_long_comment(token, error);
    }
}

static bool scan_wrapper(struct source *source, struct token *token) {
    size_t length = vci_wrapper_length(source);
    if (length) {
        take(source, token, TOKEN_WRAPPER, length);
        token->number = token->text[1] == '/';
    }
    return length > 0;
}

static void scan_bracket(struct source *source, struct token *token, vc_error *error) {
    struct tag_opening tag;
    if (vci_find_tag_opening(source, 0, &tag)) {
        token->kind = TOKEN_TAG;
        token->text = source->at + tag.name;
        token->length = tag.name_length;
        token->number = (int64_t)tag.value;
        return;
    }
    if (scan_wrapper(source, token))
        return;
    size_t length = 1;
    while (length < MAX_WORD && !strchr("[]\n", source_peek(source, length)))
        length++;
    take(source, token, TOKEN_FAULT, length + (source->at[length] == ']'));
    vci_error_set(error, VC_ERROR_PGN, "'%s' is not a tag, which looks like [Name \"value\"]",
                  vci_excerpt(token->text, token->length).text);
}

void vci_scan_token(struct source *source, struct token *token, vc_error *error) {
    token->line_ends = scan_space(source, 0);
    token->place = source_place(source);
    if (LIKELY(class_of(*source->at) != BYTE_BREAK)) {
        if (LIKELY(*source->at != '`') || !scan_wrapper(source, token))
            scan_word(source, token, error);
        return;
    }
    switch (*source->at) {
    case '{':
        scan_braces(source, token, error);
        break;
    case ';':
        scan_line_comment(source, token, error);
        break;
    case '$':
        scan_nag(source, token, error);
        break;
    case '[':
        scan_bracket(source, token, error);
        break;
    case '(':
    case ')':
        take(source, token, *source->at == '(' ? TOKEN_OPEN : TOKEN_CLOSE, 1);
        break;
    case '}':
        take(source, token, TOKEN_FAULT, 1);
        vci_error_set(error, VC_ERROR_PGN, "'}' closes no comment");
        break;
    default:
        take(source, token, TOKEN_END, 0);
    }
}
