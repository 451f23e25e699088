package parlour.system;

/** The system that Parlour is running on. Any other Unix counts as Linux. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    LINUX;

    public static final OperatingSystem CURRENT = named(System.getProperty("os.name", ""));

    /** From Java's {@code os.name}. */
    public static OperatingSystem named(String name) {
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC : LINUX;
    }
}
