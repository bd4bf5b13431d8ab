package dev.paydirt.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.store.Database;
import dev.paydirt.app.store.Dialect;
import dev.paydirt.app.store.TestStores;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class OnPostgresTest {
    @TempDir
    Path home;

    @Test
    void everyPageIsServed() throws IOException {
        String store = TestStores.fresh(Dialect.POSTGRESQL, home);
        CliRunner cli = Widgets.imported(home);
        cli.run("find", "--offline", "--enqueue").succeeded();
        cli.run("db", "copy", store).succeeded();
        try (Served served = new Served(cli, "serve", "--offline", "--db", store)) {
            for (String page : List.of("/", "/portfolio", "/repositories", "/repository?repo=acme/widgets")) {
                Served.Reply reply = served.get(page);
                assertThat(reply.status()).as(page).isEqualTo(200);
                assertThat(reply.body()).as(page).contains("acme/widgets");
            }
        }
    }

    @Test
    @Timeout(60)
    void theHealthCheckDoesNotWaitForAStoreThatIsStuck() {
        String store = TestStores.fresh(Dialect.POSTGRESQL, home);
        try (Database database = Database.open(store);
                Served served = new Served(new CliRunner(home), "serve", "--offline", "--db", store)) {
            database.update(sql -> {
                sql.script("LOCK TABLE repo");
                assertThat(served.get("/healthz").status()).isEqualTo(503);
            });
            assertThat(served.get("/healthz").status()).isEqualTo(200);
        }
    }
}
