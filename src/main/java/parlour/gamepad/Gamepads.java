package parlour.gamepad;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.Configuration;

/** Watches for gamepads until its thread is interrupted. Where SDL cannot be loaded or started, it quietly ends. */
public final class Gamepads implements Runnable {
    /** Twice for each tick of Pong. */
    private static final int MILLIS_WITH_A_PAD = 8;

    private static final int MILLIS_WITH_NONE = 1_000;

    private final PadListener listener;
    private final Executor listenersThread;
    private final Map<Integer, PadReader> readers = new LinkedHashMap<>();

    public Gamepads(PadListener listener, Executor listenersThread) {
        this.listener = listener;
        this.listenersThread = listenersThread;
    }

    @Override
    public void run() {
        if (!startSdl()) {
            return;
        }
        try {
            while (true) {
                SDLGamepad.SDL_UpdateGamepads();
                openNewPads();
                List.copyOf(readers.values()).forEach(this::read);
                Thread.sleep(readers.isEmpty() ? MILLIS_WITH_NONE : MILLIS_WITH_A_PAD);
            }
        } catch (InterruptedException closing) {
            readers.values().forEach(PadReader::close);
            SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
        }
    }

    private static boolean startSdl() {
        try {
            // LWJGL would print a page of advice about a library that it cannot load.
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            // The packaged app has SDL beside Java's own libraries. Elsewhere LWJGL finds it in its jar first.
            Configuration.LIBRARY_PATH.set(System.getProperty("sun.boot.library.path"));
            // Ctrl+C is Java's to handle, so that rounds are saved.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            boolean started = SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
            // No one reads SDL's queue of events.
            SDLGamepad.SDL_SetGamepadEventsEnabled(false);
            SDLJoystick.SDL_SetJoystickEventsEnabled(false);
            return started;
        } catch (LinkageError noLibrary) {
            return false;
        }
    }

    private void openNewPads() {
        IntBuffer ids = SDLGamepad.SDL_GetGamepads();
        if (ids == null) {
            return;
        }
        for (int i = 0; i < ids.limit(); i++) {
            int id = ids.get(i);
            long handle = readers.containsKey(id) ? 0 : SDLGamepad.SDL_OpenGamepad(id);
            if (handle != 0) {
                PadReader reader = new PadReader(id, handle);
                readers.put(id, reader);
                listenersThread.execute(() -> listener.pluggedIn(reader.pad()));
            }
        }
        SDLStdinc.SDL_free(ids);
    }

    private void read(PadReader reader) {
        Pad pad = reader.pad();
        if (reader.pluggedIn()) {
            reader.changes()
                    .forEach(
                            (control, amount) -> listenersThread.execute(() -> listener.changed(pad, control, amount)));
        } else {
            readers.remove(pad.id());
            reader.close();
            listenersThread.execute(() -> listener.unplugged(pad));
        }
    }
}
