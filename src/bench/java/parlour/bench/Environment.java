package parlour.bench;

/** A benchmark's options are environment variables, since Maven's properties do not reach the JVM that it starts. */
public final class Environment {
    private Environment() {}

    public static String text(String name, String usual) {
        return System.getenv().getOrDefault(name, usual);
    }

    public static int number(String name, int usual) {
        return Integer.parseInt(text(name, Integer.toString(usual)));
    }
}
