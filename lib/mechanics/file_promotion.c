// A pawn's promotion is set by the file that it lands on, as in Grant Acedrex.
#include "mechanics/kit.h"
#include "rules/placement.h"

struct file_promotion {
    const char *letters;
    uint8_t types[MAX_SIDE];
};

enum { KEY_FILES };
static const struct key keys[] = {
    [KEY_FILES] = {TEXT("promotionByFile"), INTO(file_promotion, letters)}};

static vc_status compile(void *settings, struct compiler *compiler) {
    struct file_promotion *promotion = settings;
    const struct rules *rules = compiler->rules;
    if (!promotion->letters)
        return VC_OK;
    bool fits = strlen(promotion->letters) == (size_t)rules->files;
    type_set offered = vci_compile_types(compiler, KEY_PROMOTION_PIECE_TYPES, 0) &
                       vci_compile_types(compiler, KEY_PROMOTION_PIECE_TYPES, 1);
    for (int file = 0; fits && file < rules->files; file++) {
        promotion->types[file] =
            (uint8_t)vci_type_of_letter(rules, to_upper(promotion->letters[file]), false);
        fits = has_type(offered, promotion->types[file]);
    }
    if (!fits)
        return refuse_own_key(compiler, KEY_FILES, VC_ERROR_DEFINITION,
                              "give one of the promotionPieceTypes for each of the %d files",
                              rules->files);
    return vci_use_mechanic(compiler);
}

static enum vetting vet(const void *settings, const struct position *position, vc_move move,
                        const struct inquiry *why) {
    const struct rules *rules = position->rules;
    int type = ((const struct file_promotion *)settings)->types[rules_file(rules, move_to(move))];
    bool is_wrong = move_promotion(move) && move_promotion(move) != type &&
                    rules->types[piece_type(mailbox(position)[move_from(move)])].is_pawn;
    return is_wrong && object_to(why, VC_REFUSAL_PROMOTION, move_to(move),
                                 "on that file the promotion is to %s", rules->types[type].name)
               ? VET_FORBID
               : VET_ALLOW;
}

static void describe(const void *settings, struct prose *prose) {
    int files = prose->rules->files;
    for (int type = 1; type <= prose->rules->type_count; type++) {
        if (!prose->rules->types[type].is_pawn)
            continue;
        vci_piece_rule(prose, type);
        vci_say(prose, "The file decides which; see Promotion by file.");
    }
    vci_special_rule(prose, "Promotion by file");
    vci_say(prose,
            "A pawn has no choice of promotion. File by file, from the a-file, it becomes: ");
    for (int file = 0; file < files; file++)
        vci_say(prose, "{text}{piece}", file ? ", " : "",
                ((const struct file_promotion *)settings)->types[file]);
    vci_say(prose, ".");
}

const struct mechanic vci_file_promotion = {
    .name = "promotion by file",
    WITH_KEYS(file_promotion, keys),
    .compile = compile,
    .watches = watch_all,
    .vet = vet,
    .describe = describe,
};
