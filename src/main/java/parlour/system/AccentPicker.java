package parlour.system;

import static org.lwjgl.system.macosx.ObjCRuntime.objc_getClass;
import static org.lwjgl.system.macosx.ObjCRuntime.sel_getUid;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.macosx.ObjCRuntime;

/** The list of accents that macOS opens over a held letter, such as the key of a bat. JavaFX 22 has no setting for it. */
public final class AccentPicker {
    private AccentPicker() {}

    /** For this process alone, and until it ends. Other systems have none. */
    public static void turnOff() {
        if (OperatingSystem.CURRENT == OperatingSystem.MAC) {
            try {
                registerDefault("ApplePressAndHoldEnabled", "NO");
            } catch (LinkageError noLibrary) {
                // The games still work, with the list in the way.
            }
        }
    }

    private static void registerDefault(String key, String value) {
        long send = ObjCRuntime.getLibrary().getFunctionAddress("objc_msgSend");
        long defaults = JNI.invokePPP(objc_getClass("NSUserDefaults"), sel_getUid("standardUserDefaults"), send);
        long entry = JNI.invokePPPPP(
                objc_getClass("NSDictionary"),
                sel_getUid("dictionaryWithObject:forKey:"),
                string(value, send),
                string(key, send),
                send);
        JNI.invokePPPV(defaults, sel_getUid("registerDefaults:"), entry, send);
    }

    private static long string(String text, long send) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return JNI.invokePPPP(
                    objc_getClass("NSString"),
                    sel_getUid("stringWithUTF8String:"),
                    MemoryUtil.memAddress(stack.UTF8(text)),
                    send);
        }
    }
}
