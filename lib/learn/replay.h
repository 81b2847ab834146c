// Going through the positions of a shard's games.
#pragma once

#include "learn/shard.h"

// A position that is valid, and in which the game goes on.
struct shard_position {
    const struct shard_label *label;
    const float *targets; // by `enum horizon`
    const struct position *position;
    const struct layout *layout;
};

struct visitor {
    bool (*wants)(const struct shard_label *label); // null wants all
    void (*visit)(void *user, const struct shard_position *found);
    void *user;
};

// Working room for one thread: one block for vci_release(), or null if memory is out.
struct replay *vci_replay_new(const vc_variant *variant);

vc_status vci_replay_game(struct replay *replay, const struct shard *shard,
                          const struct shard_game *game, const struct visitor *visitor,
                          vc_error *error);

typedef vc_status game_function(void *user, struct replay *replay, const struct shard *shard,
                                const struct shard_game *game, vc_error *error);

// These three return the number of positions in the shard, or a status.
int64_t vci_for_each_game(struct shard *shard, game_function *take, void *user, vc_error *error);
int64_t vci_replay_shard(const vc_variant *variant, struct shard_source source,
                         struct visitor visitor, vc_error *error);
int64_t vci_unpack_shard(const vc_variant *variant, struct shard_source source, void *rows,
                         size_t capacity, vc_error *error); // writes vc_shard_read()'s rows

// Turns a game of format 2 into records of format 1.
vc_status vci_unpack_game(const vc_variant *variant, const struct shard_game *game,
                          struct text *records, vc_error *error);
