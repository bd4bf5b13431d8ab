package dev.paydirt.app.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.paydirt.app.service.IssueRef;
import dev.paydirt.app.service.Observation;
import dev.paydirt.app.service.imports.DateOrder;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.model.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Reads made-up files through standard input. */
final class Samples {
    static final RepoName WIDGETS = RepoName.parse("acme/widgets");

    private Samples() {}

    static List<Observation> read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static List<Observation> read(byte[] bytes) {
        return read(new ByteArrayInputStream(bytes), WIDGETS, null);
    }

    static List<Observation> read(InputStream in, RepoName repo, DateOrder order) {
        List<Observation> found = new ArrayList<>();
        new RecordFiles(Path.of(""), in).read("-", repo, order, found::add);
        return found;
    }

    static List<Observation> read(Path file, RepoName repo) {
        List<Observation> found = new ArrayList<>();
        new RecordFiles(file.getParent(), InputStream.nullInputStream()).read(file.toString(), repo, null, found::add);
        return found;
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    static Observation titled(int number, String title) {
        return new Observation.OfIssue(
                new IssueRef(WIDGETS, number), Snapshot.builder().title(title).build());
    }

    static List<Snapshot> issues(List<Observation> observations) {
        return observations.stream()
                .filter(Observation.OfIssue.class::isInstance)
                .map(issue -> ((Observation.OfIssue) issue).snapshot())
                .toList();
    }

    static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    static Path shared(String name) {
        Path path =
                Path.of(System.getProperty("paydirt.shared", "absent"), name).toAbsolutePath();
        assumeTrue(Files.exists(path), "needs the outside data in the folder that -Dpaydirt.shared names");
        return path;
    }
}
