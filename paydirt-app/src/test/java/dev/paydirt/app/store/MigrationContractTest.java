package dev.paydirt.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paydirt.app.contract.Contract;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class MigrationContractTest {
    @Test
    void aReleasedMigrationIsNeverEditedMovedOrRemoved() throws Exception {
        Contract contract = new Contract();
        for (Dialect dialect : Dialect.values()) {
            for (String name : Migrator.MIGRATIONS) {
                byte[] sum = MessageDigest.getInstance("SHA-256")
                        .digest(Migrator.script(dialect, name).getBytes(UTF_8));
                String subject = dialect.folder() + "/" + name;
                contract.add(subject, "version=" + (Migrator.MIGRATIONS.indexOf(name) + 1))
                        .add(subject, "sha256=" + HexFormat.of().formatHex(sum));
            }
        }

        contract.check("migrations");
    }
}
