// Generated from variantchess.h by `python3 tools/bindings`. Do not edit.
export const VC_NO_SQUARE = -1;
export const VC_NO_SEAT = -1;
export const VC_PIECE_WAS_PAWN = 16777216;
export const VC_WALL = 33554432;
export const VC_NO_MOVE = 0;
export const VC_PASS = 4194303;
export const VC_USUAL_COLOUR = -1;
export const VC_ROOT = 0;
export const VC_NO_ACTION = -1;
export const VC_OK = 0;
export const VC_ERROR_NULL = -1;
export const VC_ERROR_ARGUMENT = -2;
export const VC_ERROR_MEMORY = -3;
export const VC_ERROR_STATE = -4;
export const VC_ERROR_VARIANT = -5;
export const VC_ERROR_DEFINITION = -6;
export const VC_ERROR_FEN = -7;
export const VC_ERROR_POSITION = -8;
export const VC_ERROR_MALFORMED_MOVE = -9;
export const VC_ERROR_ILLEGAL_MOVE = -10;
export const VC_ERROR_AMBIGUOUS_MOVE = -11;
export const VC_ERROR_GAME_OVER = -12;
export const VC_ERROR_PGN = -13;
export const VC_ERROR_DATA = -14;
export const VC_ERROR_LIMIT = -15;
export const VC_ERROR_CALLBACK = -16;
export const VC_ERROR_SYSTEM = -17;
export const VC_ERROR_UNSUPPORTED = -18;
export const VC_CATALOG_PORTABLE = 1;
export const VC_CATALOG_GRID = 2;
export const VC_VARIANT_FILES = 1;
export const VC_VARIANT_RANKS = 2;
export const VC_VARIANT_SEATS = 3;
export const VC_VARIANT_PIECE_TYPES = 4;
export const VC_VARIANT_REGIONS = 5;
export const VC_VARIANT_STARTS = 6;
export const VC_VARIANT_DEFAULT_START = 7;
export const VC_VARIANT_HAS_HANDS = 8;
export const VC_VARIANT_CHECKS_TO_WIN = 9;
export const VC_VARIANT_HAS_ALLIES = 10;
export const VC_VARIANT_HAS_SFEN = 11;
export const VC_VARIANT_HAS_DECLARATION = 12;
export const VC_VARIANT_STYLE = 13;
export const VC_VARIANT_HAS_WALLS = 14;
export const VC_VARIANT_PLACES_WALLS = 15;
export const VC_VARIANT_HAS_PASSES = 16;
export const VC_VARIANT_HAS_GATING = 17;
export const VC_VARIANT_HAS_FREE_DROPS = 18;
export const VC_STYLE_CHESS = 0;
export const VC_STYLE_SHOGI = 1;
export const VC_STYLE_XIANGQI = 2;
export const VC_STYLE_COUNTERS = 3;
export const VC_DIRECTION_UP = 0;
export const VC_DIRECTION_RIGHT = 1;
export const VC_DIRECTION_DOWN = 2;
export const VC_DIRECTION_LEFT = 3;
export const VC_SQUARES_MOBILITY = 1;
export const VC_SQUARES_DROP = 2;
export const VC_SQUARES_PROMOTION = 3;
export const VC_SQUARES_MUST_PROMOTE = 4;
export const VC_SQUARES_DOUBLE_STEP = 5;
export const VC_SQUARES_TRIPLE_STEP = 6;
export const VC_SQUARES_EN_PASSANT = 7;
export const VC_KIND_STANDARD = 0;
export const VC_KIND_EMULATION = 1;
export const VC_KIND_JUMP = 2;
export const VC_KIND_DIAGONAL_STEP = 3;
export const VC_KIND_TRAMPLE = 4;
export const VC_KIND_EVENT = 5;
export const VC_NOTATION_UCI = 0;
export const VC_NOTATION_SAN = 1;
export const VC_NOTATION_UCI_960 = 2;
export const VC_NOTATION_USI = 3;
export const VC_NOTATION_WESTERN = 4;
export const VC_NOTATION_JAPANESE = 5;
export const VC_NOTATION_ICCS = 6;
export const VC_NOTATION_WXF = 7;
export const VC_NOTATION_CHINESE = 8;
export const VC_NOTATION_TRADITIONAL = 9;
export const VC_NOTATION_FAIRY = 10;
export const VC_NOTATION_XBOARD = 11;
export const VC_NOTATION_LAN = 12;
export const VC_FAULT_MISSING_KING = 1;
export const VC_FAULT_EXTRA_KING = 2;
export const VC_FAULT_MISPLACED_PIECE = 3;
export const VC_FAULT_WAITING_IN_CHECK = 4;
export const VC_FAULT_HAND = 5;
export const VC_FAULT_TWO_WINNERS = 6;
export const VC_SETUP_TURN = 1;
export const VC_SETUP_QUIET_PLIES = 2;
export const VC_SETUP_MOVE_NUMBER = 3;
export const VC_SETUP_WHITE_CHECKS = 4;
export const VC_SETUP_BLACK_CHECKS = 5;
export const VC_RIGHT_CASTLING = 1;
export const VC_RIGHT_EN_PASSANT = 2;
export const VC_FLIP_DIAGONAL = 1;
export const VC_FLIP_VERTICAL = 2;
export const VC_FLIP_HORIZONTAL = 4;
export const VC_FLIP_SIDES = 8;
export const VC_REFUSAL_OTHER = 0;
export const VC_REFUSAL_NO_PIECE = 1;
export const VC_REFUSAL_NOT_YOURS = 2;
export const VC_REFUSAL_PATTERN = 3;
export const VC_REFUSAL_BLOCKED = 4;
export const VC_REFUSAL_REGION = 5;
export const VC_REFUSAL_KING_ATTACKED = 6;
export const VC_REFUSAL_ADDS_ATTACKER = 7;
export const VC_REFUSAL_GIVES_CHECK = 8;
export const VC_REFUSAL_NO_ALLY = 9;
export const VC_REFUSAL_CASTLING_RIGHT = 10;
export const VC_REFUSAL_PROMOTION = 11;
export const VC_REFUSAL_MUST_CAPTURE = 12;
export const VC_REFUSAL_MUST_DROP = 13;
export const VC_REFUSAL_DOUBLED = 14;
export const VC_REFUSAL_DROP_MATE = 15;
export const VC_REFUSAL_SELF_DESTRUCTION = 16;
export const VC_REFUSAL_IMMUNE = 17;
export const VC_REFUSAL_WALL = 18;
export const VC_REFUSAL_GATE = 19;
export const VC_REFUSAL_PASS = 20;
export const VC_REFUSAL_FROZEN = 21;
export const VC_GAME_STRICT = 1;
export const VC_GAME_FIDE_DRAWS = 2;
export const VC_EFFECT_MOVE = 1;
export const VC_EFFECT_REMOVE = 2;
export const VC_EFFECT_ADD = 3;
export const VC_EFFECT_CHANGE = 4;
export const VC_EFFECT_DESTROY = 5;
export const VC_EFFECT_CREATE = 6;
export const VC_FEN_SHREDDER = 1;
export const VC_FEN_EPD = 2;
export const VC_WING_KINGSIDE = 1;
export const VC_WING_QUEENSIDE = 2;
export const VC_RESULT_NONE = 0;
export const VC_RESULT_WHITE_WINS = 1;
export const VC_RESULT_BLACK_WINS = 2;
export const VC_RESULT_DRAW = 3;
export const VC_REASON_NONE = 0;
export const VC_REASON_KING_CAPTURED = 1;
export const VC_REASON_KING_OF_THE_HILL = 2;
export const VC_REASON_THREE_CHECKS = 3;
export const VC_REASON_LINE = 4;
export const VC_REASON_FLAG = 5;
export const VC_REASON_EXTINCTION = 6;
export const VC_REASON_CHECKMATE = 7;
export const VC_REASON_ZUGZWANG_MATE = 8;
export const VC_REASON_NO_MOVES = 9;
export const VC_REASON_STALEMATE = 10;
export const VC_REASON_INSUFFICIENT_MATERIAL = 11;
export const VC_REASON_FIFTY_MOVES = 12;
export const VC_REASON_REPETITION = 13;
export const VC_REASON_PERPETUAL_CHECK = 14;
export const VC_REASON_PERPETUAL_CHASE = 15;
export const VC_REASON_TIME = 16;
export const VC_REASON_RESIGNATION = 17;
export const VC_REASON_AGREEMENT = 18;
export const VC_REASON_ADJUDICATION = 19;
export const VC_REASON_FORFEIT = 20;
export const VC_REASON_DECLARATION = 21;
export const VC_REASON_PASSES = 22;
export const VC_REASON_BIKJANG = 23;
export const VC_REASON_FULL_BOARD = 24;
export const VC_REASON_COUNTING = 25;
export const VC_REASON_CASTLING = 26;
export const VC_REASON_MOVE_REPETITION = 27;
export const VC_REASON_CONNECTION = 28;
export const VC_REASON_MOVE_LIMIT = 29;
export const VC_MOVE_CAPTURES = 1;
export const VC_MOVE_EN_PASSANT = 2;
export const VC_MOVE_CHECKS = 4;
export const VC_MOVE_ZEROES = 8;
export const VC_CLICK_PASS = 65536;
export const VC_CLICK_TYPE = 131072;
export const VC_TOPIC_OVERVIEW = 0;
export const VC_TOPIC_WINNING = 1;
export const VC_TOPIC_DRAWING = 2;
export const VC_TOPIC_PIECE = 3;
export const VC_TOPIC_SPECIAL = 4;
export const VC_TOPIC_ABSENT = 5;
export const VC_PICTURE_SEAT = 1;
export const VC_PICTURE_HANDS = 2;
export const VC_PICTURE_MARGIN = 3;
export const VC_PICTURE_WIDTH = 4;
export const VC_PICTURE_COLUMNS = 5;
export const VC_PICTURE_COLOUR = 6;
export const VC_PICTURE_FIGURINES = 7;
export const VC_HIGHLIGHT_TINT = 1;
export const VC_HIGHLIGHT_CHECK = 2;
export const VC_HIGHLIGHT_TARGET = 3;
export const VC_HIGHLIGHT_CIRCLE = 4;
export const VC_SEARCH_LEVEL = 1;
export const VC_SEARCH_DEPTH = 2;
export const VC_SEARCH_NODES = 3;
export const VC_SEARCH_TIME = 4;
export const VC_SEARCH_INFINITE = 5;
export const VC_SEARCH_SEED = 6;
export const VC_SEARCH_HASH = 7;
export const VC_SEARCH_THREADS = 8;
export const VC_SEARCH_LINES = 9;
export const VC_SEARCH_OVERHEAD = 10;
export const VC_SEARCH_NETWORKS = 11;
export const VC_SEARCH_VARIETY = 12;
export const VC_SEARCH_STYLE = 13;
export const VC_SEARCH_ELO = 14;
export const VC_LEVEL_BEGINNER = 2;
export const VC_LEVEL_INTERMEDIATE = 8;
export const VC_LEVEL_HARD = 20;
export const VC_PLAY_BALANCED = 0;
export const VC_PLAY_BOLD = 1;
export const VC_PLAY_SOLID = 2;
export const VC_USUAL_VARIETY = 20;
export const VC_ELO_LOWEST = 600;
export const VC_ELO_HIGHEST = 2150;
export const VC_READER_TAGS_ONLY = 1;
export const VC_READER_OFFSETS = 2;
export const VC_COMMENT_AFTER = 0;
export const VC_COMMENT_BEFORE = 1;
export const VC_FORMAT_PGN = 0;
export const VC_FORMAT_KIF = 1;
export const VC_FORMAT_KI2 = 2;
export const VC_FORMAT_CSA = 3;
export const VC_STRIP_COMMENTS = 1;
export const VC_STRIP_VARIATIONS = 2;
export const VC_SOLVER_THREADS = 1;
export const VC_SOLVER_MEMORY = 2;
export const VC_CAVEAT_MOVE_COUNT = 1;
export const VC_CAVEAT_REPETITION = 2;
export const VC_ENGINE_FINISHED = 0;
export const VC_ENGINE_BUSY = 1;
export const VC_ENGINE_WAITING = 2;
export const VC_MARK_BEST = 0;
export const VC_MARK_GOOD = 1;
export const VC_MARK_INACCURACY = 2;
export const VC_MARK_MISTAKE = 3;
export const VC_MARK_BLUNDER = 4;
export const VC_MATCH_GAMES = 1;
export const VC_MATCH_THREADS = 2;
export const VC_MATCH_SEED = 3;
export const VC_MATCH_RANDOM_PLIES = 4;
export const VC_MATCH_MAX_PLIES = 5;
export const VC_MATCH_SEQUENTIAL = 6;
export const VC_MATCH_ELO_LOW = 7;
export const VC_MATCH_ELO_HIGH = 8;
export const VC_MATCH_RESIGN_SCORE = 9;
export const VC_REPORT_TIME = 1;
export const VC_REPORT_THREADS = 2;
export const VC_REPORT_SEED = 3;
export const VC_SELFPLAY_POSITIONS = 1;
export const VC_SELFPLAY_THREADS = 2;
export const VC_SELFPLAY_SEED = 3;
export const VC_SELFPLAY_NODES = 4;
export const VC_SELFPLAY_RANDOM_PLIES = 5;
export const VC_SELFPLAY_FORMAT = 6;
export const VC_TRAINER_UNITS = 1;
export const VC_TRAINER_EPOCHS = 2;
export const VC_TRAINER_SEED = 3;
export const VC_TRAINER_THREADS = 4;
export const VC_TRAINER_FORM = 5;
export const VC_TRAINER_KING_BUCKETS = 6;
export const VC_TRAINER_STEP_POSITIONS = 7;
export const VC_FORM_AUTOMATIC = 0;
export const VC_FORM_CORRECTING = 1;
export const VC_FORM_STANDALONE = 2;
export const VC_BATCH_THREADS = 1;
export const VC_BATCH_MAX_PLIES = 2;
export const VC_BATCH_MASK = 3;
export const VC_BATCH_GAMES = 4;
export const VC_BATCH_PLANES = 5;
export const VC_BATCH_ACTIONS = 6;
export const VC_BATCH_ENCODING = 7;
export const VC_ARRAY_OBSERVATIONS = 1;
export const VC_ARRAY_LEGAL_MASK = 2;
export const VC_ARRAY_LEGAL_COUNTS = 3;
export const VC_ARRAY_TURNS = 4;
export const VC_ARRAY_REWARDS = 5;
export const VC_ARRAY_DONE = 6;
export const VC_ARRAY_TRUNCATED = 7;

export const vc_error = /** @type {const} */ ({
  bytes: 512,
  fields: {
    status: [0, "int32"],
    detail: [4, "int32"],
    from: [8, "int32"],
    to: [12, "int32"],
    square: [16, "int32"],
    column: [20, "int32"],
    line: [24, "int64"],
    message: [32, "char", 480],
  },
});

export const vc_allocator = /** @type {const} */ ({
  bytes: 20,
  fields: {
    size: [0, "uint32"],
    reserved: [4, "uint32"],
    allocate: [8, "pointer"],
    release: [12, "pointer"],
    user: [16, "pointer"],
  },
});

export const vc_move_parts = /** @type {const} */ ({
  bytes: 44,
  fields: {
    size: [0, "uint32"],
    from: [4, "int32"],
    to: [8, "int32"],
    rook: [12, "int32"],
    promotion: [16, "int32"],
    drop: [20, "int32"],
    kind: [24, "int32"],
    emulated: [28, "int32"],
    wall: [32, "int32"],
    gate: [36, "int32"],
    gated: [40, "int32"],
  },
});

export const vc_effect = /** @type {const} */ ({
  bytes: 20,
  fields: {
    kind: [0, "int32"],
    piece: [4, "int32"],
    becomes: [8, "int32"],
    from: [12, "int32"],
    to: [16, "int32"],
  },
});

export const vc_outcome = /** @type {const} */ ({
  bytes: 16,
  fields: {
    size: [0, "uint32"],
    result: [4, "int32"],
    reason: [8, "int32"],
    claimable: [12, "int32"],
  },
});

export const vc_time_control = /** @type {const} */ ({
  bytes: 40,
  fields: {
    size: [0, "uint32"],
    moves_per_period: [4, "int32"],
    base: [8, "int64"],
    increment: [16, "int64"],
    delay: [24, "int64"],
    byoyomi: [32, "int64"],
  },
});

export const vc_clock = /** @type {const} */ ({
  bytes: 24,
  fields: {
    size: [0, "uint32"],
    moves_to_go: [4, "int32"],
    remaining: [8, "int64"],
    until_flag: [16, "int64"],
  },
});

export const vc_selection = /** @type {const} */ ({
  bytes: 24,
  fields: {
    size: [0, "uint32"],
    count: [4, "int32"],
    first: [8, "int32"],
    last: [12, "int32"],
    move: [16, "uint64"],
  },
});

export const vc_sprite = /** @type {const} */ ({
  bytes: 16,
  fields: {
    piece: [0, "int32"],
    file: [4, "float"],
    rank: [8, "float"],
    opacity: [12, "float"],
  },
});

export const vc_search_result = /** @type {const} */ ({
  bytes: 48,
  fields: {
    size: [0, "uint32"],
    depth: [4, "int32"],
    selective_depth: [8, "int32"],
    score: [12, "int32"],
    mate: [16, "int32"],
    hash_full: [20, "int32"],
    move: [24, "uint64"],
    nodes: [32, "int64"],
    microseconds: [40, "int64"],
  },
});

export const vc_chances = /** @type {const} */ ({
  bytes: 16,
  fields: {
    size: [0, "uint32"],
    win: [4, "int32"],
    draw: [8, "int32"],
    loss: [12, "int32"],
  },
});

export const vc_book_entry = /** @type {const} */ ({
  bytes: 16,
  fields: {
    move: [0, "uint64"],
    weight: [8, "int64"],
  },
});

export const vc_solution = /** @type {const} */ ({
  bytes: 16,
  fields: {
    size: [0, "uint32"],
    value: [4, "int32"],
    plies: [8, "int32"],
    caveats: [12, "int32"],
  },
});

export const vc_census = /** @type {const} */ ({
  bytes: 40,
  fields: {
    size: [0, "uint32"],
    longest_win: [4, "int32"],
    wins: [8, "int64"],
    draws: [16, "int64"],
    losses: [24, "int64"],
    caveats: [32, "int32"],
    reserved: [36, "int32"],
  },
});

export const vc_review = /** @type {const} */ ({
  bytes: 32,
  fields: {
    size: [0, "uint32"],
    mark: [4, "int32"],
    loss: [8, "int32"],
    score: [12, "int32"],
    mate: [16, "int32"],
    best_score: [20, "int32"],
    best: [24, "uint64"],
  },
});

export const vc_match_report = /** @type {const} */ ({
  bytes: 96,
  fields: {
    size: [0, "uint32"],
    wins: [4, "int32"],
    draws: [8, "int32"],
    losses: [12, "int32"],
    white_wins: [16, "int32"],
    verdict: [20, "int32"],
    plies: [24, "int64"],
    score: [32, "double"],
    score_low: [40, "double"],
    score_high: [48, "double"],
    elo: [56, "double"],
    elo_low: [64, "double"],
    elo_high: [72, "double"],
    log_likelihood: [80, "double"],
    distinct_games: [88, "int64"],
  },
});

export const vc_trainer_report = /** @type {const} */ ({
  bytes: 64,
  fields: {
    size: [0, "uint32"],
    units: [4, "int32"],
    epoch: [8, "int32"],
    epochs: [12, "int32"],
    positions: [16, "int64"],
    held_out: [24, "int64"],
    training_loss: [32, "double"],
    validation_loss: [40, "double"],
    best_loss: [48, "double"],
    baseline_loss: [56, "double"],
  },
});
