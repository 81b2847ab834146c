// Plays a move and gets the computer's reply, through P/Invoke.
//
//     mcs Program.cs && mono Program.exe [VARIANT [MOVE]]
using System;
using System.Runtime.InteropServices;
using System.Text;

abstract class Handle : SafeHandle
{
    protected Handle() : base(IntPtr.Zero, true) { }
    public override bool IsInvalid => handle == IntPtr.Zero;
}

// The library's handles may be freed in any order, so the garbage collector can be left to it.
sealed class Variant : Handle
{
    protected override bool ReleaseHandle() { Native.vc_variant_free(handle); return true; }
}

sealed class Game : Handle
{
    protected override bool ReleaseHandle() { Native.vc_game_free(handle); return true; }
}

sealed class Searcher : Handle
{
    protected override bool ReleaseHandle() { Native.vc_searcher_free(handle); return true; }
}

[StructLayout(LayoutKind.Sequential)]
struct Error
{
    public int Status, Detail, From, To, Square, Column;
    public long Line;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 480)] public byte[] Message;

    public override string ToString() =>
        Encoding.UTF8.GetString(Message, 0, Array.IndexOf(Message, (byte)0));
}

[StructLayout(LayoutKind.Sequential)]
struct SearchResult
{
    public uint Size;
    public int Depth, SelectiveDepth, Score, Mate, HashFull;
    public ulong Move;
    public long Nodes, Microseconds;
}

static class Native
{
    const string Library = "libvariantchess";
    const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;
    public const int NotationSan = 1, SearchDepth = 2;

    [DllImport(Library)] public static extern int vc_variant_new(
        [MarshalAs(Utf8)] string name, out Variant variant, out Error error);
    [DllImport(Library)] public static extern void vc_variant_free(IntPtr variant);

    [DllImport(Library)] public static extern int vc_game_new(
        Variant variant, ulong seed, out Game game, out Error error);
    [DllImport(Library)] public static extern void vc_game_free(IntPtr game);
    [DllImport(Library)] public static extern int vc_game_fen(Game game, byte[] text, int capacity);
    [DllImport(Library)] public static extern int vc_game_move_text(
        Game game, ulong move, int notation, byte[] text, int capacity);
    [DllImport(Library)] public static extern int vc_game_play(
        Game game, ulong move, out Error error);
    [DllImport(Library)] public static extern int vc_game_play_text(
        Game game, [MarshalAs(Utf8)] string text, out Error error);

    [DllImport(Library)] public static extern int vc_searcher_new(
        IntPtr allocator, out Searcher searcher, out Error error);
    [DllImport(Library)] public static extern void vc_searcher_free(IntPtr searcher);
    [DllImport(Library)] public static extern int vc_searcher_set(
        Searcher searcher, int key, long value, out Error error);
    [DllImport(Library)] public static extern int vc_searcher_start(
        Searcher searcher, Game game, out Error error);
    [DllImport(Library)] public static extern int vc_searcher_step(
        Searcher searcher, long microseconds, out Error error);
    [DllImport(Library)] public static extern int vc_searcher_result(
        Searcher searcher, int line, ref SearchResult result);
}

static class Program
{
    static int Check(int status, Error error) =>
        status >= 0 ? status : throw new InvalidOperationException(error.ToString());

    // Asks for the length, then for the text.
    static string Text(Func<byte[], int, int> write)
    {
        var buffer = new byte[write(null, 0) + 1];
        return Encoding.UTF8.GetString(buffer, 0, write(buffer, buffer.Length));
    }

    static void Play(string name, string move)
    {
        Error error;
        Check(Native.vc_variant_new(name, out var variant, out error), error);
        Check(Native.vc_game_new(variant, 0, out var game, out error), error);
        Check(Native.vc_game_play_text(game, move, out error), error);

        Check(Native.vc_searcher_new(IntPtr.Zero, out var searcher, out error), error);
        Check(Native.vc_searcher_set(searcher, Native.SearchDepth, 4, out error), error);
        Check(Native.vc_searcher_start(searcher, game, out error), error);
        while (Check(Native.vc_searcher_step(searcher, 4000, out error), error) == 1)
        {
            // A game engine would draw a frame here.
        }
        var best = new SearchResult { Size = (uint)Marshal.SizeOf<SearchResult>() };
        Native.vc_searcher_result(searcher, 0, ref best);

        string san = Text((text, capacity) =>
            Native.vc_game_move_text(game, best.Move, Native.NotationSan, text, capacity));
        Check(Native.vc_game_play(game, best.Move, out error), error);
        Console.WriteLine($"{san} at depth {best.Depth}");
        Console.WriteLine(Text((text, capacity) => Native.vc_game_fen(game, text, capacity)));
    }

    static int Main(string[] args)
    {
        try
        {
            Play(args.Length > 0 ? args[0] : "chess", args.Length > 1 ? args[1] : "e4");
            return 0;
        }
        catch (InvalidOperationException refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 1;
        }
    }
}
