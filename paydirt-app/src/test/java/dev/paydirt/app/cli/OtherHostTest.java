package dev.paydirt.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherHostTest {
    @Test
    void offlineANameWithoutAHostFindsItsOnlyNamesake(@TempDir Path folder) throws IOException {
        CliRunner cli = new CliRunner(folder);
        cli.run(
                        "import",
                        Files.writeString(
                                        folder.resolve("a.csv"),
                                        "url,title\nhttps://ghe.example/acme/app/issues/1,Saving crashes\n")
                                .toString())
                .succeeded();
        assertThat(cli.run("find", "acme/app", "--offline", "--format", "json")
                        .succeeded()
                        .json()
                        .at("/ranked/0/repo")
                        .asString())
                .isEqualTo("ghe.example/acme/app");
    }
}
