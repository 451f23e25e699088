package parlour.app;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Pointer;

/** Calls the functions of {@code kernel32.dll} by name, and throws if one fails. */
public final class WindowsApi {
    private WindowsApi() {}

    public static void call(String name, Object... arguments) {
        if (function(name).invokeInt(arguments) == 0) {
            throw failure(name);
        }
    }

    public static Pointer handle(String name, Object... arguments) {
        Pointer handle = function(name).invokePointer(arguments);
        if (handle == null || Pointer.nativeValue(handle) == -1) {
            throw failure(name);
        }
        return handle;
    }

    private static Function function(String name) {
        return Function.getFunction("kernel32", name);
    }

    private static IllegalStateException failure(String name) {
        return new IllegalStateException(name + " failed with Windows error " + Native.getLastError());
    }
}
