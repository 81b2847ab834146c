// Moves, apart from any position.
#include "api/values.h"
#include "game/event.h"
#include "game/variant.h"
#include "notation/move_write.h"
#include "notation/notation.h"

static vc_status split_event(vc_move move, vc_move_parts *parts) {
    struct event event = event_of(move);
    vc_move_parts ours = {.from = VC_NO_SQUARE,
                          .to = event.change ? VC_NO_SQUARE : event.square,
                          .rook = VC_NO_SQUARE,
                          .kind = VC_KIND_EVENT,
                          .wall = VC_NO_SQUARE,
                          .gate = VC_NO_SQUARE};
    return vci_write_record(parts, &ours, sizeof ours);
}

vc_status vc_move_split(const vc_variant *variant, vc_move move, vc_move_parts *parts) {
    static const int32_t kinds[FORM_CHAIN + 1] = {
        [FORM_EMULATION] = VC_KIND_EMULATION,
        [FORM_JUMP] = VC_KIND_JUMP,
        [FORM_DIAGONAL_STEP] = VC_KIND_DIAGONAL_STEP,
        [FORM_TRAMPLE] = VC_KIND_TRAMPLE,
    };
    if (!variant)
        return VC_ERROR_NULL;
    if (vci_is_event(variant->rules, move))
        return split_event(move, parts);
    int path[MAX_CHAIN + 1];
    int count = move == VC_PASS ? 1 : vci_move_path(variant->rules, move, path);
    if (count == 0)
        return VC_ERROR_ARGUMENT;
    vc_move_parts ours = {.from = VC_NO_SQUARE,
                          .to = VC_NO_SQUARE,
                          .rook = VC_NO_SQUARE,
                          .wall = move_wall(move),
                          .gate = VC_NO_SQUARE};
    if (move != VC_PASS && !move_is(move, FORM_PASS)) {
        enum move_form form = move_form(move);
        ours = (vc_move_parts){
            .from = form == FORM_DROP ? VC_NO_SQUARE : path[0],
            .to = path[count - 1],
            .rook = move_is_castling(move) ? move_to(move) : VC_NO_SQUARE,
            .promotion = move_promotion(move),
            .drop = form == FORM_DROP ? move_type(move) : 0,
            .kind = kinds[form],
            .emulated = form == FORM_EMULATION ? move_type(move) : 0,
            .wall = move_wall(move),
            .gate = move_gate(move),
            .gated = move_gate(move) != VC_NO_SQUARE ? move_type(move) : 0,
        };
    }
    return vci_write_record(parts, &ours, sizeof ours);
}

int32_t vc_move_path(const vc_variant *variant, vc_move move, vc_square *squares,
                     int32_t capacity) {
    vc_status status = check_output(variant, squares, capacity);
    if (status != VC_OK || move == VC_PASS || vci_is_event(variant->rules, move))
        return status;
    int path[MAX_CHAIN + 1];
    int32_t count = 0, length = vci_move_path(variant->rules, move, path);
    while (count < length && !move_is(move, FORM_PASS))
        list_add(squares, capacity, &count, path[count]);
    return length > 0 ? count : VC_ERROR_ARGUMENT;
}

int32_t vc_move_text(const vc_variant *variant, vc_move move, int32_t notation, char *text,
                     int32_t capacity) {
    vc_status status = check_output(variant, text, capacity);
    if (status != VC_OK)
        return status;
    struct text out = text_over(text, (size_t)capacity);
    bool is_known = notation == VC_NOTATION_UCI || notation == VC_NOTATION_UCI_960 ||
                    notation == VC_NOTATION_USI;
    if (is_known && vci_is_event(variant->rules, move))
        vci_write_event(variant->rules, move, &out);
    else if (!is_known || !vci_write_coordinates(variant->rules, move, notation, &out))
        return VC_ERROR_ARGUMENT;
    return vci_text_finish(&out);
}

const char *vc_move_kind_name(int32_t kind) {
    static const char *const names[] = {
        [VC_KIND_STANDARD] = "standard", [VC_KIND_EMULATION] = "emulation",
        [VC_KIND_JUMP] = "jump",         [VC_KIND_DIAGONAL_STEP] = "diagonal-step",
        [VC_KIND_TRAMPLE] = "trample",   [VC_KIND_EVENT] = "event",
    };
    return kind >= 0 && kind < COUNT_OF(names) ? names[kind] : NULL;
}

const char *vc_notation_name(int32_t notation) {
    return vci_notation_name(notation);
}
