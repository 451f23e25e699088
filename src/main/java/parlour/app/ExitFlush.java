package parlour.app;

/** Until it is closed, runs a last save if the process is interrupted, as by Ctrl+C or logging out. */
final class ExitFlush implements AutoCloseable {
    private final Thread hook;

    ExitFlush(Runnable flush) {
        hook = new Thread(flush, "parlour-flush");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            System.getLogger(ExitFlush.class.getName()).log(System.Logger.Level.DEBUG, "Interrupted while closing");
        }
    }
}
