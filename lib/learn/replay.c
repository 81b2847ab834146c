#include "learn/replay.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/memory.h"
#include "game/setup.h"
#include "learn/target.h"
#include "notation/fen.h"

struct replay {
    const vc_variant *variant;
    struct raw_position raw;
    struct shard_label labels[MAX_SHARD_PLIES];
    struct targets targets[MAX_SHARD_PLIES];
    struct position *position;
    struct undo *undo;
    max_align_t room[]; // for those two
};

struct replay *vci_replay_new(const vc_variant *variant) {
    size_t position_room = variant->field.position_size / sizeof(max_align_t) + 1;
    struct replay *replay = vci_allocate(&variant->allocator, 1,
                                         sizeof *replay + position_room * sizeof(max_align_t) +
                                             variant->field.undo_size);
    if (replay) {
        replay->variant = variant;
        replay->position = (struct position *)replay->room;
        replay->undo = (struct undo *)(replay->room + position_room);
    }
    return replay;
}

static vc_status refuse(const struct shard_game *game, int index, const char *cause,
                        vc_error *error) {
    return vci_fail(error, VC_ERROR_DATA, "position %" PRId64 " of the shard is not valid: %s",
                    game->first_position + index + 1, cause);
}

static bool is_wanted(const struct visitor *visitor, const struct shard_label *label) {
    return !visitor->wants || visitor->wants(label);
}

static void visit(const struct replay *replay, const struct visitor *visitor, int index) {
    visitor->visit(visitor->user, &(struct shard_position){&replay->labels[index],
                                                           replay->targets[index].by_horizon,
                                                           replay->position, &replay->raw.layout});
}

static vc_status load_layout(struct replay *replay, const struct shard_game *game, int index,
                             vc_error *error) {
    const struct playfield *field = &replay->variant->field;
    vc_error fault;
    if (vci_load_layout(field, &replay->raw.layout, replay->position, &fault, 1) > 0)
        return refuse(game, index, fault.message, error);
    return field->board->goal(replay->position).reason == VC_REASON_NONE
               ? VC_OK
               : refuse(game, index, "its game is over", error);
}

static vc_status replay_records(struct replay *replay, const struct shard_game *game,
                                const struct visitor *visitor, vc_error *error) {
    const struct rules *rules = replay->variant->rules;
    size_t record_size = vci_record_size(rules);
    for (int i = 0; i < game->count; i++)
        replay->labels[i] = vci_record_label(game->bytes + (size_t)i * record_size);
    compute_targets(replay->labels, game->count, replay->targets);
    layout_clear(&replay->raw.layout);
    for (int i = 0; i < game->count; i++) {
        if (!is_wanted(visitor, &replay->labels[i]))
            continue;
        if (!vci_record_layout(game->bytes + (size_t)i * record_size, rules, &replay->raw.layout))
            return refuse(game, i, "a number is out of range", error);
        vc_status status = load_layout(replay, game, i, error);
        if (status != VC_OK)
            return status;
        visit(replay, visitor, i);
    }
    return VC_OK;
}

static vc_status replay_moves(struct replay *replay, const struct rules *fen_rules,
                              const struct shard_game *game, const struct visitor *visitor,
                              vc_error *error) {
    const struct board *board = replay->variant->field.board;
    const char *fen = vci_get_game(game, replay->labels);
    vc_error fault = {.message = "its game is malformed"};
    if (!fen || vci_read_fen(fen_rules, fen, &replay->raw, &fault) != VC_OK)
        return refuse(game, 0, fault.message, error);
    compute_targets(replay->labels, game->count, replay->targets);
    vc_status status = load_layout(replay, game, 0, error);
    for (int i = 0; i < game->count && status == VC_OK; i++) {
        const struct shard_label *label = &replay->labels[i];
        if (label->team != seat_team(board->turn(replay->position)) ||
            !board->is_legal(replay->position, label->move))
            return refuse(game, i, "its move is not legal", error);
        if (is_wanted(visitor, label)) {
            board->store(replay->position, &replay->raw.layout);
            visit(replay, visitor, i);
        }
        board->make(replay->position, label->move, replay->undo);
    }
    return status;
}

vc_status vci_replay_game(struct replay *replay, const struct shard *shard,
                          const struct shard_game *game, const struct visitor *visitor,
                          vc_error *error) {
    const struct rules *fen_rules = shard->own_rules ? shard->own_rules : shard->variant->rules;
    return shard->format == 1 ? replay_records(replay, game, visitor, error)
                              : replay_moves(replay, fen_rules, game, visitor, error);
}

int64_t vci_for_each_game(struct shard *shard, game_function *take, void *user, vc_error *error) {
    struct replay *replay = vci_replay_new(shard->variant);
    if (!replay)
        return vci_fail_memory(error);
    struct shard_cursor cursor = shard->start;
    struct shard_game game;
    vc_status status;
    do
        status = vci_shard_next_game(shard, &cursor, &game, error);
    while (status == VC_OK && game.count &&
           (status = take(user, replay, shard, &game, error)) == VC_OK);
    vci_release(&shard->variant->allocator, replay);
    return status == VC_OK ? cursor.positions : status;
}

static int64_t for_each_game_in(const vc_variant *variant, struct shard_source source,
                                game_function *take, void *user, vc_error *error) {
    struct shard shard;
    vc_status status = vci_shard_open(&shard, variant, source, error);
    int64_t positions = status == VC_OK ? vci_for_each_game(&shard, take, user, error) : status;
    vci_shard_close(&shard);
    return positions;
}

static vc_status visit_game(void *visitor, struct replay *replay, const struct shard *shard,
                            const struct shard_game *game, vc_error *error) {
    return vci_replay_game(replay, shard, game, visitor, error);
}

int64_t vci_replay_shard(const vc_variant *variant, struct shard_source source,
                         struct visitor visitor, vc_error *error) {
    return for_each_game_in(variant, source, visit_game, &visitor, error);
}

struct unpacker {
    const struct rules *rules;
    struct text *bytes;
    int move_bytes;
};

static void unpack_position(void *user, const struct shard_position *found) {
    const struct unpacker *unpacker = user;
    vci_put_record(unpacker->bytes, unpacker->rules, found->label, found->layout);
    vci_put_fixed(unpacker->bytes, found->label->move, unpacker->move_bytes);
}

vc_status vci_unpack_game(const vc_variant *variant, const struct shard_game *game,
                          struct text *records, vc_error *error) {
    struct replay *replay = vci_replay_new(variant);
    if (!replay)
        return vci_fail_memory(error);
    struct unpacker unpacker = {variant->rules, records, 0};
    vc_status status = replay_moves(replay, variant->rules, game,
                                    &(struct visitor){NULL, unpack_position, &unpacker}, error);
    vci_release(&variant->allocator, replay);
    return status;
}

static vc_status unpack_rows(void *user, struct replay *replay, const struct shard *shard,
                             const struct shard_game *game, vc_error *error) {
    struct unpacker unpacker = {shard->variant->rules, user, sizeof(vc_move)};
    if (unpacker.bytes->length >= unpacker.bytes->capacity)
        return VC_OK;
    if (shard->format > 1)
        return vci_replay_game(replay, shard, game,
                               &(struct visitor){NULL, unpack_position, &unpacker}, error);
    size_t record_size = vci_record_size(unpacker.rules);
    for (size_t offset = 0; offset < game->size; offset += record_size) {
        vci_text_add_bytes(unpacker.bytes, (const char *)game->bytes + offset, record_size);
        vci_put_fixed(unpacker.bytes, VC_NO_MOVE, unpacker.move_bytes);
    }
    return VC_OK;
}

int64_t vci_unpack_shard(const vc_variant *variant, struct shard_source source, void *rows,
                         size_t capacity, vc_error *error) {
    size_t row_size = vci_record_size(variant->rules) + sizeof(vc_move);
    struct text bytes = text_over(rows, capacity - capacity % row_size);
    return for_each_game_in(variant, source, unpack_rows, &bytes, error);
}
