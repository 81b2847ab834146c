// Calls on readers and records.
#include "world.h"

static const char file[] = "[White \"a\"]\n{b} 1. e4 $1 ({c} 1. d4 d5) e5 {[%clk 0:01:00]} 1-0\n\n"
                           "1. c4 Ke7 *\n\n[Variant \"checkers5\"]\n*\n";

// A broken game comes with a record too.
static int32_t read_next(struct world *world, vc_error *error) {
    vc_record *record = NULL;
    int32_t result = vc_reader_next(world->reader, &record, error);
    if (!record)
        return result;
    vc_record_free(world->record);
    world->record = record;
    return VC_OK;
}

int32_t call_reader(struct world *world, const struct call *call) {
    vc_error *error = call->error;
    switch (call->which % 5) {
    case 0:
        REPLACE(vc_reader, world->reader,
                vc_reader_from_memory(world->catalog, file, strlen(file), &made, error));
    case 1:
        return vc_reader_set(world->reader, call->a, call->wide, error);
    case 2:
        return vc_reader_set_variant(world->reader, world->variant);
    case 3:
        return read_next(world, error);
    default:
        vc_reader_free(world->reader);
        world->reader = NULL;
        return VC_OK;
    }
}

int32_t call_record(struct world *world, const struct call *call) {
    vc_record *record = world->record;
    int32_t a = call->a, b = call->b;
    vc_error *error = call->error;
    const int32_t nags[70] = {b, (int32_t)call->wide};
    switch (call->which % 22) {
    case 0:
        REPLACE(vc_record, world->record, vc_record_from_game(world->game, &made, error));
    case 1:
        return vc_record_pgn(record, ROOM(char));
    case 2:
        return length_of(vc_record_tag_name(record, a)) +
               length_of(vc_record_tag(record, call->text)) +
               length_of(vc_record_comment(record, a, b));
    case 3:
        return vc_record_set_tag(record, a ? vc_record_tag_name(record, a) : call->text,
                                 b ? call->text : NULL, error);
    case 4:
        return vc_record_parent(record, a);
    case 5:
        return vc_record_children(record, a, ROOM(vc_node));
    case 6:
        return vc_record_move(record, a, &(vc_move){0});
    case 7:
        return vc_record_add(record, a, call->move, error);
    case 8:
        return vc_record_delete(record, a, error);
    case 9:
        return vc_record_promote(record, a, error);
    case 10:
        return vc_record_set_comment(record, a, b, call->wide ? call->text : NULL, error);
    case 11:
        return vc_record_nags(record, a, ROOM(int32_t));
    case 12:
        return vc_record_set_nags(record, a, nags, call->capacity % COUNT(nags), error);
    case 13:
        return vc_record_clock(record, a, &(int64_t){0});
    case 14:
        return vc_record_set_clock(record, a, call->wide, error);
    case 15:
        return vc_review_annotate(&world->review, record, a, error);
    case 16:
        return vc_review_annotate(&(vc_review){sizeof(vc_review), call->capacity, b, b,
                                               (int32_t)call->wide, b, call->move},
                                  record, a, error);
    case 17:
        return vc_record_command(record, a, call->wide ? call->text : "eval", b, ROOM(char));
    case 18:
        return vc_record_set_command(record, a, b ? call->text : "eval",
                                     call->wide ? call->text : NULL, error);
    case 19:
        return vc_record_write(record, a, b, ROOM(char), error);
    case 20:
        return vc_record_strip(record, a, error);
    default:
        vc_record_free(world->record);
        world->record = NULL;
        return VC_OK;
    }
}
