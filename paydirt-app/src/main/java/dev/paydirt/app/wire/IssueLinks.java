package dev.paydirt.app.wire;

import dev.paydirt.app.service.Addresses;
import dev.paydirt.app.service.IssueRef;
import dev.paydirt.engine.model.RepoName;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads links to issues. A file's links mostly differ in their number alone, so what precedes it is parsed once. */
final class IssueLinks {
    private record Stem(String text, RepoName repo) {}

    private static final Pattern NUMBER = Pattern.compile("([1-9]\\d{0,8})(?:#[\\w-]*+)?");
    private static final Pattern STEM =
            Pattern.compile("https://[\\w.]++(?:/repos)?/[\\w.-]++/[\\w.-]++/(?:issues|pull)/");

    private static volatile @Nullable Stem last;

    private IssueLinks() {}

    static Optional<IssueRef> find(String link) {
        int cut = link.lastIndexOf('/') + 1;
        Matcher number = NUMBER.matcher(link).region(cut, link.length());
        Stem known = last;
        if (known != null && known.text().length() == cut && link.startsWith(known.text()) && number.matches()) {
            return Optional.of(new IssueRef(known.repo(), Integer.parseInt(number.group(1))));
        }
        Optional<IssueRef> ref = Addresses.findIssue(link);
        if (ref.isPresent() && STEM.matcher(link).region(0, cut).matches()) {
            last = new Stem(link.substring(0, cut), ref.get().repo());
        }
        return ref;
    }
}
