#include "learn/lessons.h"

#include "base/error.h"
#include "base/memory.h"
#include "game/setup.h"
#include "search/search.h"

// Whole games are held out, since a game's positions are much alike.
enum { HELD_OUT_ODDS = 16 };

struct reading {
    const vc_variant *variant;
    struct shard shard;
    struct evaluator *evaluator;
    struct position *position;
    struct pawn_cache cache;
    struct inputs inputs;
    struct layout layout;
};

static void list_piece(struct lesson *lesson, int square, int piece, int count) {
    if (count)
        lesson->pieces[lesson->piece_count++] =
            (struct lesson_piece){(int16_t)square, (uint8_t)piece, (uint8_t)count};
}

static void fill_lesson(struct reading *reading, struct lesson *lesson) {
    const struct playfield *field = &reading->variant->field;
    const struct layout *layout = &reading->layout;
    lesson->evaluation = (int16_t)vci_search_evaluate(field, reading->evaluator, NULL,
                                                      &reading->cache, reading->position);
    lesson->turn = (uint8_t)layout->turn;
    for (int square = 0; square < reading->inputs.squares; square++)
        list_piece(lesson, square, layout->pieces[square], layout->pieces[square] != NO_PIECE);
    for (int seat = 0; seat < reading->inputs.seats; seat++) {
        int king = field->board->king(reading->position, seat);
        lesson->left_kings |= is_mirrored(&reading->inputs, seat, king) << seat;
        list_piece(lesson, VC_NO_SQUARE, make_piece(seat, 0),
                   seat < 2 ? layout->checks_needed[seat] : 0);
        for (int type = 1; type <= reading->inputs.types; type++)
            list_piece(lesson, VC_NO_SQUARE, make_piece(seat, type), layout->hands[seat][type]);
    }
}

static bool add_lesson(struct lessons *lessons, struct reading *reading, uint32_t game,
                       float target) {
    const vc_allocator *allocator = &reading->variant->allocator;
    const size_t head = sizeof(struct lesson) / sizeof *lessons->words;
    struct syllabus *syllabus = game % HELD_OUT_ODDS == 1 ? &lessons->held_out : &lessons->taught;
    if (!vci_reserve(allocator, &lessons->words, &lessons->word_capacity,
                     lessons->word_count + head + MAX_SQUARES + PIECE_SLOTS,
                     sizeof *lessons->words) ||
        !vci_reserve(allocator, &syllabus->starts, &syllabus->capacity, syllabus->count + 1,
                     sizeof *syllabus->starts))
        return false;
    struct lesson *lesson = (struct lesson *)(lessons->words + lessons->word_count);
    *lesson = (struct lesson){.target = target};
    fill_lesson(reading, lesson);
    syllabus->starts[syllabus->count++] = lessons->word_count;
    lessons->word_count += head + lesson->piece_count;
    return true;
}

static vc_status load_position(struct reading *reading, size_t index, vc_error *error) {
    const struct playfield *field = &reading->variant->field;
    vc_error fault = {.message = "a number is out of range"};
    if (vci_shard_layout(&reading->shard, index, &reading->layout) &&
        vci_load_layout(field, &reading->layout, reading->position, &fault, 1) == 0) {
        if (field->board->goal(reading->position).reason == VC_REASON_NONE)
            return VC_OK;
        vci_error_set(&fault, VC_ERROR_GAME_OVER, "its game is over");
    }
    return vci_fail(error, VC_ERROR_DATA, "position %zu of the shard is not valid: %s", index + 1,
                    fault.message);
}

// From the last position back, since each target draws on those that follow it.
static vc_status read_shard(struct lessons *lessons, struct reading *reading, vc_error *error) {
    float target = 0;
    for (size_t index = reading->shard.count; index-- > 0;) {
        struct shard_label label = vci_shard_label(&reading->shard, index);
        target = target_of(&label, target);
        if (!is_instructive(&label))
            continue;
        vc_status status = load_position(reading, index, error);
        if (status != VC_OK)
            return status;
        if (!add_lesson(lessons, reading, label.game, target))
            return vci_fail_memory(error);
    }
    return VC_OK;
}

vc_status vci_lessons_add(struct lessons *lessons, const vc_variant *variant,
                          const unsigned char *bytes, size_t length, vc_error *error) {
    const vc_allocator *allocator = &variant->allocator;
    struct reading *reading = vci_allocate_zeroed(allocator, 1, sizeof *reading);
    if (!reading)
        return vci_fail_memory(error);
    reading->variant = variant;
    reading->evaluator = vci_evaluator_new(&variant->field, variant->start, NULL, allocator);
    reading->position = vci_allocate(allocator, 1, variant->field.position_size);
    vci_inputs_init(&reading->inputs, variant->rules, true);
    layout_clear(&reading->layout);

    struct lessons before = *lessons;
    vc_status status =
        reading->evaluator && reading->position
            ? vci_shard_open(&reading->shard, variant->rules, bytes, length, allocator, error)
            : vci_fail_memory(error);
    if (status == VC_OK)
        status = read_shard(lessons, reading, error);
    if (status != VC_OK) {
        lessons->word_count = before.word_count;
        lessons->taught.count = before.taught.count;
        lessons->held_out.count = before.held_out.count;
    }
    vci_release(allocator, reading->position);
    vci_release(allocator, reading->evaluator);
    vci_release(allocator, reading);
    return status;
}

void vci_lessons_release(struct lessons *lessons, const vc_allocator *allocator) {
    vci_release(allocator, lessons->words);
    vci_release(allocator, lessons->taught.starts);
    vci_release(allocator, lessons->held_out.starts);
}
