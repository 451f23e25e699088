package parlour.storage.database;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JournalModeTest {
    @ParameterizedTest
    @CsvSource({
        "ext4, /, , WAL",
        "apfs, /, , WAL",
        "nfs4, /, , TRUNCATE",
        "cifs, /, , TRUNCATE",
        "smbfs, /, , TRUNCATE",
        "fuse.sshfs, /, , TRUNCATE",
        "never-heard-of, /, , TRUNCATE",
        "NTFS, c:\\, C:, WAL",
        "NTFS, H:\\, C:, TRUNCATE",
        "NTFS, \\\\school\\homes\\, C:, TRUNCATE"
    })
    void onlyADiskKnownToBeLocalGetsTheLog(String fileSystem, String root, String systemDrive, JournalMode expected) {
        assertThat(JournalMode.safeOn(fileSystem, root, systemDrive)).isEqualTo(expected);
    }
}
