package dev.paydirt.app.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine's jars, as another project would use them. */
class LibraryIT {
    @TempDir
    Path dir;

    @Test
    void theManualsExampleRunsOnTheEngineModuleAloneAndPrintsWhatTheManualSays() throws Exception {
        String manual = Files.readString(Built.ROOT.resolve("docs/library.md"));
        Files.writeString(dir.resolve("Example.java"), block(manual, "java"));

        String printed = Built.run(
                dir,
                "",
                Built.JAVA,
                "--module-path",
                Built.engine("").toString(),
                "--add-modules",
                "dev.paydirt.engine",
                "Example.java");

        assertThat(printed).isEqualToNormalizingNewlines(block(manual, "text"));
    }

    @Test
    void sourcesAndJavadocComeWithIt() throws IOException {
        assertThat(Built.entries(Built.engine("-sources"))).contains("dev/paydirt/engine/rank/OpportunityRanker.java");
        assertThat(Built.entries(Built.engine("-javadoc")))
                .anyMatch(page -> page.endsWith("/rank/OpportunityRanker.html"));
    }

    private static String block(String markdown, String language) {
        String fence = "```" + language + "\n";
        int start = markdown.indexOf(fence) + fence.length();
        return markdown.substring(start, markdown.indexOf("```", start));
    }
}
