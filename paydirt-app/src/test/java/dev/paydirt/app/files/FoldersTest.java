package dev.paydirt.app.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paydirt.app.service.imports.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FoldersTest {
    @TempDir
    Path home;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(home.resolve(name), text);
    }

    private RecordSource.Found list(String... paths) {
        return new RecordFiles(home, InputStream.nullInputStream()).list(List.of(paths));
    }

    @Test
    void aFolderGivesItsRecordsInOrderAndSkipsTheRest() throws IOException {
        write("in/b/issues", "[{\"number\":1}]");
        write("in/a.csv", "number,title\n1,x");
        write("in/none.json", "[]");
        write("in/.git/x.json", "[{\"number\":1}]");
        write("in/README.md", "| number | title |\n| 1 | x |");
        write("in/package.json", "{\"name\":\"x\",\"author\":\"ann\",\"repository\":\"a/b\"}");
        write("in/people.csv", "id,name\n1,ann");
        write("in/logo.png", "\0\0\0\0\1");
        assertThat(list("in", "in/a.csv", "-"))
                .isEqualTo(new RecordSource.Found(
                        List.of("in/a.csv", "in/b/issues", "in/none.json", "-"),
                        List.of("in/README.md", "in/logo.png", "in/package.json", "in/people.csv")));
    }

    @Test
    void aBrokenDataFileIsKeptSoThatReadingReportsIt() throws IOException {
        write("in/cut.json", "[{\"num");
        write("in/denied.json", "{\"message\":\"Not Found\"}");
        write("in/thin.json", "[{\"title\":\"Crash\",\"state\":\"OPEN\"}]");
        write("in/typo.csv", "url,title\nhttps://github.com/acme,Crash");
        assertThat(list("in").files()).hasSize(4);
    }

    @Test
    void aLinkBackToAFolderIsFollowedOnce() throws IOException {
        write("in/a.json", "[]");
        Files.createSymbolicLink(home.resolve("in/loop"), home.resolve("in"));
        assertThat(list("in").files()).containsExactly("in/a.json");
    }

    @Test
    void aPathWithNothingToReadIsRefused() throws IOException {
        write("in/notes.txt", "hello");
        assertThatThrownBy(() -> list("in")).hasMessageStartingWith("in: found no JSON or CSV file");
        assertThatThrownBy(() -> list("gone.json")).hasMessage("gone.json: there is no such file or folder");
    }
}
