// Generated from variantchess.h by `python3 tools/bindings`. Do not edit.
// All of libvariantchess for C#. Add this file to a project, and the library beside its program
// (in Unity, under Assets/Plugins). Names are the C header's, so its reference applies.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace VariantChess
{
    /// <summary>Handles may be freed in any order, so the garbage collector can be left to it.</summary>
    public abstract class NativeHandle : SafeHandle
    {
        bool isBorrowed;

        protected NativeHandle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;
        protected abstract void Free();

        protected static T Borrow<T>(IntPtr pointer) where T : NativeHandle, new() =>
            new T { handle = pointer, isBorrowed = true };

        protected override bool ReleaseHandle()
        {
            if (!isBorrowed)
                Free();
            return true;
        }
    }

    /// <summary>A failed call, with the library's words for it.</summary>
    public sealed class VariantChessException : Exception
    {
        public readonly vc_error Error;

        public VariantChessException(vc_error error, string message) : base(message) { Error = error; }
    }

    public static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "libvariantchess";
#endif

        public static int VC_PIECE(int seat, int type) => seat << 16 | type;
        public static int VC_PIECE_TYPE(int piece) => piece & 0xffff;
        public static int VC_PIECE_SEAT(int piece) => piece >> 16 & 0xff;

        /// <summary>Returns what a call did, or throws if that is a failure.</summary>
        public static int Check(int status, vc_error error) => status >= 0 ? status
            : throw new VariantChessException(
                error, Encoding.UTF8.GetString(error.message, 0, Array.IndexOf(error.message, (byte)0)));

        /// <summary>The same, for a call that takes no vc_error.</summary>
        public static int Check(int status) => status >= 0 ? status
            : throw new VariantChessException(
                new vc_error { status = status }, Text(vc_status_message(status)));

        /// <summary>Copies text that the library lends. Null stays null.</summary>
        public static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text);

        /// <summary>The text that a call writes to a buffer, given its capacity.</summary>
        public static string Text(Func<byte[], int, int> write)
        {
            var buffer = new byte[Check(write(null, 0)) + 1];
            return Encoding.UTF8.GetString(buffer, 0, Check(write(buffer, buffer.Length)));
        }

        /// <summary>The list that a call writes to a buffer, given its capacity.</summary>
        public static T[] Items<T>(Func<T[], int, int> write)
        {
            var items = new T[Check(write(null, 0))];
            Check(write(items, items.Length));
            return items;
        }
    }
}

namespace VariantChess
{
    /// <summary>The games on offer: the built-in ones, and those that the host
    /// defines.</summary>
    public sealed class vc_catalog : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_catalog Borrow(IntPtr pointer) => Borrow<vc_catalog>(pointer);
        protected override void Free() => Native.vc_catalog_free(handle);
    }

    /// <summary>The rules of one game. Immutable.</summary>
    public sealed class vc_variant : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_variant Borrow(IntPtr pointer) => Borrow<vc_variant>(pointer);
        protected override void Free() => Native.vc_variant_free(handle);
    }

    /// <summary>A position being edited, which need not be valid.</summary>
    public sealed class vc_setup : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_setup Borrow(IntPtr pointer) => Borrow<vc_setup>(pointer);
        protected override void Free() => Native.vc_setup_free(handle);
    }

    /// <summary>A start, the moves since, clocks and an outcome.</summary>
    public sealed class vc_game : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_game Borrow(IntPtr pointer) => Borrow<vc_game>(pointer);
        protected override void Free() => Native.vc_game_free(handle);
    }

    /// <summary>A computer player, with its settings and its memory of positions.</summary>
    public sealed class vc_searcher : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_searcher Borrow(IntPtr pointer) => Borrow<vc_searcher>(pointer);
        protected override void Free() => Native.vc_searcher_free(handle);
    }

    /// <summary>A source of games in PGN, KIF, KI2 or CSA.</summary>
    public sealed class vc_reader : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_reader Borrow(IntPtr pointer) => Borrow<vc_reader>(pointer);
        protected override void Free() => Native.vc_reader_free(handle);
    }

    /// <summary>One recorded game: tags and a tree of moves.</summary>
    public sealed class vc_record : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_record Borrow(IntPtr pointer) => Borrow<vc_record>(pointer);
        protected override void Free() => Native.vc_record_free(handle);
    }

    /// <summary>A series of games between two players.</summary>
    public sealed class vc_match : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_match Borrow(IntPtr pointer) => Borrow<vc_match>(pointer);
        protected override void Free() => Native.vc_match_free(handle);
    }

    /// <summary>A trained evaluation for one game. Immutable.</summary>
    public sealed class vc_network : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_network Borrow(IntPtr pointer) => Borrow<vc_network>(pointer);
        protected override void Free() => Native.vc_network_free(handle);
    }

    /// <summary>A source of labelled positions: one shard of self-play.</summary>
    public sealed class vc_selfplay : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_selfplay Borrow(IntPtr pointer) => Borrow<vc_selfplay>(pointer);
        protected override void Free() => Native.vc_selfplay_free(handle);
    }

    /// <summary>Labelled positions, and a network that is learning from them.</summary>
    public sealed class vc_trainer : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_trainer Borrow(IntPtr pointer) => Borrow<vc_trainer>(pointer);
        protected override void Free() => Native.vc_trainer_free(handle);
    }

    /// <summary>One game's rules, as a list of paragraphs. Immutable. Since 1.1.</summary>
    public sealed class vc_rulebook : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_rulebook Borrow(IntPtr pointer) => Borrow<vc_rulebook>(pointer);
        protected override void Free() => Native.vc_rulebook_free(handle);
    }

    /// <summary>A board to be drawn, with its pieces, highlights and arrows. Since
    /// 1.1.</summary>
    public sealed class vc_picture : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_picture Borrow(IntPtr pointer) => Borrow<vc_picture>(pointer);
        protected override void Free() => Native.vc_picture_free(handle);
    }

    /// <summary>An opening book. Immutable, so threads may share it. Since 1.1.</summary>
    public sealed class vc_book : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_book Borrow(IntPtr pointer) => Borrow<vc_book>(pointer);
        protected override void Free() => Native.vc_book_free(handle);
    }

    /// <summary>Collects games, to make a book of them. Since 1.1.</summary>
    public sealed class vc_book_builder : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_book_builder Borrow(IntPtr pointer) => Borrow<vc_book_builder>(pointer);
        protected override void Free() => Native.vc_book_builder_free(handle);
    }

    /// <summary>One game's tables, solved or loaded, and the means to solve more. Since
    /// 1.1.</summary>
    public sealed class vc_solver : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_solver Borrow(IntPtr pointer) => Borrow<vc_solver>(pointer);
        protected override void Free() => Native.vc_solver_free(handle);
    }

    /// <summary>One conversation with a GUI, with its game, searcher and options. Since
    /// 1.1.</summary>
    public sealed class vc_engine : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_engine Borrow(IntPtr pointer) => Borrow<vc_engine>(pointer);
        protected override void Free() => Native.vc_engine_free(handle);
    }

    /// <summary>What has been found out about one game. Since 1.1.</summary>
    public sealed class vc_report : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_report Borrow(IntPtr pointer) => Borrow<vc_report>(pointer);
        protected override void Free() => Native.vc_report_free(handle);
    }

    /// <summary>Games that step together. Since 1.1.</summary>
    public sealed class vc_batch : NativeHandle
    {
        /// <summary>A pointer that another handle owns, or with IntPtr.Zero null.</summary>
        public static vc_batch Borrow(IntPtr pointer) => Borrow<vc_batch>(pointer);
        protected override void Free() => Native.vc_batch_free(handle);
    }

    /// <summary>A failure in full. It needs no initialising, and only a failed call writes to
    /// it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_error
    {
        /// <summary>What the call returned.</summary>
        public int status;
        /// <summary>A vc_refusal or a vc_fault, as the status says; else 0.</summary>
        public int detail;
        /// <summary>Where a refused move starts, or VC_NO_SQUARE.</summary>
        public int from;
        /// <summary>Where a refused move ends, or VC_NO_SQUARE.</summary>
        public int to;
        /// <summary>The square to blame (attacker, blocker...), or VC_NO_SQUARE.</summary>
        public int square;
        /// <summary>The byte of the line at fault, from 1; or 0.</summary>
        public int column;
        /// <summary>The line at fault, from 1; or 0.</summary>
        public long line;
        /// <summary>The cause and the place, for people.</summary>
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 480)]
        public byte[] message;
    }

    /// <summary>The host's memory. It is copied, and serves every handle made from the one that
    /// took it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_allocator
    {
        /// <summary>`sizeof(vc_allocator)`.</summary>
        public uint size;
        /// <summary>Must be 0.</summary>
        public uint reserved;
        /// <summary>Returns memory aligned as malloc's, or null. Any thread that uses a handle may
        /// call it.</summary>
        public IntPtr allocate;
        /// <summary>Takes back memory, which is never null.</summary>
        public IntPtr release;
        /// <summary>Passed to both.</summary>
        public IntPtr user;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_allocator New() =>
            new vc_allocator { size = (uint)Marshal.SizeOf(typeof(vc_allocator)) };
    }

    /// <summary>The parts of a move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_move_parts
    {
        /// <summary>`sizeof(vc_move_parts)`.</summary>
        public uint size;
        /// <summary>VC_NO_SQUARE in a drop or a pass.</summary>
        public int from;
        /// <summary>Where the piece lands; in castling, the king.</summary>
        public int to;
        /// <summary>Where the castling rook starts, or VC_NO_SQUARE.</summary>
        public int rook;
        /// <summary>The type that the piece becomes, or 0.</summary>
        public int promotion;
        /// <summary>The type dropped, or 0.</summary>
        public int drop;
        /// <summary>A vc_move_kind.</summary>
        public int kind;
        /// <summary>The type emulated, or 0.</summary>
        public int emulated;
        /// <summary>Where the move goes on to put a wall, or VC_NO_SQUARE. Since 1.1.</summary>
        public int wall;
        /// <summary>Where a piece enters behind it, or VC_NO_SQUARE. Since 1.1.</summary>
        public int gate;
        /// <summary>The type that enters there, or 0. Since 1.1.</summary>
        public int gated;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_move_parts New() =>
            new vc_move_parts { size = (uint)Marshal.SizeOf(typeof(vc_move_parts)) };
    }

    /// <summary>What a move does to one piece. Lift every `from`, then fill every `to` with
    /// `becomes`.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_effect
    {
        /// <summary>A vc_effect_kind.</summary>
        public int kind;
        /// <summary>The piece before.</summary>
        public int piece;
        /// <summary>The piece after.</summary>
        public int becomes;
        /// <summary>Its square before, or VC_NO_SQUARE.</summary>
        public int from;
        /// <summary>Its square after, or VC_NO_SQUARE.</summary>
        public int to;
    }

    /// <summary>How a game stands.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_outcome
    {
        /// <summary>`sizeof(vc_outcome)`.</summary>
        public uint size;
        /// <summary>A vc_result.</summary>
        public int result;
        /// <summary>A vc_reason.</summary>
        public int reason;
        /// <summary>A vc_reason that the player to move may declare, or none.</summary>
        public int claimable;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_outcome New() =>
            new vc_outcome { size = (uint)Marshal.SizeOf(typeof(vc_outcome)) };
    }

    /// <summary>A time control. Times are in milliseconds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_time_control
    {
        /// <summary>`sizeof(vc_time_control)`.</summary>
        public uint size;
        /// <summary>`base` is added after every so many moves; or 0.</summary>
        public int moves_per_period;
        /// <summary>The main time.</summary>
        public long @base;
        /// <summary>Added after each move.</summary>
        public long increment;
        /// <summary>Passes on each move before the main time runs.</summary>
        public long delay;
        /// <summary>The time for each move once the main time is gone.</summary>
        public long byoyomi;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_time_control New() =>
            new vc_time_control { size = (uint)Marshal.SizeOf(typeof(vc_time_control)) };
    }

    /// <summary>One seat's clock. Times are in milliseconds.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_clock
    {
        /// <summary>`sizeof(vc_clock)`.</summary>
        public uint size;
        /// <summary>Moves until the next period, or 0.</summary>
        public int moves_to_go;
        /// <summary>The main time left.</summary>
        public long remaining;
        /// <summary>The time left for this move, with delay and byoyomi.</summary>
        public long until_flag;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_clock New() =>
            new vc_clock { size = (uint)Marshal.SizeOf(typeof(vc_clock)) };
    }

    /// <summary>The part of a move that a player has entered. It starts zeroed, but for its
    /// size. Since 1.1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_selection
    {
        /// <summary>`sizeof(vc_selection)`.</summary>
        public uint size;
        /// <summary>The clicks so far; set it to 0 to start again.</summary>
        public int count;
        /// <summary>The first of them.</summary>
        public int first;
        /// <summary>The latest square among them, or VC_NO_SQUARE.</summary>
        public int last;
        /// <summary>The move, once it is whole. Until then, do not use or change it.</summary>
        public ulong move;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_selection New() =>
            new vc_selection { size = (uint)Marshal.SizeOf(typeof(vc_selection)) };
    }

    /// <summary>A piece, or VC_WALL, to be drawn. Since 1.1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_sprite
    {
        /// <summary>What it is.</summary>
        public int piece;
        /// <summary>From 0, and between two while it moves.</summary>
        public float file;
        /// <summary>Likewise.</summary>
        public float rank;
        /// <summary>From 0 to 1.</summary>
        public float opacity;
    }

    /// <summary>What a search has found about one move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_search_result
    {
        /// <summary>`sizeof(vc_search_result)`.</summary>
        public uint size;
        /// <summary>Plies searched in full.</summary>
        public int depth;
        /// <summary>Plies in the longest line.</summary>
        public int selective_depth;
        /// <summary>For the side to move, in hundredths of a pawn.</summary>
        public int score;
        /// <summary>Moves to a forced win, negative for a loss; or 0.</summary>
        public int mate;
        /// <summary>The share of the table in use, in thousandths.</summary>
        public int hash_full;
        /// <summary>A legal move, however early the search was stopped.</summary>
        public ulong move;
        /// <summary>Positions visited.</summary>
        public long nodes;
        /// <summary>Time spent inside steps.</summary>
        public long microseconds;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_search_result New() =>
            new vc_search_result { size = (uint)Marshal.SizeOf(typeof(vc_search_result)) };
    }

    /// <summary>How a game is likely to end for the side to move, in thousandths that sum to
    /// 1000. Since 1.1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_chances
    {
        /// <summary>`sizeof(vc_chances)`.</summary>
        public uint size;
        /// <summary>That it wins.</summary>
        public int win;
        /// <summary>That neither side does.</summary>
        public int draw;
        /// <summary>That it loses.</summary>
        public int loss;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_chances New() =>
            new vc_chances { size = (uint)Marshal.SizeOf(typeof(vc_chances)) };
    }

    /// <summary>One of a position's moves in a book. Since 1.1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_book_entry
    {
        /// <summary>A legal move.</summary>
        public ulong move;
        /// <summary>How often to play it, beside the others; above 0.</summary>
        public long weight;
    }

    /// <summary>A position's value with perfect play. Since 1.1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_solution
    {
        /// <summary>`sizeof(vc_solution)`.</summary>
        public uint size;
        /// <summary>For the side to move: 1 wins, 0 draws and -1 loses.</summary>
        public int value;
        /// <summary>To the end, if the winner hurries and the loser delays; 0 in a draw.</summary>
        public int plies;
        /// <summary>vc_caveat flags.</summary>
        public int caveats;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_solution New() =>
            new vc_solution { size = (uint)Marshal.SizeOf(typeof(vc_solution)) };
    }

    /// <summary>The values of all the valid positions of some material, with one seat to move.
    /// Since 1.1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_census
    {
        /// <summary>`sizeof(vc_census)`.</summary>
        public uint size;
        /// <summary>In plies; -1 if that seat never wins.</summary>
        public int longest_win;
        /// <summary>Positions that the seat to move wins.</summary>
        public long wins;
        /// <summary>Those that are drawn.</summary>
        public long draws;
        /// <summary>Those that it loses.</summary>
        public long losses;
        /// <summary>The vc_caveat flags of the longest win, and of the draws.</summary>
        public int caveats;
        /// <summary>Always 0.</summary>
        public int reserved;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_census New() =>
            new vc_census { size = (uint)Marshal.SizeOf(typeof(vc_census)) };
    }

    /// <summary>The review of one move. Scores are the mover's, in hundredths of a pawn. A
    /// forced win or loss is 10000 or -10000, and `loss` counts leads up to 1500.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_review
    {
        /// <summary>`sizeof(vc_review)`.</summary>
        public uint size;
        /// <summary>A vc_mark.</summary>
        public int mark;
        /// <summary>What the move gave up, from 0.</summary>
        public int loss;
        /// <summary>After the move.</summary>
        public int score;
        /// <summary>Moves to a forced win with the move, negative for a loss; or 0.</summary>
        public int mate;
        /// <summary>After the best move.</summary>
        public int best_score;
        /// <summary>The searcher's choice.</summary>
        public ulong best;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_review New() =>
            new vc_review { size = (uint)Marshal.SizeOf(typeof(vc_review)) };
    }

    /// <summary>The standing of a match, from player 0's side.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_match_report
    {
        /// <summary>`sizeof(vc_match_report)`.</summary>
        public uint size;
        /// <summary>Games won.</summary>
        public int wins;
        /// <summary>Games drawn.</summary>
        public int draws;
        /// <summary>Games lost.</summary>
        public int losses;
        /// <summary>Games won by team 0, whoever played it.</summary>
        public int white_wins;
        /// <summary>The sequential test: 1 better, -1 no better, 0 undecided.</summary>
        public int verdict;
        /// <summary>The length of all the games together.</summary>
        public long plies;
        /// <summary>From 0 to 1.</summary>
        public double score;
        /// <summary>The start of its 95% interval.</summary>
        public double score_low;
        /// <summary>The end of its 95% interval.</summary>
        public double score_high;
        /// <summary>The score as a rating lead; infinite at 0 and 1.</summary>
        public double elo;
        /// <summary>The start of its 95% interval.</summary>
        public double elo_low;
        /// <summary>The end of its 95% interval.</summary>
        public double elo_high;
        /// <summary>The sequential test's ratio, which decides at ±2.94.</summary>
        public double log_likelihood;
        /// <summary>Games that repeat no other from their opening on. Players who leave nothing to
        /// chance repeat themselves, so only distinct games narrow the intervals and move the test.
        /// Since 1.1.</summary>
        public long distinct_games;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_match_report New() =>
            new vc_match_report { size = (uint)Marshal.SizeOf(typeof(vc_match_report)) };
    }

    /// <summary>How training stands. A loss is the mean squared error of the expected result,
    /// from 0 to 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct vc_trainer_report
    {
        /// <summary>`sizeof(vc_trainer_report)`.</summary>
        public uint size;
        /// <summary>Hidden units; 0 before the first step.</summary>
        public int units;
        /// <summary>Passes finished.</summary>
        public int epoch;
        /// <summary>Passes in all.</summary>
        public int epochs;
        /// <summary>Calm positions to learn from.</summary>
        public long positions;
        /// <summary>Calm positions of other games, to measure by.</summary>
        public long held_out;
        /// <summary>During the last pass.</summary>
        public double training_loss;
        /// <summary>On the held-out positions, after the last pass.</summary>
        public double validation_loss;
        /// <summary>The same for the network that vc_trainer_network() gives.</summary>
        public double best_loss;
        /// <summary>The same for the hand-written evaluation.</summary>
        public double baseline_loss;

        /// <summary>One with its size set, and zeros elsewhere.</summary>
        public static vc_trainer_report New() =>
            new vc_trainer_report { size = (uint)Marshal.SizeOf(typeof(vc_trainer_report)) };
    }

    /// <summary>Hears of each finished depth, on the stepping thread. It may read results;
    /// nonzero stops.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_progress_callback(IntPtr user, IntPtr searcher);

    /// <summary>Fills a buffer. Returns the bytes written, 0 at the end, or a negative number
    /// on failure.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_read_callback(IntPtr user, IntPtr buffer, int capacity);

    /// <summary>Hears how far a job has come, about ten times a second, on the thread that
    /// asked for it. `table` names what is being solved, and `share` is of the whole job, from
    /// 0 to 1. Nonzero stops it. Since 1.1.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_solver_callback(IntPtr user, IntPtr table, double share);

    /// <summary>Reads a file that a GUI has named in an option, such as a network. `user`: What
    /// the host passed with the callback. `path`: The name, as the GUI gave it. `bytes`:
    /// Receives the contents, which must last until the next call or the end of the step.
    /// `length`: Receives their length. @return Null; or why the file cannot be read, in words
    /// that last as long. Since 1.1.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate IntPtr vc_file_callback(IntPtr user, IntPtr path, IntPtr bytes, IntPtr length);

    /// <summary>A player outside the library. It fills in `move`, and `score` and `mate` if it
    /// can, and returns 0; anything else, or an illegal move, forfeits the game. `worker` is
    /// below VC_MATCH_THREADS and plays one game at a time; `number` counts the games from
    /// 0.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_player_callback(IntPtr user, int worker, int number, IntPtr game, ref vc_search_result result);

    /// <summary>Hears of each finished game, one at a time. `white` is a player; nonzero stops
    /// the match.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_game_callback(IntPtr user, IntPtr match, int number, int white, IntPtr game);

    /// <summary>Hears how far a report has come, on the thread that runs it: what it is doing,
    /// and the share of its time that is gone. Nonzero ends it early, with what it has found.
    /// Since 1.1.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_report_callback(IntPtr user, IntPtr stage, double share);

    /// <summary>Takes the next bytes of a file. Returns 0, or anything else on
    /// failure.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_write_callback(IntPtr user, IntPtr bytes, int length);

    /// <summary>Fills a buffer with the `length` bytes of a file that begin at `offset`.
    /// Returns 0, or anything else on failure. Since 1.1.</summary>
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int vc_read_at_callback(IntPtr user, long offset, IntPtr buffer, int length);

    public static partial class Native
    {
        /// <summary>No square; in an effect or a drop, the hand.</summary>
        public const int VC_NO_SQUARE = -1;
        /// <summary>No seat, and no team.</summary>
        public const int VC_NO_SEAT = -1;
        /// <summary>Set in a piece that was a pawn and goes to the hand as one: crazyhouse's
        /// `Q~`.</summary>
        public const int VC_PIECE_WAS_PAWN = 16777216;
        /// <summary>A square that blocks every seat, of type 0. See VC_VARIANT_HAS_WALLS. Since
        /// 1.1.</summary>
        public const int VC_WALL = 33554432;
        /// <summary>No move.</summary>
        public const int VC_NO_MOVE = 0;
        /// <summary>The null move of PGN, which passes the turn. It is never among the legal
        /// moves.</summary>
        public const int VC_PASS = 4194303;
        /// <summary>In place of a colour `0xRRGGBB`: the usual one. Since 1.1.</summary>
        public const int VC_USUAL_COLOUR = -1;
        /// <summary>The node of the starting position.</summary>
        public const int VC_ROOT = 0;
        /// <summary>The action of a game that has no legal one, which restarts it. Since
        /// 1.1.</summary>
        public const int VC_NO_ACTION = -1;
        /// <summary>Success.</summary>
        public const int VC_OK = 0;
        /// <summary>A handle or a required pointer is null.</summary>
        public const int VC_ERROR_NULL = -1;
        /// <summary>A number, key or struct size is out of range.</summary>
        public const int VC_ERROR_ARGUMENT = -2;
        /// <summary>The allocator failed.</summary>
        public const int VC_ERROR_MEMORY = -3;
        /// <summary>The call makes no sense now, such as undo at the start.</summary>
        public const int VC_ERROR_STATE = -4;
        /// <summary>No such variant, or one whose rules we cannot play.</summary>
        public const int VC_ERROR_VARIANT = -5;
        /// <summary>Definition text is malformed.</summary>
        public const int VC_ERROR_DEFINITION = -6;
        /// <summary>FEN or SFEN text is malformed.</summary>
        public const int VC_ERROR_FEN = -7;
        /// <summary>The position breaks the rules; see vc_fault.</summary>
        public const int VC_ERROR_POSITION = -8;
        /// <summary>The text is not a move.</summary>
        public const int VC_ERROR_MALFORMED_MOVE = -9;
        /// <summary>The move is not legal here; see vc_refusal.</summary>
        public const int VC_ERROR_ILLEGAL_MOVE = -10;
        /// <summary>More than one legal move fits.</summary>
        public const int VC_ERROR_AMBIGUOUS_MOVE = -11;
        /// <summary>The game has ended.</summary>
        public const int VC_ERROR_GAME_OVER = -12;
        /// <summary>A record's text, PGN or other, is malformed.</summary>
        public const int VC_ERROR_PGN = -13;
        /// <summary>Stored data is damaged, or from a later release.</summary>
        public const int VC_ERROR_DATA = -14;
        /// <summary>Input is past a stated limit.</summary>
        public const int VC_ERROR_LIMIT = -15;
        /// <summary>A callback reported a failure.</summary>
        public const int VC_ERROR_CALLBACK = -16;
        /// <summary>The system refused something, such as a thread.</summary>
        public const int VC_ERROR_SYSTEM = -17;
        /// <summary>This build of the library leaves the feature out.</summary>
        public const int VC_ERROR_UNSUPPORTED = -18;
        /// <summary>1 ignores this CPU's extra instructions. Results are the same.</summary>
        public const int VC_CATALOG_PORTABLE = 1;
        /// <summary>1 plays 8×8 games on the general board, if it can play them.</summary>
        public const int VC_CATALOG_GRID = 2;
        /// <summary>The board's width.</summary>
        public const int VC_VARIANT_FILES = 1;
        /// <summary>The board's height.</summary>
        public const int VC_VARIANT_RANKS = 2;
        /// <summary>Players, who move in order from seat 0.</summary>
        public const int VC_VARIANT_SEATS = 3;
        /// <summary>Types are numbered from 1 to this.</summary>
        public const int VC_VARIANT_PIECE_TYPES = 4;
        /// <summary>Named regions.</summary>
        public const int VC_VARIANT_REGIONS = 5;
        /// <summary>Numbered starts; 1 unless the game is shuffled.</summary>
        public const int VC_VARIANT_STARTS = 6;
        /// <summary>The number of the orthodox array.</summary>
        public const int VC_VARIANT_DEFAULT_START = 7;
        /// <summary>1 if pieces are dropped from a hand.</summary>
        public const int VC_VARIANT_HAS_HANDS = 8;
        /// <summary>The checks that win the game, or 0.</summary>
        public const int VC_VARIANT_CHECKS_TO_WIN = 9;
        /// <summary>1 if pieces emulate their living allies, as in Anarch.</summary>
        public const int VC_VARIANT_HAS_ALLIES = 10;
        /// <summary>1 if positions and moves have SFEN and USI forms.</summary>
        public const int VC_VARIANT_HAS_SFEN = 11;
        /// <summary>1 if a player may win by VC_REASON_DECLARATION.</summary>
        public const int VC_VARIANT_HAS_DECLARATION = 12;
        /// <summary>A vc_style.</summary>
        public const int VC_VARIANT_STYLE = 13;
        /// <summary>1 if a square may hold VC_WALL. Since 1.1.</summary>
        public const int VC_VARIANT_HAS_WALLS = 14;
        /// <summary>1 if a move may go on to place one. Since 1.1.</summary>
        public const int VC_VARIANT_PLACES_WALLS = 15;
        /// <summary>1 if a legal move may move no piece. Since 1.1.</summary>
        public const int VC_VARIANT_HAS_PASSES = 16;
        /// <summary>1 if a move may bring in a piece behind it. Since 1.1.</summary>
        public const int VC_VARIANT_HAS_GATING = 17;
        /// <summary>1 if the hands never run out. Since 1.1.</summary>
        public const int VC_VARIANT_HAS_FREE_DROPS = 18;
        /// <summary>Figures on a chequered board.</summary>
        public const int VC_STYLE_CHESS = 0;
        /// <summary>Wedges that point at the opponent.</summary>
        public const int VC_STYLE_SHOGI = 1;
        /// <summary>Discs on the crossings of lines.</summary>
        public const int VC_STYLE_XIANGQI = 2;
        /// <summary>Plain counters, as in checkers.</summary>
        public const int VC_STYLE_COUNTERS = 3;
        /// <summary>Toward higher ranks.</summary>
        public const int VC_DIRECTION_UP = 0;
        /// <summary>Toward later files.</summary>
        public const int VC_DIRECTION_RIGHT = 1;
        /// <summary>Toward rank 1.</summary>
        public const int VC_DIRECTION_DOWN = 2;
        /// <summary>Toward the a-file.</summary>
        public const int VC_DIRECTION_LEFT = 3;
        /// <summary>Where it may move to.</summary>
        public const int VC_SQUARES_MOBILITY = 1;
        /// <summary>Where it may be dropped, on an empty board.</summary>
        public const int VC_SQUARES_DROP = 2;
        /// <summary>Where it may promote.</summary>
        public const int VC_SQUARES_PROMOTION = 3;
        /// <summary>Where it may not stay as it is.</summary>
        public const int VC_SQUARES_MUST_PROMOTE = 4;
        /// <summary>Where it has a longer first step.</summary>
        public const int VC_SQUARES_DOUBLE_STEP = 5;
        /// <summary>Where it may advance three squares.</summary>
        public const int VC_SQUARES_TRIPLE_STEP = 6;
        /// <summary>Where it may land to capture en passant.</summary>
        public const int VC_SQUARES_EN_PASSANT = 7;
        /// <summary>An orthodox move.</summary>
        public const int VC_KIND_STANDARD = 0;
        /// <summary>A move in a living ally's pattern.</summary>
        public const int VC_KIND_EMULATION = 1;
        /// <summary>A slide over an own piece, which is destroyed.</summary>
        public const int VC_KIND_JUMP = 2;
        /// <summary>A pawn's diagonal step onto an empty square.</summary>
        public const int VC_KIND_DIAGONAL_STEP = 3;
        /// <summary>A pawn's step onto an own piece, which is destroyed.</summary>
        public const int VC_KIND_TRAMPLE = 4;
        /// <summary>No move, but a host's change to `to`, or to a hand. Since 1.1.</summary>
        public const int VC_KIND_EVENT = 5;
        /// <summary>Coordinates: `e7e8q`, `P@b2`.</summary>
        public const int VC_NOTATION_UCI = 0;
        /// <summary>Standard algebraic, which needs the position.</summary>
        public const int VC_NOTATION_SAN = 1;
        /// <summary>Coordinates, with castling always as king takes rook.</summary>
        public const int VC_NOTATION_UCI_960 = 2;
        /// <summary>Shogi's `7g7f`, `P*5e`.</summary>
        public const int VC_NOTATION_USI = 3;
        /// <summary>Shogi: `P-7f`, `Bx2b+`, `S*5e`. Since 1.1.</summary>
        public const int VC_NOTATION_WESTERN = 4;
        /// <summary>Shogi: `▲７六歩`, `△同銀左`. Since 1.1.</summary>
        public const int VC_NOTATION_JAPANESE = 5;
        /// <summary>Xiangqi, with ranks from 0: `H2-E2`. Since 1.1.</summary>
        public const int VC_NOTATION_ICCS = 6;
        /// <summary>Xiangqi: `C2=5`, `R++1`. Since 1.1.</summary>
        public const int VC_NOTATION_WXF = 7;
        /// <summary>Xiangqi, in simplified characters: `马二进三`. Since 1.1.</summary>
        public const int VC_NOTATION_CHINESE = 8;
        /// <summary>The same in traditional ones: `馬二進三`. Since 1.1.</summary>
        public const int VC_NOTATION_TRADITIONAL = 9;
        /// <summary>Fairy-Stockfish's shogi and xiangqi: `Bxh8=H`. Since 1.1.</summary>
        public const int VC_NOTATION_FAIRY = 10;
        /// <summary>XBoard's SAN: `+` promotes; ten ranks count from 0. Since 1.1.</summary>
        public const int VC_NOTATION_XBOARD = 11;
        /// <summary>Long algebraic: `Ng1-f3`, `e5xd6+`. Since 1.1.</summary>
        public const int VC_NOTATION_LAN = 12;
        /// <summary>A seat has no king.</summary>
        public const int VC_FAULT_MISSING_KING = 1;
        /// <summary>A seat has more than one.</summary>
        public const int VC_FAULT_EXTRA_KING = 2;
        /// <summary>A piece is where its type cannot stand.</summary>
        public const int VC_FAULT_MISPLACED_PIECE = 3;
        /// <summary>The seat that has just moved is in check.</summary>
        public const int VC_FAULT_WAITING_IN_CHECK = 4;
        /// <summary>A hand holds what it cannot.</summary>
        public const int VC_FAULT_HAND = 5;
        /// <summary>Both sides have already won.</summary>
        public const int VC_FAULT_TWO_WINNERS = 6;
        /// <summary>The seat to move.</summary>
        public const int VC_SETUP_TURN = 1;
        /// <summary>The fifty-move count.</summary>
        public const int VC_SETUP_QUIET_PLIES = 2;
        /// <summary>From 1.</summary>
        public const int VC_SETUP_MOVE_NUMBER = 3;
        /// <summary>The checks that seat 0 still needs.</summary>
        public const int VC_SETUP_WHITE_CHECKS = 4;
        /// <summary>The checks that seat 1 still needs.</summary>
        public const int VC_SETUP_BLACK_CHECKS = 5;
        /// <summary>The rook here may castle.</summary>
        public const int VC_RIGHT_CASTLING = 1;
        /// <summary>A pawn has just crossed this square.</summary>
        public const int VC_RIGHT_EN_PASSANT = 2;
        /// <summary>Files become ranks, on a square board.</summary>
        public const int VC_FLIP_DIAGONAL = 1;
        /// <summary>The first rank becomes the last.</summary>
        public const int VC_FLIP_VERTICAL = 2;
        /// <summary>The first file becomes the last.</summary>
        public const int VC_FLIP_HORIZONTAL = 4;
        /// <summary>Two seats exchange pieces, hands, checks and the turn.</summary>
        public const int VC_FLIP_SIDES = 8;
        /// <summary>None of those below; the message says more.</summary>
        public const int VC_REFUSAL_OTHER = 0;
        /// <summary>There is no such piece, on the board or in hand.</summary>
        public const int VC_REFUSAL_NO_PIECE = 1;
        /// <summary>The piece is another seat's.</summary>
        public const int VC_REFUSAL_NOT_YOURS = 2;
        /// <summary>The piece does not move that way.</summary>
        public const int VC_REFUSAL_PATTERN = 3;
        /// <summary>The piece on `square` is in the way.</summary>
        public const int VC_REFUSAL_BLOCKED = 4;
        /// <summary>The piece may not stand there.</summary>
        public const int VC_REFUSAL_REGION = 5;
        /// <summary>The king would be attacked, from `square`.</summary>
        public const int VC_REFUSAL_KING_ATTACKED = 6;
        /// <summary>Anarch: a new attacker of the king, on `square`.</summary>
        public const int VC_REFUSAL_ADDS_ATTACKER = 7;
        /// <summary>Such a move may not give check, as it would from `square`.</summary>
        public const int VC_REFUSAL_GIVES_CHECK = 8;
        /// <summary>Anarch: no living ally moves that way.</summary>
        public const int VC_REFUSAL_NO_ALLY = 9;
        /// <summary>The king or the rook has moved.</summary>
        public const int VC_REFUSAL_CASTLING_RIGHT = 10;
        /// <summary>The promotion is missing or not allowed.</summary>
        public const int VC_REFUSAL_PROMOTION = 11;
        /// <summary>The piece on `square` has a compulsory capture.</summary>
        public const int VC_REFUSAL_MUST_CAPTURE = 12;
        /// <summary>The hand must be emptied first.</summary>
        public const int VC_REFUSAL_MUST_DROP = 13;
        /// <summary>A like piece is on the file, at `square`.</summary>
        public const int VC_REFUSAL_DOUBLED = 14;
        /// <summary>A dropped pawn may not mate.</summary>
        public const int VC_REFUSAL_DROP_MATE = 15;
        /// <summary>It destroys the royal piece on `square`. Since 1.1.</summary>
        public const int VC_REFUSAL_SELF_DESTRUCTION = 16;
        /// <summary>The piece on `square` cannot be taken so. Since 1.1.</summary>
        public const int VC_REFUSAL_IMMUNE = 17;
        /// <summary>The wall is missing, or cannot go on `square`. Since 1.1.</summary>
        public const int VC_REFUSAL_WALL = 18;
        /// <summary>No piece can enter on `square`. Since 1.1.</summary>
        public const int VC_REFUSAL_GATE = 19;
        /// <summary>The seat may not pass. Since 1.1.</summary>
        public const int VC_REFUSAL_PASS = 20;
        /// <summary>The piece on `square` holds it still. Since 1.1.</summary>
        public const int VC_REFUSAL_FROZEN = 21;
        /// <summary>1 refuses moves after a draw by rule, as a referee would.</summary>
        public const int VC_GAME_STRICT = 1;
        /// <summary>1: 50 moves and threefold are claims; 75 and fivefold end it.</summary>
        public const int VC_GAME_FIDE_DRAWS = 2;
        /// <summary>`piece` goes from `from` to `to`.</summary>
        public const int VC_EFFECT_MOVE = 1;
        /// <summary>`piece` leaves `from`; it enters a hand as `becomes`, unless 0.</summary>
        public const int VC_EFFECT_REMOVE = 2;
        /// <summary>`piece` leaves its seat's hand for `to`.</summary>
        public const int VC_EFFECT_ADD = 3;
        /// <summary>`piece` goes from `from` to `to` and turns into `becomes`.</summary>
        public const int VC_EFFECT_CHANGE = 4;
        /// <summary>`piece` goes from `from` to `to`, and is destroyed. Since 1.1.</summary>
        public const int VC_EFFECT_DESTROY = 5;
        /// <summary>`piece` appears on `to`, from no hand. Since 1.1.</summary>
        public const int VC_EFFECT_CREATE = 6;
        /// <summary>Names each right to castle by its rook's file: `HAha`.</summary>
        public const int VC_FEN_SHREDDER = 1;
        /// <summary>Leaves out the two counters, as EPD does.</summary>
        public const int VC_FEN_EPD = 2;
        /// <summary>Toward the later files; among four seats, to the seat's left.</summary>
        public const int VC_WING_KINGSIDE = 1;
        /// <summary>The other way.</summary>
        public const int VC_WING_QUEENSIDE = 2;
        /// <summary>`*`</summary>
        public const int VC_RESULT_NONE = 0;
        /// <summary>`1-0`: team 0 has won.</summary>
        public const int VC_RESULT_WHITE_WINS = 1;
        /// <summary>`0-1`: team 1 has won.</summary>
        public const int VC_RESULT_BLACK_WINS = 2;
        /// <summary>`1/2-1/2`</summary>
        public const int VC_RESULT_DRAW = 3;
        /// <summary>It goes on.</summary>
        public const int VC_REASON_NONE = 0;
        /// <summary>A king was captured.</summary>
        public const int VC_REASON_KING_CAPTURED = 1;
        /// <summary>A king reached the hill.</summary>
        public const int VC_REASON_KING_OF_THE_HILL = 2;
        /// <summary>The last check needed was given.</summary>
        public const int VC_REASON_THREE_CHECKS = 3;
        /// <summary>A line was filled.</summary>
        public const int VC_REASON_LINE = 4;
        /// <summary>Pieces reached their goal squares.</summary>
        public const int VC_REASON_FLAG = 5;
        /// <summary>A side ran out of the pieces that matter.</summary>
        public const int VC_REASON_EXTINCTION = 6;
        /// <summary>In check, with no legal move.</summary>
        public const int VC_REASON_CHECKMATE = 7;
        /// <summary>Every move would expose the king.</summary>
        public const int VC_REASON_ZUGZWANG_MATE = 8;
        /// <summary>No legal move, where that is not a draw.</summary>
        public const int VC_REASON_NO_MOVES = 9;
        /// <summary>No legal move, and a draw.</summary>
        public const int VC_REASON_STALEMATE = 10;
        /// <summary>Neither side can win.</summary>
        public const int VC_REASON_INSUFFICIENT_MATERIAL = 11;
        /// <summary>Too long without progress.</summary>
        public const int VC_REASON_FIFTY_MOVES = 12;
        /// <summary>The position has come too often.</summary>
        public const int VC_REASON_REPETITION = 13;
        /// <summary>A repetition in which one side always checked.</summary>
        public const int VC_REASON_PERPETUAL_CHECK = 14;
        /// <summary>A repetition in which one side always chased.</summary>
        public const int VC_REASON_PERPETUAL_CHASE = 15;
        /// <summary>A player ran out of time.</summary>
        public const int VC_REASON_TIME = 16;
        /// <summary>A player resigned.</summary>
        public const int VC_REASON_RESIGNATION = 17;
        /// <summary>The players agreed to a draw.</summary>
        public const int VC_REASON_AGREEMENT = 18;
        /// <summary>The host decided.</summary>
        public const int VC_REASON_ADJUDICATION = 19;
        /// <summary>A player forfeited.</summary>
        public const int VC_REASON_FORFEIT = 20;
        /// <summary>Shogi's entering king.</summary>
        public const int VC_REASON_DECLARATION = 21;
        /// <summary>Both sides have passed in turn. Since 1.1.</summary>
        public const int VC_REASON_PASSES = 22;
        /// <summary>Janggi: the kings were left facing. Since 1.1.</summary>
        public const int VC_REASON_BIKJANG = 23;
        /// <summary>No square is empty. Since 1.1.</summary>
        public const int VC_REASON_FULL_BOARD = 24;
        /// <summary>Makruk's count has run out. Since 1.1.</summary>
        public const int VC_REASON_COUNTING = 25;
        /// <summary>A side has castled, or lost the right. Since 1.1.</summary>
        public const int VC_REASON_CASTLING = 26;
        /// <summary>Janggi: one move came too often. Since 1.1.</summary>
        public const int VC_REASON_MOVE_REPETITION = 27;
        /// <summary>Pieces have made the winning shape. Since 1.1.</summary>
        public const int VC_REASON_CONNECTION = 28;
        /// <summary>A side has not won in the moves that it had. Since 1.1.</summary>
        public const int VC_REASON_MOVE_LIMIT = 29;
        /// <summary>It takes a piece off the board.</summary>
        public const int VC_MOVE_CAPTURES = 1;
        /// <summary>It captures en passant.</summary>
        public const int VC_MOVE_EN_PASSANT = 2;
        /// <summary>It gives check.</summary>
        public const int VC_MOVE_CHECKS = 4;
        /// <summary>It starts the fifty-move count again.</summary>
        public const int VC_MOVE_ZEROES = 8;
        /// <summary>A button that passes, in a game whose rules allow that.</summary>
        public const int VC_CLICK_PASS = 65536;
        /// <summary>Plus a type: a piece in hand, or one offered as a choice.</summary>
        public const int VC_CLICK_TYPE = 131072;
        /// <summary>The board, the players and the start.</summary>
        public const int VC_TOPIC_OVERVIEW = 0;
        /// <summary>A way to win or lose.</summary>
        public const int VC_TOPIC_WINNING = 1;
        /// <summary>A way to draw.</summary>
        public const int VC_TOPIC_DRAWING = 2;
        /// <summary>How one type of piece moves.</summary>
        public const int VC_TOPIC_PIECE = 3;
        /// <summary>Any other rule.</summary>
        public const int VC_TOPIC_SPECIAL = 4;
        /// <summary>What the game that it is compared with has, and it has not.</summary>
        public const int VC_TOPIC_ABSENT = 5;
        /// <summary>The seat at the bottom; 0 at first.</summary>
        public const int VC_PICTURE_SEAT = 1;
        /// <summary>1 at first, in a game that has them; 0 leaves them out.</summary>
        public const int VC_PICTURE_HANDS = 2;
        /// <summary>The frame's width in units, 44 at first; 0 for no coordinates.</summary>
        public const int VC_PICTURE_MARGIN = 3;
        /// <summary>SVG: its width in pixels; 0, at first, suits the board.</summary>
        public const int VC_PICTURE_WIDTH = 4;
        /// <summary>Text: the width to fit in if it can; 0, at first, for any.</summary>
        public const int VC_PICTURE_COLUMNS = 5;
        /// <summary>Text: 1 colours it with a terminal's escapes.</summary>
        public const int VC_PICTURE_COLOUR = 6;
        /// <summary>Text: 1 shows the orthodox pieces as Unicode figurines.</summary>
        public const int VC_PICTURE_FIGURINES = 7;
        /// <summary>Colours the square, as the last move does.</summary>
        public const int VC_HIGHLIGHT_TINT = 1;
        /// <summary>A glow behind its piece.</summary>
        public const int VC_HIGHLIGHT_CHECK = 2;
        /// <summary>A dot, or a ring around its piece; in text, `*`.</summary>
        public const int VC_HIGHLIGHT_TARGET = 3;
        /// <summary>A circle, as PGN's `[%csl]` draws. Not shown in text.</summary>
        public const int VC_HIGHLIGHT_CIRCLE = 4;
        /// <summary>1 to 20, which is the default and full strength.</summary>
        public const int VC_SEARCH_LEVEL = 1;
        /// <summary>A limit in plies.</summary>
        public const int VC_SEARCH_DEPTH = 2;
        /// <summary>A limit in positions. With one thread, the search repeats.</summary>
        public const int VC_SEARCH_NODES = 3;
        /// <summary>A limit in milliseconds, counted inside steps only.</summary>
        public const int VC_SEARCH_TIME = 4;
        /// <summary>1 sets limits and clock aside; 0 between steps restores them.</summary>
        public const int VC_SEARCH_INFINITE = 5;
        /// <summary>Decides the choices of the weaker levels.</summary>
        public const int VC_SEARCH_SEED = 6;
        /// <summary>The size of the table of positions, in MiB; 16 at first.</summary>
        public const int VC_SEARCH_HASH = 7;
        /// <summary>1 at first. A build without threads uses one whatever this says.</summary>
        public const int VC_SEARCH_THREADS = 8;
        /// <summary>How many best moves to find; 1 at first.</summary>
        public const int VC_SEARCH_LINES = 9;
        /// <summary>Milliseconds kept back from the clock; 20 at first.</summary>
        public const int VC_SEARCH_OVERHEAD = 10;
        /// <summary>1 at first; 0 uses the hand-written evaluation alone.</summary>
        public const int VC_SEARCH_NETWORKS = 11;
        /// <summary>0 at first, and at most 500. The searcher picks by chance among the moves that
        /// it scores within so many hundredths of a pawn of the best; see VC_USUAL_VARIETY. Each
        /// search draws anew, so a rematch differs, until setting VC_SEARCH_SEED starts the draws
        /// again. A search for several lines does not vary. Since 1.1.</summary>
        public const int VC_SEARCH_VARIETY = 12;
        /// <summary>A vc_play_style; balanced at first. Since 1.1.</summary>
        public const int VC_SEARCH_STYLE = 13;
        /// <summary>0 at first; or a rating from VC_ELO_LOWEST to VC_ELO_HIGHEST to play at, in
        /// place of the level. The ratings were measured in chess; other games get the same
        /// handicaps. Since 1.1.</summary>
        public const int VC_SEARCH_ELO = 14;
        /// <summary>A newcomer can win.</summary>
        public const int VC_LEVEL_BEGINNER = 2;
        /// <summary>A club player's opponent.</summary>
        public const int VC_LEVEL_INTERMEDIATE = 8;
        /// <summary>Full strength.</summary>
        public const int VC_LEVEL_HARD = 20;
        /// <summary>Simply the best.</summary>
        public const int VC_PLAY_BALANCED = 0;
        /// <summary>Checks, sacrifices and advances. It avoids trades and draws.</summary>
        public const int VC_PLAY_BOLD = 1;
        /// <summary>Trades, castling and moves near its king. It welcomes a draw.</summary>
        public const int VC_PLAY_SOLID = 2;
        /// <summary>A VC_SEARCH_VARIETY that suits games against people.</summary>
        public const int VC_USUAL_VARIETY = 20;
        /// <summary>The least VC_SEARCH_ELO.</summary>
        public const int VC_ELO_LOWEST = 600;
        /// <summary>The greatest VC_SEARCH_ELO.</summary>
        public const int VC_ELO_HIGHEST = 2150;
        /// <summary>1 skips the moves, which is much faster. Records have none.</summary>
        public const int VC_READER_TAGS_ONLY = 1;
        /// <summary>1, before reading begins, allows vc_reader_offset(). Since 1.1.</summary>
        public const int VC_READER_OFFSETS = 2;
        /// <summary>After the node's move; for the root, before the game.</summary>
        public const int VC_COMMENT_AFTER = 0;
        /// <summary>Before the move: at the start of a variation, or after one.</summary>
        public const int VC_COMMENT_BEFORE = 1;
        /// <summary>Any variant.</summary>
        public const int VC_FORMAT_PGN = 0;
        /// <summary>Shogi: a move to a line, with times and variations.</summary>
        public const int VC_FORMAT_KIF = 1;
        /// <summary>Shogi: moves as books print them, with variations.</summary>
        public const int VC_FORMAT_KI2 = 2;
        /// <summary>Shogi: the main line, with times. A line `/` goes between games.</summary>
        public const int VC_FORMAT_CSA = 3;
        /// <summary>Comments, glyphs and clock times.</summary>
        public const int VC_STRIP_COMMENTS = 1;
        /// <summary>Every node off the main line.</summary>
        public const int VC_STRIP_VARIATIONS = 2;
        /// <summary>1 at first. The results are the same with any number.</summary>
        public const int VC_SOLVER_THREADS = 1;
        /// <summary>The most that its tables and work take, in MiB; 1024 at first.</summary>
        public const int VC_SOLVER_MEMORY = 2;
        /// <summary>The win is long enough for a rule on moves to draw it first.</summary>
        public const int VC_CAVEAT_MOVE_COUNT = 1;
        /// <summary>Endless play is taken for a draw, and here it need not be one.</summary>
        public const int VC_CAVEAT_REPETITION = 2;
        /// <summary>It has quit; only its last lines are left to be received.</summary>
        public const int VC_ENGINE_FINISHED = 0;
        /// <summary>Send it any lines that have come, and step it again.</summary>
        public const int VC_ENGINE_BUSY = 1;
        /// <summary>It has nothing to do until it is sent a line.</summary>
        public const int VC_ENGINE_WAITING = 2;
        /// <summary>As good as the searcher's choice.</summary>
        public const int VC_MARK_BEST = 0;
        /// <summary>Nearly so.</summary>
        public const int VC_MARK_GOOD = 1;
        /// <summary>`?!`</summary>
        public const int VC_MARK_INACCURACY = 2;
        /// <summary>`?`</summary>
        public const int VC_MARK_MISTAKE = 3;
        /// <summary>`??`</summary>
        public const int VC_MARK_BLUNDER = 4;
        /// <summary>At most this many, in pairs from one opening; 100 at first.</summary>
        public const int VC_MATCH_GAMES = 1;
        /// <summary>Games in parallel; 1 at first.</summary>
        public const int VC_MATCH_THREADS = 2;
        /// <summary>Decides openings and random moves.</summary>
        public const int VC_MATCH_SEED = 3;
        /// <summary>Random moves that open a game, if none is added; 4 at first.</summary>
        public const int VC_MATCH_RANDOM_PLIES = 4;
        /// <summary>A game this long is adjudicated a draw; 600 at first.</summary>
        public const int VC_MATCH_MAX_PLIES = 5;
        /// <summary>1 stops once the test of the next two keys decides, at 5%.</summary>
        public const int VC_MATCH_SEQUENTIAL = 6;
        /// <summary>Player 0's lead if it is no better; 0 at first.</summary>
        public const int VC_MATCH_ELO_LOW = 7;
        /// <summary>Player 0's lead if it is better; 10 at first.</summary>
        public const int VC_MATCH_ELO_HIGH = 8;
        /// <summary>Adjudicate when both players keep seeing this lead; or 0.</summary>
        public const int VC_MATCH_RESIGN_SCORE = 9;
        /// <summary>In milliseconds; 120000 at first. A small game may need less.</summary>
        public const int VC_REPORT_TIME = 1;
        /// <summary>1 at first.</summary>
        public const int VC_REPORT_THREADS = 2;
        /// <summary>Decides the openings, but not how many games there is time for.</summary>
        public const int VC_REPORT_SEED = 3;
        /// <summary>The shard ends once it has so many; 100000 at first.</summary>
        public const int VC_SELFPLAY_POSITIONS = 1;
        /// <summary>Games in parallel; 1 at first.</summary>
        public const int VC_SELFPLAY_THREADS = 2;
        /// <summary>Shards with different seeds have different games.</summary>
        public const int VC_SELFPLAY_SEED = 3;
        /// <summary>About the search for each move; 500 at first.</summary>
        public const int VC_SELFPLAY_NODES = 4;
        /// <summary>A game opens with these and up to 3 more; 6 at first.</summary>
        public const int VC_SELFPLAY_RANDOM_PLIES = 5;
        /// <summary>The format of a new shard: 2, as at first, or the 1 that release 1.0 reads. A
        /// shard that is resumed keeps its own. Since 1.1.</summary>
        public const int VC_SELFPLAY_FORMAT = 6;
        /// <summary>Hidden units, a multiple of 16 up to 512; 0 suits the data.</summary>
        public const int VC_TRAINER_UNITS = 1;
        /// <summary>Passes over the positions; 12 at first.</summary>
        public const int VC_TRAINER_EPOCHS = 2;
        /// <summary>Decides the first weights and the order of positions.</summary>
        public const int VC_TRAINER_SEED = 3;
        /// <summary>1 at first; 0 is one for each processor. The network does not depend on it.
        /// Since 1.1.</summary>
        public const int VC_TRAINER_THREADS = 4;
        /// <summary>A vc_network_form. Since 1.1.</summary>
        public const int VC_TRAINER_FORM = 5;
        /// <summary>Sets of weights, chosen by the king's square: up to 16; 0 suits the data. Since
        /// 1.1.</summary>
        public const int VC_TRAINER_KING_BUCKETS = 6;
        /// <summary>A step returns after about so many positions, or with 0, as at first, at the
        /// end of its pass. The network does not depend on it. Since 1.1.</summary>
        public const int VC_TRAINER_STEP_POSITIONS = 7;
        /// <summary>That of the network to start from; or as suits the data.</summary>
        public const int VC_FORM_AUTOMATIC = 0;
        /// <summary>It corrects the hand-written terms, and needs little data.</summary>
        public const int VC_FORM_CORRECTING = 1;
        /// <summary>It replaces them, which is faster and needs much data.</summary>
        public const int VC_FORM_STANDALONE = 2;
        /// <summary>1 at first. They sleep between steps, and change no result.</summary>
        public const int VC_BATCH_THREADS = 1;
        /// <summary>A game this long is truncated; 1000 at first.</summary>
        public const int VC_BATCH_MAX_PLIES = 2;
        /// <summary>1 keeps VC_ARRAY_LEGAL_MASK; 0, at first, frees it.</summary>
        public const int VC_BATCH_MASK = 3;
        /// <summary>How many games there are.</summary>
        public const int VC_BATCH_GAMES = 4;
        /// <summary>The planes of one observation.</summary>
        public const int VC_BATCH_PLANES = 5;
        /// <summary>Actions are numbered from 0, below this.</summary>
        public const int VC_BATCH_ACTIONS = 6;
        /// <summary>The version of the planes and the numbering: 1.</summary>
        public const int VC_BATCH_ENCODING = 7;
        /// <summary>`uint8_t`, by plane, rank and file.</summary>
        public const int VC_ARRAY_OBSERVATIONS = 1;
        /// <summary>`uint8_t`, by action: 1 if it is legal.</summary>
        public const int VC_ARRAY_LEGAL_MASK = 2;
        /// <summary>`int32_t`: how many actions are legal.</summary>
        public const int VC_ARRAY_LEGAL_COUNTS = 3;
        /// <summary>`int32_t`: the seat to move.</summary>
        public const int VC_ARRAY_TURNS = 4;
        /// <summary>`float`: 1 if the last step won for its mover, -1 if it lost.</summary>
        public const int VC_ARRAY_REWARDS = 5;
        /// <summary>`uint8_t`: 1 if the last step ended the game.</summary>
        public const int VC_ARRAY_DONE = 6;
        /// <summary>`uint8_t`: 1 if that was only for VC_BATCH_MAX_PLIES.</summary>
        public const int VC_ARRAY_TRUNCATED = 7;

        /// <summary>The release of the library that is running, such as `1.1.0`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_version();

        /// <summary>A status in a few words. Never null.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_status_message(int status);

        /// <summary>Makes a catalog of the built-in games. A null `allocator` means
        /// malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_new(ref vc_allocator allocator, out vc_catalog catalog, out vc_error error);

        /// <summary>Makes a catalog of the built-in games. A null `allocator` means
        /// malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_new(IntPtr allocator, out vc_catalog catalog, out vc_error error);

        /// <summary>Frees a catalog.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_catalog_free(IntPtr catalog);

        /// <summary>Sets a vc_catalog_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_set(vc_catalog catalog, int key, long value, out vc_error error);

        /// <summary>Adds the games of a text in the format of Fairy-Stockfish's `variants.ini`.
        /// Their names shadow earlier ones. Only text that cannot be split into games fails here; a
        /// game with a fault of its own is refused by vc_catalog_variant().</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_define(vc_catalog catalog, byte[] text, UIntPtr length, out vc_error error);

        /// <summary>The number of games.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_count(vc_catalog catalog);

        /// <summary>The name of a game, from 0. Valid until the catalog changes.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_catalog_name(vc_catalog catalog, int index);

        /// <summary>The line where a game's definition begins, or 0 for a built-in game.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_line(vc_catalog catalog, int index);

        /// <summary>The family of a game, such as `shogi`, as a static text. A defined game has its
        /// parent's, and an empty one if it descends from no built-in game. Null for a bad index.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_catalog_family(vc_catalog catalog, int index);

        /// <summary>The other names of a built-in game, separated by commas, as a static text.
        /// Empty if it has none or is a defined game. Null for a bad index. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_catalog_aliases(vc_catalog catalog, int index);

        /// <summary>Makes a variant by name. Names ignore case, spaces and hyphens, and have the
        /// usual aliases.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_catalog_variant(vc_catalog catalog, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, out vc_variant variant, out vc_error error);

        /// <summary>Makes a built-in variant by name, as vc_catalog_variant() does, with
        /// malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_new([MarshalAs(UnmanagedType.LPUTF8Str)] string name, out vc_variant variant, out vc_error error);

        /// <summary>Frees a variant. The handles made from it go on working.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_variant_free(IntPtr variant);

        /// <summary>The name that programs use: `kingofthehill`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_name(vc_variant variant);

        /// <summary>The name that people and PGN use: `King of the Hill`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_title(vc_variant variant);

        /// <summary>What the game calls a VC_WALL: `hole`, `wall`, `arrow` or `duck`. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_wall_name(vc_variant variant);

        /// <summary>A vc_variant_property.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_get(vc_variant variant, int key);

        /// <summary>Writes a definition that needs no parent and gives this game again.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_definition(vc_variant variant, [Out] byte[] text, int capacity);

        /// <summary>A seat's name: `White`, `South`, `Sente`, `Red`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_seat_name(vc_variant variant, int seat);

        /// <summary>A seat's team, 0 or 1. A win for team 0 is `1-0`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_seat_team(vc_variant variant, int seat);

        /// <summary>A seat's vc_direction.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_seat_direction(vc_variant variant, int seat);

        /// <summary>A type's symbol, as FEN has it for White: `N`, `+P`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_piece_symbol(vc_variant variant, int type);

        /// <summary>A type's name, in lower case: `knight`, `promoted pawn`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_piece_name(vc_variant variant, int type);

        /// <summary>A type's movement, in Betza notation: `BN`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_piece_movement(vc_variant variant, int type);

        /// <summary>A region's name, from 0: `hill`, `flag`, `palace`, `river`, `promotion` and
        /// others.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_region_name(vc_variant variant, int region);

        /// <summary>Lists a region's squares for one seat. A seat's `river` is the bank on its own
        /// side.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_region_squares(vc_variant variant, int region, int seat, [Out] int[] squares, int capacity);

        /// <summary>Writes a square's name: `e4`, `ab30`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_square_name(vc_variant variant, int square, [Out] byte[] text, int capacity);

        /// <summary>Reads a square's name.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_parse_square(vc_variant variant, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, out int square, out vc_error error);

        /// <summary>The `description` in a variant's definition; empty if it has none. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_description(vc_variant variant);

        /// <summary>The name of the game that a variant inherits from; empty if there is none.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_variant_parent(vc_variant variant);

        /// <summary>Lists what is probably wrong with a variant's definition, though it can be
        /// played: pawns that promote short of the last rank or lack their double step, a piece
        /// that cannot move, a win on the first move. Each has a `message`, and the `line` of the
        /// key or the game at fault. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_warnings(vc_variant variant, [Out] vc_error[] warnings, int capacity);

        /// <summary>Lists the squares that a vc_piece_squares key names for one seat's piece. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_piece_squares(vc_variant variant, int piece, int key, [Out] int[] squares, int capacity);

        /// <summary>Takes a move apart.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_move_split(vc_variant variant, ulong move, ref vc_move_parts parts);

        /// <summary>Lists the squares that the piece stands on in turn: more than two in a chain of
        /// jumps.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_move_path(vc_variant variant, ulong move, [Out] int[] squares, int capacity);

        /// <summary>Writes a move for UCI or USI. The other notations need
        /// vc_game_move_text().</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_move_text(vc_variant variant, ulong move, int notation, [Out] byte[] text, int capacity);

        /// <summary>The name of a vc_move_kind: `diagonal-step`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_move_kind_name(int kind);

        /// <summary>The name of a vc_notation, such as `wxf`; null past the last. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_notation_name(int notation);

        /// <summary>Makes an empty board with seat 0 to move.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_new(vc_variant variant, out vc_setup setup, out vc_error error);

        /// <summary>Frees a setup.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_setup_free(IntPtr setup);

        /// <summary>Replaces everything with a FEN or SFEN, which must be well formed but need not
        /// be valid.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_read_fen(vc_setup setup, [MarshalAs(UnmanagedType.LPUTF8Str)] string fen, out vc_error error);

        /// <summary>Writes the FEN.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_fen(vc_setup setup, [Out] byte[] text, int capacity);

        /// <summary>The piece on a square.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_piece(vc_setup setup, int square);

        /// <summary>Puts a piece or VC_WALL on a square; 0 clears it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_set_piece(vc_setup setup, int square, int piece, out vc_error error);

        /// <summary>How many of a piece its seat holds in hand.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_hand(vc_setup setup, int piece);

        /// <summary>Sets how many of a piece its seat holds in hand.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_set_hand(vc_setup setup, int piece, int count, out vc_error error);

        /// <summary>A square's vc_right flags.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_rights(vc_setup setup, int square);

        /// <summary>Sets a square's vc_right flags.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_set_rights(vc_setup setup, int square, int rights, out vc_error error);

        /// <summary>A vc_setup_field.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_get(vc_setup setup, int key);

        /// <summary>Sets a vc_setup_field.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_set(vc_setup setup, int key, long value, out vc_error error);

        /// <summary>Lists what keeps the setup from being a position, each with its vc_fault and
        /// square.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_faults(vc_setup setup, [Out] vc_error[] faults, int capacity);

        /// <summary>Applies a sum of vc_flip values. Rights go with their squares. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_setup_flip(vc_setup setup, int flips, out vc_error error);

        /// <summary>Starts a game. In a shuffled variant, `seed` draws the start
        /// uniformly.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_new(vc_variant variant, ulong seed, out vc_game game, out vc_error error);

        /// <summary>Starts a game from a numbered start.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_from_start(vc_variant variant, int number, out vc_game game, out vc_error error);

        /// <summary>Starts a game from a FEN, an SFEN or a line of EPD.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_from_fen(vc_variant variant, [MarshalAs(UnmanagedType.LPUTF8Str)] string fen, out vc_game game, out vc_error error);

        /// <summary>Starts a game from a setup, or reports its first fault.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_from_setup(vc_setup setup, out vc_game game, out vc_error error);

        /// <summary>Copies a game, with its history, settings and clocks.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_copy(vc_game game, out vc_game copy, out vc_error error);

        /// <summary>Frees a game.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_game_free(IntPtr game);

        /// <summary>The game's variant.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_game_variant(vc_game game);

        /// <summary>Sets a vc_game_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_set(vc_game game, int key, long value, out vc_error error);

        /// <summary>A vc_game_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_get(vc_game game, int key);

        /// <summary>The number of the start; VC_ERROR_STATE if the game began from any other
        /// position.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_start_number(vc_game game);

        /// <summary>Writes the FEN that the game began from.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_start_fen(vc_game game, [Out] byte[] text, int capacity);

        /// <summary>Writes the FEN of the position.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_fen(vc_game game, [Out] byte[] text, int capacity);

        /// <summary>Writes the SFEN of the position, in a variant with
        /// VC_VARIANT_HAS_SFEN.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_sfen(vc_game game, [Out] byte[] text, int capacity);

        /// <summary>A hash of what the repetition rule compares, the same on every platform and
        /// release.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_key(vc_game game, out ulong key);

        /// <summary>The seat to move.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_turn(vc_game game);

        /// <summary>The move number, as in FEN.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_move_number(vc_game game);

        /// <summary>The piece on a square.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_piece(vc_game game, int square);

        /// <summary>Lists the piece on every square.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_board(vc_game game, [Out] int[] pieces, int capacity);

        /// <summary>How many of a piece its seat holds in hand.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_hand(vc_game game, int piece);

        /// <summary>Lists the squares of the kings, and other royal pieces, that are in
        /// check.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_checked_kings(vc_game game, [Out] int[] squares, int capacity);

        /// <summary>The checks that a seat still needs to win; 0 where checks are not
        /// counted.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_checks_remaining(vc_game game, int seat);

        /// <summary>Lists the types that a seat's pieces may emulate now. Empty outside
        /// Anarch.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_living_allies(vc_game game, int seat, [Out] int[] types, int capacity);

        /// <summary>Lists the squares of a seat's pieces, or with VC_NO_SEAT anyone's, that attack
        /// a square.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_attackers(vc_game game, int square, int seat, [Out] int[] squares, int capacity);

        /// <summary>Lists the legal moves. Entries of `moves` past the count may be overwritten
        /// too.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_legal_moves(vc_game game, [Out] ulong[] moves, int capacity);

        /// <summary>Lists the legal moves from a square, or with VC_NO_SQUARE the drops and
        /// passes.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_legal_moves_from(vc_game game, int from, [Out] ulong[] moves, int capacity);

        /// <summary>Finds the legal move between two squares, or says why there is none. `game`:
        /// The game. `from`: VC_NO_SQUARE for a drop. `to`: For castling, the king's landing square
        /// or the rook's square. `type`: The type promoted to or dropped, or 0. `move`: Receives
        /// the move. `error`: Receives the vc_refusal, its squares, and a player's words for
        /// it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_find_move(vc_game game, int from, int to, int type, out ulong move, out vc_error error);

        /// <summary>Reads a legal move in any notation, or says why it is malformed, illegal or
        /// ambiguous.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_parse_move(vc_game game, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, out ulong move, out vc_error error);

        /// <summary>Writes a legal move in a vc_notation.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_move_text(vc_game game, ulong move, int notation, [Out] byte[] text, int capacity);

        /// <summary>Lists what a legal move would do, for animation.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_move_effects(vc_game game, ulong move, [Out] vc_effect[] effects, int capacity);

        /// <summary>Plays a move if it is legal. For VC_PASS, call vc_game_pass().</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_play(vc_game game, ulong move, out vc_error error);

        /// <summary>vc_game_parse_move(), then vc_game_play().</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_play_text(vc_game game, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, out vc_error error);

        /// <summary>Passes the turn, for analysis, and adds VC_PASS to the history. Refused in
        /// check.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_pass(vc_game game, out vc_error error);

        /// <summary>Takes back the last move, the time spent on it and since, and any declared
        /// ending.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_undo(vc_game game, out vc_error error);

        /// <summary>Lists the moves played, so its length is the number of plies.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_history(vc_game game, [Out] ulong[] moves, int capacity);

        /// <summary>Counts the paths of legal moves of a length from 0 to 64.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_perft(vc_game game, int depth, out ulong count, out vc_error error);

        /// <summary>Writes the whole game, with its variant's definition, as bytes for
        /// vc_game_restore().</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_save(vc_game game, [Out] byte[] bytes, int capacity);

        /// <summary>Restores a saved game. `catalog` lends its allocator and options, and may be
        /// null.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_restore(vc_catalog catalog, byte[] bytes, UIntPtr length, out vc_game game, out vc_error error);

        /// <summary>Restores a saved game. `catalog` lends its allocator and options, and may be
        /// null.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_restore(vc_catalog catalog, IntPtr bytes, UIntPtr length, out vc_game game, out vc_error error);

        /// <summary>Restores a saved game of a variant that you have, and shares it instead of
        /// building another. A game of any other variant is VC_ERROR_VARIANT. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_restore_as(vc_variant variant, byte[] bytes, UIntPtr length, out vc_game game, out vc_error error);

        /// <summary>Restores a saved game of a variant that you have, and shares it instead of
        /// building another. A game of any other variant is VC_ERROR_VARIANT. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_restore_as(vc_variant variant, IntPtr bytes, UIntPtr length, out vc_game game, out vc_error error);

        /// <summary>As vc_game_parse_move(), for text that is known to be in a vc_notation. That
        /// matters for VC_NOTATION_ICCS and VC_NOTATION_XBOARD, whose moves may mean others in SAN.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_parse_move_as(vc_game game, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, int notation, out ulong move, out vc_error error);

        /// <summary>Writes the FEN of the position, with a sum of vc_fen_flag values. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_fen_as(vc_game game, int flags, [Out] byte[] text, int capacity);

        /// <summary>The fifty-move count: plies since a capture or a pawn's move. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_quiet_plies(vc_game game);

        /// <summary>How often the position has stood in the game, this time included. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_occurrences(vc_game game);

        /// <summary>Lists the squares that have a vc_right, as the position's FEN gives them. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_squares_with_right(vc_game game, int right, [Out] int[] squares, int capacity);

        /// <summary>The sum of the vc_wing values on which a seat still has the right to castle.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_castling_wings(vc_game game, int seat);

        /// <summary>The square that a pawn's double step has just crossed, whether or not it can be
        /// taken en passant; VC_ERROR_STATE if there is none. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_crossed_square(vc_game game);

        /// <summary>1 if a seat's team has the material to win, so that it would win on time; else
        /// 0. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_can_win(vc_game game, int seat);

        /// <summary>The last move played; VC_NO_MOVE at the start, or for a null game. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ulong vc_game_last_move(vc_game game);

        /// <summary>Makes a game that starts where this one stood after `first` plies, and has its
        /// moves from there until `last`. It has the same options, but no clocks and no declared
        /// ending. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_slice(vc_game game, int first, int last, out vc_game slice, out vc_error error);

        /// <summary>Writes the opcode of an operation, from 0; VC_ERROR_STATE past the last. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_epd_opcode([MarshalAs(UnmanagedType.LPUTF8Str)] string epd, int index, [Out] byte[] text, int capacity, out vc_error error);

        /// <summary>Writes an operation's operands; VC_ERROR_STATE if the line has no such opcode.
        /// `epd`: The line. `opcode`: The opcode, such as `bm`. `is_string`: Receives 1 if they are
        /// one string, which then loses its quotes and escapes, and otherwise 0. It may be null.
        /// `text`: Receives the operands. `capacity`: Its size. `error`: Says what went wrong.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_epd_operands([MarshalAs(UnmanagedType.LPUTF8Str)] string epd, [MarshalAs(UnmanagedType.LPUTF8Str)] string opcode, out int is_string, [Out] byte[] text, int capacity, out vc_error error);

        /// <summary>Writes a line with one more operation. `epd`: The line so far, at first from
        /// vc_game_fen_as() with VC_FEN_EPD. `opcode`: One that it lacks: a letter, and then
        /// letters, digits, `_` or `-`. `operands`: Their text, which may be empty. `is_string`: 1
        /// makes them one string, with quotes and escapes; 0 leaves them as they are. `text`:
        /// Receives the line. It may be `epd` itself. `capacity`: Its size. `error`: Says what went
        /// wrong. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_epd_add([MarshalAs(UnmanagedType.LPUTF8Str)] string epd, [MarshalAs(UnmanagedType.LPUTF8Str)] string opcode, [MarshalAs(UnmanagedType.LPUTF8Str)] string operands, int is_string, [Out] byte[] text, int capacity, out vc_error error);

        /// <summary>Says how the game stands.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_outcome(vc_game game, ref vc_outcome outcome);

        /// <summary>Ends the game by the players' or the host's word. Moves are refused until
        /// vc_game_retract(). `game`: The game, which is not over. `reason`: Time, resignation,
        /// agreement, adjudication or forfeit; or the `claimable` reason of its vc_outcome.
        /// `loser`: The seat that ran out of time, resigned, forfeited or is judged to have lost;
        /// VC_NO_SEAT for a draw or a claim. `error`: Says why a claim is wrong.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_declare(vc_game game, int reason, int loser, out vc_error error);

        /// <summary>Takes back a declared ending. After a fallen flag, the move's time starts
        /// again.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_retract(vc_game game, out vc_error error);

        /// <summary>Starts a seat's clock afresh, or with VC_NO_SEAT every seat's. Null removes the
        /// clock.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_set_time_control(vc_game game, int seat, ref vc_time_control control, out vc_error error);

        /// <summary>Starts a seat's clock afresh, or with VC_NO_SEAT every seat's. Null removes the
        /// clock.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_set_time_control(vc_game game, int seat, IntPtr control, out vc_error error);

        /// <summary>A seat's time control; VC_ERROR_STATE if it has none.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_time_control(vc_game game, int seat, ref vc_time_control control);

        /// <summary>Runs the clock of the seat to move for so much longer. Running out of time is
        /// no failure: it ends the game, as vc_game_outcome() then says.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_spend_time(vc_game game, long milliseconds, out vc_error error);

        /// <summary>A seat's clock; VC_ERROR_STATE if it has none.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_clock(vc_game game, int seat, ref vc_clock clock);

        /// <summary>A vc_result as PGN writes it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_result_name(int result);

        /// <summary>The name of a vc_reason, such as `zugzwang-mate`; null for none.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_reason_name(int reason);

        /// <summary>Puts a piece or VC_WALL on a square in place of whatever is there, or with 0
        /// empties it. Rights that went with the square are lost, and the fifty-move count starts
        /// again. Where a seat has one king, to place it is to move it. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_set_piece(vc_game game, int square, int piece, out vc_error error);

        /// <summary>Adds like pieces to their seat's hand. A promoted piece enters as it would if
        /// captured. In the event's effects, each is a VC_EFFECT_CREATE, or if taken away a
        /// VC_EFFECT_ADD, with no `to`. `game`: The game. `piece`: The piece, as the receiving
        /// seat's. `count`: From -255 to 255. A negative count takes pieces away, and 0 does
        /// nothing. `error`: Says why the hand cannot change so. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_add_to_hand(vc_game game, int piece, int count, out vc_error error);

        /// <summary>Plays anything that vc_game_history() lists: a move, VC_PASS or an event. Give
        /// a player's moves to vc_game_play() instead, which accepts neither of the others. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_replay(vc_game game, ulong move, out vc_error error);

        /// <summary>Lists the squares of a piece, VC_PIECE_WAS_PAWN or not, or of VC_WALL. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_squares_of(vc_game game, int piece, [Out] int[] squares, int capacity);

        /// <summary>The square of a seat's king, or else of its first royal piece; VC_ERROR_STATE
        /// if it has none. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_king(vc_game game, int seat);

        /// <summary>Lists the squares that the piece on a square attacks or defends, pinned or not:
        /// those for which vc_game_attackers() lists it. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_attacks(vc_game game, int square, [Out] int[] squares, int capacity);

        /// <summary>Lists the squares of the pieces that give check to the seat to move. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_checkers(vc_game game, [Out] int[] squares, int capacity);

        /// <summary>Lists the squares of the pieces that pin whatever is on a square to a seat's
        /// king: they would give check if the square were empty, and do not while it is filled.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_pinners(vc_game game, int square, int seat, [Out] int[] squares, int capacity);

        /// <summary>Lists the squares of the enemies that the piece on a square pins to their king.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_pinned_by(vc_game game, int square, [Out] int[] squares, int capacity);

        /// <summary>Lists the squares that a waiting seat's piece might go to on its next turn, for
        /// a premove: where its moves and captures lead on an empty board, and wherever else the
        /// rules may let it go. When the turn comes, ask vc_game_find_move() whether it can. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_premoves(vc_game game, int square, [Out] int[] squares, int capacity);

        /// <summary>The sum of the vc_move_flag values of a legal move, or of VC_PASS. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_move_flags(vc_game game, ulong move);

        /// <summary>Lists the legal moves that have all of some vc_move_flag values. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_legal_moves_with(vc_game game, int flags, [Out] ulong[] moves, int capacity);

        /// <summary>What a type is worth by the way it moves, in hundredths of a pawn; 0 for a
        /// king. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_piece_value(vc_variant variant, int type);

        /// <summary>Static exchange evaluation: the material that a legal move wins, if the sides
        /// go on capturing on its square with their cheapest pieces for as long as it pays. Only
        /// legal captures count. `game`: The game. `move`: The move. `values`: What each type is
        /// worth, from type 1, up to 100000; or null for vc_variant_piece_value(). A king that can
        /// be captured is worth more than any. `count`: The number of types, or 0 with null.
        /// `gain`: Receives the mover's gain, which is negative for a loss. `error`: Says what went
        /// wrong. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_exchange(vc_game game, ulong move, int[] values, int count, out int gain, out vc_error error);

        /// <summary>Takes a click on a square, or a vc_click. A move is its piece or its type in
        /// hand, the squares that it goes to, and then whatever is left to choose: what it becomes
        /// or brings in (its own type for neither), and where its wall goes. A click on another
        /// piece selects that, and a second on the same one lets it go. `game`: The game, which is
        /// not changed. `selection`: The clicks so far. `click`: The next one. `error`: Says in a
        /// player's words why the click is refused, as vc_game_find_move() does. @return 1 if the
        /// selection's `move` is whole, and its `count` 0 again; 0 if it needs more clicks. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_click(vc_game game, ref vc_selection selection, int click, out vc_error error);

        /// <summary>Lists the clicks that lead on from a selection to a legal move, in rising
        /// order. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_next_clicks(vc_game game, ref vc_selection selection, [Out] int[] clicks, int capacity);

        /// <summary>Lists the clicks that lead on from a selection to a legal move, in rising
        /// order. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_next_clicks(vc_game game, IntPtr selection, [Out] int[] clicks, int capacity);

        /// <summary>Lists all that is on the board at a moment of a move, in the order to draw it.
        /// Pieces slide along their paths; those that come, go or change do so by fading. `game`:
        /// The game, before the move. `move`: A legal move, or VC_NO_MOVE for the board at rest.
        /// `progress`: From 0, before the move, to 1, after it. `sprites`: Receives the list.
        /// `capacity`: Its size. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_sprites(vc_game game, ulong move, double progress, [Out] vc_sprite[] sprites, int capacity);

        /// <summary>Writes a game's rules. `variant`: The game. `base`: Null for the whole rules;
        /// or another game, usually vc_variant_parent(), for only the paragraphs that differ from
        /// its own. `rulebook`: Receives the rules. `error`: Says what went wrong. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_rulebook_new(vc_variant variant, vc_variant @base, out vc_rulebook rulebook, out vc_error error);

        /// <summary>Frees a rulebook. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_rulebook_free(IntPtr rulebook);

        /// <summary>The number of paragraphs. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_rulebook_count(vc_rulebook rulebook);

        /// <summary>A paragraph's vc_topic. Paragraphs count from 0. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_rulebook_topic(vc_rulebook rulebook, int index);

        /// <summary>The type that a paragraph of VC_TOPIC_PIECE is about; otherwise 0. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_rulebook_piece_type(vc_rulebook rulebook, int index);

        /// <summary>A paragraph's title: `Checkmate`, `Knight`, `Trample`. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_rulebook_title(vc_rulebook rulebook, int index);

        /// <summary>A paragraph's sentences, on one line, with no markup. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_rulebook_text(vc_rulebook rulebook, int index);

        /// <summary>A heading for the paragraphs of a vc_topic: `Special rules`. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_topic_heading(int topic);

        /// <summary>Writes how a game stands, as a sentence or two: "Black to move. Black is in
        /// check.", "White wins: Black's king was blown up." Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_status_text(vc_game game, [Out] byte[] text, int capacity);

        /// <summary>Makes a picture of the empty board. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_new(vc_variant variant, out vc_picture picture, out vc_error error);

        /// <summary>Makes a picture of a game as it stands, with its last move and checks marked.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_from_game(vc_game game, out vc_picture picture, out vc_error error);

        /// <summary>Makes a picture of a setup. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_from_setup(vc_setup setup, out vc_picture picture, out vc_error error);

        /// <summary>Makes a diagram of a piece's moves, on as much of the board as they need. A dot
        /// is a square that it moves to or captures on, a hollow dot one that it only moves to, and
        /// a cross one where it only captures; in text they are `*`, `o` and `x`. A grey disc, or
        /// `#`, is there to be hopped over, and an amber sign needs the piece to stand somewhere
        /// special, as a pawn's double step does. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_from_piece(vc_variant variant, int piece, out vc_picture picture, out vc_error error);

        /// <summary>Frees a picture. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_picture_free(IntPtr picture);

        /// <summary>Sets a vc_picture_option. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_set(vc_picture picture, int key, long value, out vc_error error);

        /// <summary>Adds a vc_highlight to a square, in a colour `0xRRGGBB` or VC_USUAL_COLOUR.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_highlight(vc_picture picture, int square, int highlight, int colour, out vc_error error);

        /// <summary>Adds an arrow, or from a square to itself a circle. Text shows neither. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_arrow(vc_picture picture, int from, int to, int colour, out vc_error error);

        /// <summary>Writes the picture as an SVG document. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_svg(vc_picture picture, [Out] byte[] text, int capacity);

        /// <summary>Writes the picture as lines of text. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_picture_text(vc_picture picture, [Out] byte[] text, int capacity);

        /// <summary>Writes one piece, or VC_WALL, as an SVG document whose view is from -50 to 50
        /// both ways. `viewer` is the seat at the bottom, which decides where a shogi piece points.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_variant_piece_svg(vc_variant variant, int piece, int viewer, [Out] byte[] text, int capacity);

        /// <summary>Makes a searcher, for any variant. A null `allocator` means malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_new(ref vc_allocator allocator, out vc_searcher searcher, out vc_error error);

        /// <summary>Makes a searcher, for any variant. A null `allocator` means malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_new(IntPtr allocator, out vc_searcher searcher, out vc_error error);

        /// <summary>Frees a searcher, even between the steps of a search.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_searcher_free(IntPtr searcher);

        /// <summary>Sets a vc_searcher_option for the searches that start later.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_set(vc_searcher searcher, int key, long value, out vc_error error);

        /// <summary>Reads a vc_searcher_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_get(vc_searcher searcher, int key, out long value);

        /// <summary>Sets the network for the searches that start later; in another game they fail
        /// with VC_ERROR_VARIANT. With null, level 20 uses a built-in network if the game has
        /// one.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_set_network(vc_searcher searcher, vc_network network, out vc_error error);

        /// <summary>The network that was set, or null.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_searcher_network(vc_searcher searcher);

        /// <summary>Reads a level: `beginner`, `intermediate`, `hard`, or a number.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_level_parse([MarshalAs(UnmanagedType.LPUTF8Str)] string text, out int level, out vc_error error);

        /// <summary>Sets the progress callback; null removes it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_on_progress(vc_searcher searcher, vc_progress_callback callback, IntPtr user);

        /// <summary>Limits the next search to some of its legal moves; a `count` of 0 allows them
        /// all.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_restrict(vc_searcher searcher, ulong[] moves, int count, out vc_error error);

        /// <summary>Ends any search and forgets what earlier ones learnt. Settings stay.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_clear(vc_searcher searcher);

        /// <summary>Starts a search of a copy of the game; VC_ERROR_GAME_OVER if no move may be
        /// played.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_start(vc_searcher searcher, vc_game game, out vc_error error);

        /// <summary>Searches for so long, or with 0 to the end. Returns 1 while there is more to
        /// do, then 0.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_step(vc_searcher searcher, long microseconds, out vc_error error);

        /// <summary>Ends the running search soon. Any thread, or a signal handler, may call this at
        /// any time.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_stop(vc_searcher searcher);

        /// <summary>The number of lines that the search has results for.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_line_count(vc_searcher searcher);

        /// <summary>The result so far for a line. Line 0 is the move to play.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_result(vc_searcher searcher, int line, ref vc_search_result result);

        /// <summary>Lists the moves that the search expects in a line.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_line(vc_searcher searcher, int line, [Out] ulong[] moves, int capacity);

        /// <summary>Searches to the end and gives the result of line 0.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_run(vc_searcher searcher, vc_game game, ref vc_search_result result, out vc_error error);

        /// <summary>Judges a position without searching: for the side to move, in hundredths of a
        /// pawn.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_evaluate(vc_searcher searcher, vc_game game, out int score, out vc_error error);

        /// <summary>Turns a score into the chances of each result, between two players at full
        /// strength. They are an estimate, and certain only for a forced win or loss and for a game
        /// that is over. `game`: The position that was scored. `score`: From a search or from
        /// vc_searcher_evaluate(), for the side to move. `chances`: Receives the chances. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_chances(vc_game game, int score, ref vc_chances chances);

        /// <summary>Reads games from memory, which must outlive the reader. A null `catalog` means
        /// the built-ins.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_from_memory(vc_catalog catalog, byte[] bytes, UIntPtr length, out vc_reader reader, out vc_error error);

        /// <summary>Reads games from memory, which must outlive the reader. A null `catalog` means
        /// the built-ins.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_from_memory(vc_catalog catalog, IntPtr bytes, UIntPtr length, out vc_reader reader, out vc_error error);

        /// <summary>Reads games from a callback, in constant memory. A null `catalog` means the
        /// built-ins.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_from_callback(vc_catalog catalog, vc_read_callback callback, IntPtr user, out vc_reader reader, out vc_error error);

        /// <summary>Frees a reader.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_reader_free(IntPtr reader);

        /// <summary>Sets a vc_reader_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_set(vc_reader reader, int key, long value, out vc_error error);

        /// <summary>Names the variant of the games that have no `Variant` tag; chess at
        /// first.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_set_variant(vc_reader reader, vc_variant variant);

        /// <summary>Reads a game. Returns 1 with a record, or 0 at the end. A broken game returns
        /// its error and also a record, which the caller frees, of its tags and the moves that were
        /// legal; the next call goes on with the next game. A failure that leaves `*record` null
        /// ends the reading. Text with no game in it is VC_ERROR_PGN.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_next(vc_reader reader, out vc_record record, out vc_error error);

        /// <summary>The bytes of input up to the end of the last game read: where another reader
        /// could go on. VC_ERROR_STATE without VC_READER_OFFSETS. After VC_ERROR_LIMIT, it is
        /// within that game. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_reader_offset(vc_reader reader, out long offset);

        /// <summary>Makes a record of a game: its start, moves, clock times and result.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_from_game(vc_game game, out vc_record record, out vc_error error);

        /// <summary>Frees a record.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_record_free(IntPtr record);

        /// <summary>Writes the record as PGN, ending with a blank line. A defined game carries its
        /// definition in tags, by which any reader plays it, whatever its catalog has under that
        /// name.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_pgn(vc_record record, [Out] byte[] text, int capacity);

        /// <summary>Makes the game that leads to a node.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_game(vc_record record, int node, out vc_game game, out vc_error error);

        /// <summary>Lists what the reader doubted in a game that it could read, such as a `Result`
        /// tag that contradicts the moves. Each has the status VC_ERROR_PGN, a place and a message.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_warnings(vc_record record, [Out] vc_error[] warnings, int capacity);

        /// <summary>The number of tags.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_tag_count(vc_record record);

        /// <summary>A tag's name, from 0. Text from a record is valid until the record
        /// changes.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_record_tag_name(vc_record record, int index);

        /// <summary>A tag's value, or null if there is no such tag.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_record_tag(vc_record record, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);

        /// <summary>Sets a tag; a null value removes it. `Variant`, `FEN` and `SetUp` follow from
        /// the game.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_set_tag(vc_record record, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [MarshalAs(UnmanagedType.LPUTF8Str)] string value, out vc_error error);

        /// <summary>The last node of the main line.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_end(vc_record record);

        /// <summary>A node's parent; VC_ERROR_STATE for the root.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_parent(vc_record record, int node);

        /// <summary>Lists a node's children: the main continuation, then the variations.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_children(vc_record record, int node, [Out] int[] children, int capacity);

        /// <summary>The move that leads to a node; VC_NO_MOVE for the root.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_move(vc_record record, int node, out ulong move);

        /// <summary>Adds a legal move or VC_PASS as a node's last child, and returns the new
        /// node.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_add(vc_record record, int parent, ulong move, out vc_error error);

        /// <summary>Deletes a node and all that follows it. Other nodes keep their
        /// numbers.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_delete(vc_record record, int node, out vc_error error);

        /// <summary>Makes a node its parent's first child.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_promote(vc_record record, int node, out vc_error error);

        /// <summary>A node's comment at a vc_comment_place; empty if it has none.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_record_comment(vc_record record, int node, int place);

        /// <summary>Sets a node's comment at a vc_comment_place; null removes it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_set_comment(vc_record record, int node, int place, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, out vc_error error);

        /// <summary>Lists a node's numeric annotation glyphs.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_nags(vc_record record, int node, [Out] int[] nags, int capacity);

        /// <summary>Replaces a node's numeric annotation glyphs, each from 0 to 255.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_set_nags(vc_record record, int node, int[] nags, int count, out vc_error error);

        /// <summary>The mover's time left at a node (`[%clk]`), in milliseconds; -1 if it is not
        /// recorded.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_clock(vc_record record, int node, out long milliseconds);

        /// <summary>Sets the mover's time left at a node; -1 removes it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_set_clock(vc_record record, int node, long milliseconds, out vc_error error);

        /// <summary>Writes the argument of a command in the comment after a node's move: for
        /// `eval`, the `0.31,20` of `[%eval 0.31,20]`. Others are `emt`, `cal` and `csl`; for
        /// `clk`, call vc_record_clock(). `record`: The record. `node`: The node. `name`: The
        /// command's name. `index`: Which of those with that name, from 0. Past the last it is
        /// VC_ERROR_STATE. `text`: Receives the argument. `capacity`: Its size. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_command(vc_record record, int node, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, int index, [Out] byte[] text, int capacity);

        /// <summary>Replaces the commands of a name with one at the end of that comment; a null
        /// `argument` removes them. The rest of the comment stays. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_set_command(vc_record record, int node, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [MarshalAs(UnmanagedType.LPUTF8Str)] string argument, out vc_error error);

        /// <summary>The name of a vc_format, which is also its files' extension; null past the
        /// last. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_format_name(int format);

        /// <summary>Writes the record in a vc_format. VC_ERROR_VARIANT if its game has no such
        /// form. `record`: The record. `format`: A vc_format. `notation`: For PGN, the vc_notation
        /// of the moves. The other formats have their own. `text`: Receives the text. `capacity`:
        /// Its size. `error`: Says why the record cannot be written so. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_write(vc_record record, int format, int notation, [Out] byte[] text, int capacity, out vc_error error);

        /// <summary>Removes a sum of vc_strip values from a record. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_record_strip(vc_record record, int parts, out vc_error error);

        /// <summary>Reads a Polyglot book, or the bytes that vc_book_save() wrote, for a variant.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_load(vc_variant variant, byte[] bytes, UIntPtr length, out vc_book book, out vc_error error);

        /// <summary>Reads a Polyglot book, or the bytes that vc_book_save() wrote, for a variant.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_load(vc_variant variant, IntPtr bytes, UIntPtr length, out vc_book book, out vc_error error);

        /// <summary>Frees a book. The handles that were given it go on working. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_book_free(IntPtr book);

        /// <summary>Writes a book as bytes. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_save(vc_book book, [Out] byte[] bytes, int capacity);

        /// <summary>Lists the book's moves for a game's position, the heaviest first. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_entries(vc_book book, vc_game game, [Out] vc_book_entry[] entries, int capacity, out vc_error error);

        /// <summary>Draws one of those moves by its weight; VC_NO_MOVE if there is none. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_choose(vc_book book, vc_game game, ulong seed, out ulong move, out vc_error error);

        /// <summary>Gives a searcher an opening book, or with null takes it away. While the book
        /// has moves for a position, a search ends at once with one of them, drawn by weight and by
        /// the seed, and with depth, nodes and score 0. Reviews, and searches that are infinite,
        /// restricted or for several lines, ignore it. To search another game than the book's fails
        /// with VC_ERROR_VARIANT. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_set_book(vc_searcher searcher, vc_book book, out vc_error error);

        /// <summary>Polyglot's hash of a position; VC_ERROR_VARIANT without chess's board and
        /// pieces. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_game_polyglot_key(vc_game game, out ulong key, out vc_error error);

        /// <summary>Begins a book of the first `plies` of each game. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_builder_new(vc_variant variant, int plies, out vc_book_builder builder, out vc_error error);

        /// <summary>Frees a builder. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_book_builder_free(IntPtr builder);

        /// <summary>Adds a record's main line. A move weighs 2 if its side won, 0 if it lost, and
        /// otherwise 1. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_builder_add(vc_book_builder builder, vc_record record, out vc_error error);

        /// <summary>Makes a book of the moves that have a weight, and were played `min_games` times
        /// or more. The builder keeps its games, and may take more. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_book_builder_finish(vc_book_builder builder, int min_games, out vc_book book, out vc_error error);

        /// <summary>Makes a solver with no tables. A game of four seats is VC_ERROR_VARIANT. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_new(vc_variant variant, out vc_solver solver, out vc_error error);

        /// <summary>Frees a solver. Searchers keep the tables that they were given. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_solver_free(IntPtr solver);

        /// <summary>Sets a vc_solver_option. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_set(vc_solver solver, int key, long value, out vc_error error);

        /// <summary>Sets the progress callback; null removes it. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_on_progress(vc_solver solver, vc_solver_callback callback, IntPtr user);

        /// <summary>Ends the running job soon; it fails with VC_ERROR_STATE, and keeps the tables
        /// that it has finished. Any thread, or a signal handler, may call this. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_stop(vc_solver solver);

        /// <summary>Solves a game's position, and whatever that needs. A job that would pass the
        /// memory limit is VC_ERROR_LIMIT, and the message says what it would take. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_solve(vc_solver solver, vc_game game, ref vc_solution solution, out vc_error error);

        /// <summary>The same from the tables alone; VC_ERROR_STATE if none has the position. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_probe(vc_solver solver, vc_game game, ref vc_solution solution, out vc_error error);

        /// <summary>Lists a best line from a solved position: to the end of a win, or a few moves
        /// of a draw. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_line(vc_solver solver, vc_game game, [Out] ulong[] moves, int capacity);

        /// <summary>Solves every position of some material, and all that it can turn into.
        /// `solver`: The solver. `material`: Seat 0's pieces, `v`, and seat 1's, at most eight in
        /// all: `KRvK`, `K+PvKG`. `turn`: The seat to move in the positions that are counted.
        /// `census`: Receives the counts. `error`: As for vc_solver_solve(); VC_ERROR_ARGUMENT for
        /// material that the game cannot have. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_solve_material(vc_solver solver, [MarshalAs(UnmanagedType.LPUTF8Str)] string material, int turn, ref vc_census census, out vc_error error);

        /// <summary>Writes the FEN of that census's longest win; VC_ERROR_STATE if it is unsolved
        /// or has none. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_longest_win(vc_solver solver, [MarshalAs(UnmanagedType.LPUTF8Str)] string material, int turn, [Out] byte[] text, int capacity);

        /// <summary>The number of tables. They count from 0, and keep their numbers. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_table_count(vc_solver solver);

        /// <summary>A table's name, which suits a file: `KRvK`, or `from-` and a position's key.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_solver_table_name(vc_solver solver, int index);

        /// <summary>Writes a table as bytes, which name its game and have a version and a checksum.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_save_table(vc_solver solver, int index, [Out] byte[] bytes, int capacity);

        /// <summary>Adds a saved table, unless it has it. One of another game is VC_ERROR_VARIANT.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_load_table(vc_solver solver, byte[] bytes, UIntPtr length, out vc_error error);

        /// <summary>Adds a saved table, unless it has it. One of another game is VC_ERROR_VARIANT.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_solver_load_table(vc_solver solver, IntPtr bytes, UIntPtr length, out vc_error error);

        /// <summary>Shares the tables that a solver has now with the searches that start later, at
        /// the root and in the tree. They serve in the solver's game, at full strength. Null takes
        /// them away. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_searcher_set_tables(vc_searcher searcher, vc_solver solver, out vc_error error);

        /// <summary>Makes an engine. `catalog`: Its games and its allocator, which are copied; null
        /// for the built-in games. `variant`: The name of the game that it plays until it is told
        /// another; null for chess. USI and UCCI begin with shogi and xiangqi in place of a game
        /// that they cannot express. `seed`: Decides the choices that it leaves to chance.
        /// `engine`: Receives the engine. `error`: Says what went wrong. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_engine_new(vc_catalog catalog, [MarshalAs(UnmanagedType.LPUTF8Str)] string variant, ulong seed, out vc_engine engine, out vc_error error);

        /// <summary>Frees an engine, even in the middle of a search. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_engine_free(IntPtr engine);

        /// <summary>Lets an engine read files. Without this it offers no option that names one.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_engine_on_file(vc_engine engine, vc_file_callback callback, IntPtr user);

        /// <summary>Queues one line from the GUI for the next step; its line end may be left on.
        /// Null says that the input has ended, after which the engine finishes any search that has
        /// a limit, and quits. A bad command is answered in the protocol, and is no failure of this
        /// call. It fails with VC_ERROR_LIMIT if more than 64 MiB of commands would be waiting.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_engine_send(vc_engine engine, [MarshalAs(UnmanagedType.LPUTF8Str)] string line, out vc_error error);

        /// <summary>Obeys the lines that were sent and thinks, for about so long at most. 5000
        /// microseconds keep an engine prompt; the least is 1. Returns a vc_engine_state. After
        /// VC_ERROR_MEMORY a command or an answer has been lost, and the engine may only be freed.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_engine_step(vc_engine engine, long microseconds, out vc_error error);

        /// <summary>Takes the next line for the GUI, without a line end; null if there is none. It
        /// lasts until the next call on the engine. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_engine_receive(vc_engine engine);

        /// <summary>Reviews a legal move of the game's position, at full strength within the
        /// searcher's limits.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_review_move(vc_searcher searcher, vc_game game, ulong move, ref vc_review review, out vc_error error);

        /// <summary>Writes a review into a node: its glyph, a comment, and the better move as a
        /// variation.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_review_annotate(ref vc_review review, vc_record record, int node, out vc_error error);

        /// <summary>Writes a review into a node: its glyph, a comment, and the better move as a
        /// variation.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_review_annotate(IntPtr review, vc_record record, int node, out vc_error error);

        /// <summary>The name of a vc_mark: `blunder`.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_mark_name(int mark);

        /// <summary>Makes a match between two players, 0 and 1, who move at random until they are
        /// set.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_new(vc_variant variant, out vc_match match, out vc_error error);

        /// <summary>Frees a match.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_match_free(IntPtr match);

        /// <summary>Sets a vc_match_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_set(vc_match match, int key, long value, out vc_error error);

        /// <summary>Gives every game a time control, which the match runs by the real clock; null
        /// removes it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_set_time_control(vc_match match, ref vc_time_control control, out vc_error error);

        /// <summary>Gives every game a time control, which the match runs by the real clock; null
        /// removes it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_set_time_control(vc_match match, IntPtr control, out vc_error error);

        /// <summary>Makes a player a searcher with a copy of these settings. Two with the same
        /// settings get a new opening for every game, since they would only repeat it.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_set_searcher(vc_match match, int player, vc_searcher searcher, out vc_error error);

        /// <summary>Makes a player a callback, which the match's threads call.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_set_player(vc_match match, int player, vc_player_callback callback, IntPtr user, out vc_error error);

        /// <summary>Adds a copy of a game as an opening.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_add_opening(vc_match match, vc_game game, out vc_error error);

        /// <summary>Plays the match afresh. `callback` may be null.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_run(vc_match match, vc_game_callback callback, IntPtr user, out vc_error error);

        /// <summary>Ends the running match soon, dropping unfinished games. Any thread may call
        /// this.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_stop(vc_match match);

        /// <summary>The standing so far.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_standing(vc_match match, ref vc_match_report report);

        /// <summary>How many games have ended for a vc_reason.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_match_endings(vc_match match, int reason);

        /// <summary>Makes a report with nothing in it yet. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_report_new(vc_variant variant, out vc_report report, out vc_error error);

        /// <summary>Frees a report. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_report_free(IntPtr report);

        /// <summary>Sets a vc_report_option. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_report_set(vc_report report, int key, long value, out vc_error error);

        /// <summary>Studies the game afresh. `callback` may be null. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_report_run(vc_report report, vc_report_callback callback, IntPtr user, out vc_error error);

        /// <summary>Writes a report that has been run as one HTML page, which needs no other file
        /// and has no scripts. `other` is null, or a second report to set beside it. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_report_html(vc_report report, vc_report other, [Out] byte[] text, int capacity);

        /// <summary>The same as one JSON object, on one line. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_report_json(vc_report report, vc_report other, [Out] byte[] text, int capacity);

        /// <summary>Reads the bytes that vc_network_save() wrote. A null `allocator` means
        /// malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_network_load(ref vc_allocator allocator, byte[] bytes, UIntPtr length, out vc_network network, out vc_error error);

        /// <summary>Reads the bytes that vc_network_save() wrote. A null `allocator` means
        /// malloc.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_network_load(IntPtr allocator, IntPtr bytes, UIntPtr length, out vc_network network, out vc_error error);

        /// <summary>Makes a variant's built-in network; VC_ERROR_VARIANT if it has none, and
        /// VC_ERROR_UNSUPPORTED in a build without networks.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_network_builtin(vc_variant variant, out vc_network network, out vc_error error);

        /// <summary>The name of the game whose built-in network serves a variant: `chess` for
        /// `chess960`. Null if there is none. A build without networks knows it too, so that a host
        /// can fetch `NAME.network` when the game is first played. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_network_builtin_name(vc_variant variant);

        /// <summary>Frees a network. The handles that were given it go on working.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_network_free(IntPtr network);

        /// <summary>The name of the variant that a network was trained on.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_network_variant_name(vc_network network);

        /// <summary>Writes a network as bytes.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_network_save(vc_network network, [Out] byte[] bytes, int capacity);

        /// <summary>Begins a shard.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_selfplay_new(vc_variant variant, out vc_selfplay selfplay, out vc_error error);

        /// <summary>Frees a self-play.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_selfplay_free(IntPtr selfplay);

        /// <summary>Sets a vc_selfplay_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_selfplay_set(vc_selfplay selfplay, int key, long value, out vc_error error);

        /// <summary>Plays with a network. With null, as at first, the hand-written evaluation
        /// plays.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_selfplay_set_network(vc_selfplay selfplay, vc_network network, out vc_error error);

        /// <summary>Goes on with a shard that was begun with the same settings, however it was
        /// interrupted. Cut the file to `*kept` bytes before adding to it; within one release, it
        /// then ends as if it had been written at one go.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_selfplay_resume(vc_selfplay selfplay, byte[] bytes, UIntPtr length, out UIntPtr kept, out vc_error error);

        /// <summary>Goes on with a shard that was begun with the same settings, however it was
        /// interrupted. Cut the file to `*kept` bytes before adding to it; within one release, it
        /// then ends as if it had been written at one go.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_selfplay_resume(vc_selfplay selfplay, IntPtr bytes, UIntPtr length, out UIntPtr kept, out vc_error error);

        /// <summary>Plays a few games, and hands them to `callback` one by one on this thread.
        /// Returns 1 while there is more to do, then 0. After a failure, the next step goes on from
        /// the last game handed over.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_selfplay_step(vc_selfplay selfplay, vc_write_callback callback, IntPtr user, out vc_error error);

        /// <summary>The number of positions in the shard so far.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long vc_selfplay_positions(vc_selfplay selfplay);

        /// <summary>Makes a trainer with no positions.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_new(vc_variant variant, out vc_trainer trainer, out vc_error error);

        /// <summary>Frees a trainer.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_trainer_free(IntPtr trainer);

        /// <summary>Sets a vc_trainer_option.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_set(vc_trainer trainer, int key, long value, out vc_error error);

        /// <summary>Starts from a network's units and weights, such as a checkpoint's; null starts
        /// afresh.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_set_network(vc_trainer trainer, vc_network network, out vc_error error);

        /// <summary>Copies the whole games of a shard, before the first step.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_add_shard(vc_trainer trainer, byte[] bytes, UIntPtr length, out vc_error error);

        /// <summary>Copies the whole games of a shard, before the first step.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_add_shard(vc_trainer trainer, IntPtr bytes, UIntPtr length, out vc_error error);

        /// <summary>Trains for one pass over the positions at most. Returns 1 while there is more
        /// to do, then 0.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_step(vc_trainer trainer, out vc_error error);

        /// <summary>How training stands.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_standing(vc_trainer trainer, ref vc_trainer_report report);

        /// <summary>Makes the network with the least validation loss so far, after any
        /// step.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_network(vc_trainer trainer, out vc_network network, out vc_error error);

        /// <summary>Adds the whole games in the first `length` bytes of a shard without keeping
        /// them, so that memory does not grow with the data. This call reads them once, and each
        /// pass may read them again, on the thread that calls vc_trainer_step(). They must stay as
        /// they are until the trainer is freed. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_trainer_stream_shard(vc_trainer trainer, vc_read_at_callback callback, [Out] byte[] user, long length, out vc_error error);

        /// <summary>Unpacks the whole games of a shard in either format, into a row of one size for
        /// each position: a record of format 1, and then the vc_move played, in 8 little-endian
        /// bytes, which are 0 if the shard has format 1. A null `allocator` means malloc. @return
        /// The length of all the rows, in bytes. As many whole ones are written as fit. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long vc_shard_read(ref vc_allocator allocator, byte[] bytes, UIntPtr length, [Out] byte[] rows, UIntPtr capacity, out vc_error error);

        /// <summary>Unpacks the whole games of a shard in either format, into a row of one size for
        /// each position: a record of format 1, and then the vc_move played, in 8 little-endian
        /// bytes, which are 0 if the shard has format 1. A null `allocator` means malloc. @return
        /// The length of all the rows, in bytes. As many whole ones are written as fit. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern long vc_shard_read(IntPtr allocator, IntPtr bytes, UIntPtr length, [Out] byte[] rows, UIntPtr capacity, out vc_error error);

        /// <summary>Starts from 1 to 1048576 games. `seed` decides shuffled starts and random
        /// actions. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_new(vc_variant variant, int games, ulong seed, out vc_batch batch, out vc_error error);

        /// <summary>Frees a batch. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        internal static extern void vc_batch_free(IntPtr batch);

        /// <summary>Sets a vc_batch_option. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_set(vc_batch batch, int key, long value, out vc_error error);

        /// <summary>A vc_batch_option. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_get(vc_batch batch, int key);

        /// <summary>A vc_array, which stays where it is and changes in place. The mask is null, and
        /// any earlier one is freed, while VC_BATCH_MASK is 0. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_batch_array(vc_batch batch, int array);

        /// <summary>Writes what a plane holds: `own knight`, `en passant`. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_plane_name(vc_batch batch, int plane, [Out] byte[] text, int capacity);

        /// <summary>Plays one action in each game, and restarts those that end. An illegal action
        /// is VC_ERROR_ILLEGAL_MOVE, names its game and changes nothing. After VC_ERROR_MEMORY some
        /// games may have moved, and others have no legal action. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_step(vc_batch batch, int[] actions, int count, out vc_error error);

        /// <summary>Restarts every game, as vc_batch_new() does. Memory fails as in a step. Since
        /// 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_reset(vc_batch batch, ulong seed, out vc_error error);

        /// <summary>Lists a legal action for each game, drawn uniformly. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_random_actions(vc_batch batch, [Out] int[] actions, int capacity);

        /// <summary>Lists the legal actions of game 0, then of game 1, and so on, in no set order.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_legal_actions(vc_batch batch, [Out] int[] actions, int capacity);

        /// <summary>The action of a legal move in one of the games. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_action(vc_batch batch, int index, ulong move, out vc_error error);

        /// <summary>The move of a legal action in one of the games. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_move(vc_batch batch, int index, int action, out ulong move, out vc_error error);

        /// <summary>One of the games, until the batch next changes; null for a bad index, or if
        /// memory is out. Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr vc_batch_game(vc_batch batch, int index);

        /// <summary>Replaces one of the games with a copy of another. If that is over, it is done.
        /// Since 1.1.</summary>
        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int vc_batch_set_game(vc_batch batch, int index, vc_game game, out vc_error error);
    }
}
