package parlour.storage;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a data folder of its own. */
public abstract class WithStorage {
    @TempDir
    protected Path home;

    protected Stored stored;

    @BeforeEach
    void openStorage() {
        stored = new Stored(home);
    }

    @AfterEach
    void closeStorage() {
        stored.close();
    }
}
