// A game server's referee: many games of one variant, served by a few threads. Each line of input
// is a player's request, with the milliseconds since the last one at that table:
//
//     referee [VARIANT]
//     TABLE SEAT MILLISECONDS MOVE|resign|claim
//
// The variant is shared. A table belongs to one thread, so the games need no locks.
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <variantchess.h>

enum { THREADS = 4, TABLES = 1000, MAX_REQUESTS = 100000 };

struct request {
    int table, seat, milliseconds;
    char text[64];
};

struct server {
    vc_variant *variant;
    vc_game *games[TABLES];
    struct request requests[MAX_REQUESTS];
    int request_count;
};

struct worker {
    pthread_t thread;
    struct server *server;
    int number;
};

static vc_status open_table(struct server *server, int table, vc_error *error) {
    static const vc_time_control blitz = {.size = sizeof blitz, .base = 180000, .increment = 2000};
    vc_game *game = NULL;
    if (vc_game_new(server->variant, table, &game, error) ||
        vc_game_set(game, VC_GAME_STRICT, 1, error) ||
        vc_game_set(game, VC_GAME_FIDE_DRAWS, 1, error) ||
        vc_game_set_time_control(game, VC_NO_SEAT, &blitz, error)) {
        vc_game_free(game);
        return error->status;
    }
    server->games[table] = game;
    return VC_OK;
}

// Returns why the request is refused, or null. A move is rewritten as SAN for the other players.
static const char *judge(vc_game *game, struct request *request, vc_error *error) {
    if (vc_game_spend_time(game, request->milliseconds, error))
        return error->message;
    vc_outcome outcome = {.size = sizeof outcome};
    vc_game_outcome(game, &outcome);
    if (outcome.result != VC_RESULT_NONE)
        return "too late";
    if (!strcmp(request->text, "resign"))
        return vc_game_declare(game, VC_REASON_RESIGNATION, request->seat, error) ? error->message
                                                                                  : NULL;
    if (request->seat != vc_game_turn(game))
        return "it is not your turn";
    if (!strcmp(request->text, "claim"))
        return vc_game_declare(game, outcome.claimable, VC_NO_SEAT, error) ? "nothing to claim"
                                                                           : NULL;
    vc_move move;
    if (vc_game_parse_move(game, request->text, &move, error))
        return error->message;
    vc_game_move_text(game, move, VC_NOTATION_SAN, request->text, sizeof request->text);
    return vc_game_play(game, move, error) ? error->message : NULL;
}

static void answer(struct server *server, struct request *request) {
    vc_error error;
    if (!server->games[request->table] && open_table(server, request->table, &error)) {
        printf("%d closed: %s\n", request->table, error.message);
        return;
    }
    vc_game *game = server->games[request->table];
    const char *refusal = judge(game, request, &error);
    vc_outcome outcome = {.size = sizeof outcome};
    vc_game_outcome(game, &outcome);
    printf("%d %s%s [%s%s%s]\n", request->table, refusal ? "refused: " : "",
           refusal ? refusal : request->text, vc_result_name(outcome.result),
           outcome.reason ? " " : "", outcome.reason ? vc_reason_name(outcome.reason) : "");
}

static void *serve(void *argument) {
    const struct worker *worker = argument;
    struct server *server = worker->server;
    for (int i = 0; i < server->request_count; i++)
        if (server->requests[i].table % THREADS == worker->number)
            answer(server, &server->requests[i]);
    return NULL;
}

// A real server would feed each thread's queue from its sockets.
static int read_requests(struct server *server) {
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        struct request request;
        if (server->request_count == MAX_REQUESTS ||
            sscanf(line, "%9d %9d %9d %63s", &request.table, &request.seat, &request.milliseconds,
                   request.text) != 4 ||
            request.table < 0 || request.table >= TABLES) {
            fprintf(stderr, "cannot take line %d\n", server->request_count + 1);
            return 1;
        }
        server->requests[server->request_count++] = request;
    }
    return 0;
}

int main(int argc, char **argv) {
    static struct server server;
    vc_error error;
    if (read_requests(&server))
        return 1;
    if (vc_variant_new(argc > 1 ? argv[1] : "chess", &server.variant, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    struct worker workers[THREADS];
    int started = 0;
    for (; started < THREADS; started++) {
        workers[started] = (struct worker){.server = &server, .number = started};
        if (pthread_create(&workers[started].thread, NULL, serve, &workers[started]))
            break;
    }
    for (int i = 0; i < started; i++)
        pthread_join(workers[i].thread, NULL);

    for (int table = 0; table < TABLES; table++)
        vc_game_free(server.games[table]);
    vc_variant_free(server.variant);
    return started < THREADS;
}
