// A line of EPD. Its operations must survive being copied to another line.
#include "samples.h"

enum { ROOM = 1 << 14 };

static void copy_operation(const char *line, const char *opcode, char *copy) {
    char operands[2][ROOM];
    int32_t is_string[2];
    vc_error error;
    int32_t length = vc_epd_operands(line, opcode, &is_string[0], operands[0], ROOM, NULL);
    REQUIRE(length >= 0 && length < ROOM);
    if (!succeeded(vc_epd_add(copy, opcode, operands[0], is_string[0], copy, ROOM, &error), &error))
        return;
    REQUIRE(vc_epd_operands(copy, opcode, &is_string[1], operands[1], ROOM, NULL) == length);
    REQUIRE(is_string[0] == is_string[1] && strcmp(operands[0], operands[1]) == 0);
}

static bool run(const uint8_t *data, size_t size) {
    char *line = text_of(data, size < ROOM / 4 ? size : ROOM / 4);
    char opcode[ROOM], copy[ROOM] = "4k3/8/8/8/8/8/8/4K3 w - -";
    vc_error error;
    int count = 0;
    for (; succeeded(vc_epd_opcode(line, count, opcode, ROOM, &error), &error); count++)
        copy_operation(line, opcode, copy);
    vc_game *game = NULL;
    succeeded(vc_game_from_fen(variant_for(choice_of("crazyhouse")), line, &game, &error), &error);
    vc_game_free(game);
    free(line);
    return count > 0;
}

static void make_seeds(seed_sink *sink) {
    static const char *const lines[] = {
        "4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+ O-O-O; id \"a \\\"rook\\\"; alone\"; hmvc 3;",
        "4k3/8/8/8/8/8/8/4K3[Qp] b - - noop; ce -120",
    };
    for (int i = 0; i < COUNT(lines); i++) {
        struct blob seed = {0};
        blob_add(&seed, lines[i], strlen(lines[i]));
        sink(seed);
    }
}

const struct target epd_target = {"epd", run, make_seeds};
