package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Runs Parlour on the hidden console that Windows gives a child process, and then prints what the console shows. Its
 * arguments are Parlour's input, which is a file or {@link #KEYBOARD}, and the command. What it reads is typed.
 */
final class InAWindowsConsole {
    static final String KEYBOARD = "CONIN$";

    private static final int READ_AND_WRITE = 0xC000_0000;
    private static final int SHARED = 3;
    private static final int EXISTING = 3;
    private static final int INHERITED = 1;
    private static final int USE_HANDLES = 0x100;
    private static final int COLUMNS = 200;
    private static final int ROWS = 500;

    private InAWindowsConsole() {}

    public static void main(String[] arguments) throws Exception {
        Pointer keyboard = open(KEYBOARD);
        Pointer screen = open("CONOUT$");
        WindowsApi.call("SetConsoleScreenBufferSize", screen, COLUMNS | ROWS << 16);
        new String(System.in.readAllBytes(), UTF_8).chars().forEach(key -> type(keyboard, (char) key));
        // Wine's console shows escape sequences as text.
        WindowsApi.call("SetEnvironmentVariableW", new WString("NO_COLOR"), new WString("1"));

        Path home = Path.of(System.getenv("PARLOUR_HOME"));
        run(
                Run.process(home, Arrays.copyOfRange(arguments, 1, arguments.length))
                        .command(),
                open(arguments[0]),
                screen);

        char[] row = new char[COLUMNS];
        for (int y = 0; y < ROWS; y++) {
            WindowsApi.call("ReadConsoleOutputCharacterW", screen, row, COLUMNS, y << 16, new int[1]);
            System.out.write((new String(row).stripTrailing() + "\n").getBytes(UTF_8));
        }
        System.out.flush();
    }

    /** A {@code ProcessBuilder} cannot hand on these handles. The blocks are a STARTUPINFO and a PROCESS_INFORMATION. */
    private static void run(List<String> command, Pointer in, Pointer out) {
        try (Memory start = new Memory(104);
                Memory started = new Memory(24)) {
            start.clear();
            start.setInt(0, 104);
            start.setInt(60, USE_HANDLES);
            start.write(80, new Pointer[] {in, out, out}, 0, 3);
            char[] line = ('"' + String.join("\" \"", command) + "\"\0").toCharArray();
            WindowsApi.call("CreateProcessW", null, line, null, null, true, 0, null, null, start, started);
            ProcessHandle.of(started.getInt(16))
                    .ifPresent(process -> process.onExit().join());
        }
    }

    private static Pointer open(String name) {
        Pointer handle =
                WindowsApi.handle("CreateFileW", new WString(name), READ_AND_WRITE, SHARED, null, EXISTING, 0, null);
        WindowsApi.call("SetHandleInformation", handle, INHERITED, INHERITED);
        return handle;
    }

    /** An INPUT_RECORD of a key that goes down once. */
    private static void type(Pointer keyboard, char key) {
        try (Memory event = new Memory(20)) {
            event.clear();
            event.setShort(0, (short) 1);
            event.setInt(4, 1);
            event.setShort(8, (short) 1);
            event.setChar(14, key);
            WindowsApi.call("WriteConsoleInputW", keyboard, event, 1, new int[1]);
        }
    }
}
