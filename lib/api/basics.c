#include "base/compiler.h"
#include "variantchess.h"

const char *vc_version(void) {
    return VC_VERSION;
}

const char *vc_status_message(vc_status status) {
    static const char *const messages[] = {
        [VC_OK] = "success",
        [-VC_ERROR_NULL] = "a handle or pointer is null",
        [-VC_ERROR_ARGUMENT] = "an argument is out of range",
        [-VC_ERROR_MEMORY] = "out of memory",
        [-VC_ERROR_STATE] = "not possible in this state",
        [-VC_ERROR_VARIANT] = "unknown or unplayable variant",
        [-VC_ERROR_DEFINITION] = "malformed definition",
        [-VC_ERROR_FEN] = "malformed FEN",
        [-VC_ERROR_POSITION] = "invalid position",
        [-VC_ERROR_MALFORMED_MOVE] = "malformed move",
        [-VC_ERROR_ILLEGAL_MOVE] = "illegal move",
        [-VC_ERROR_AMBIGUOUS_MOVE] = "ambiguous move",
        [-VC_ERROR_GAME_OVER] = "the game is over",
        [-VC_ERROR_PGN] = "malformed PGN",
        [-VC_ERROR_DATA] = "damaged or unknown data",
        [-VC_ERROR_LIMIT] = "past a limit",
        [-VC_ERROR_CALLBACK] = "a callback failed",
        [-VC_ERROR_SYSTEM] = "the system refused",
        [-VC_ERROR_UNSUPPORTED] = "left out of this build",
    };
    return status <= 0 && status > -COUNT_OF(messages) ? messages[-status] : "unknown status";
}
