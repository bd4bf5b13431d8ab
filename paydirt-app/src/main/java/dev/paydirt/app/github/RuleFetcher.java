package dev.paydirt.app.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paydirt.app.github.policy.OwnerFile;
import dev.paydirt.app.github.policy.PolicyReader;
import dev.paydirt.app.service.sync.Remote;
import dev.paydirt.app.service.sync.RemoteFault;
import dev.paydirt.engine.model.RepoName;
import dev.paydirt.engine.model.Wish;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Fetches a repository's rule files and reads them: with one query as a rule, else folder by folder over REST. */
final class RuleFetcher {
    private static final String DEFAULTS = ".github";

    private final Transport transport;
    private final GraphQl api;
    private final Map<String, Shelf> defaultsByOwner = new ConcurrentHashMap<>();

    /** The rule files of one repository: their texts, and why others could not be fetched, by path. */
    private record Shelf(Map<String, String> texts, Map<String, String> unread) {
        Shelf() {
            this(new LinkedHashMap<>(), new TreeMap<>());
        }

        boolean has(RuleFiles.Kind kind) {
            return Stream.concat(texts.keySet().stream(), unread.keySet().stream())
                    .anyMatch(path -> RuleFiles.kindOf(path).equals(Optional.of(kind)));
        }
    }

    RuleFetcher(Transport transport, GraphQl api) {
        this.transport = transport;
        this.api = api;
    }

    Remote.Rules fetch(RepoName repo) {
        Optional<JsonNode> data = api.ask(repo, queries -> Queries.files(RuleFiles.FOLDERS, RuleFiles.USUAL), Map.of())
                .map(GraphQl.Answer::data);
        Shelf own = data.map(found -> fromQuery(repo, found.path("repository"))).orElseGet(() -> fromRest(repo));
        RepoName defaults = new RepoName(repo.host(), repo.owner(), DEFAULTS);
        Shelf inherited = data.isPresent()
                ? fromQuery(defaults, data.get().path("defaults"))
                : own.has(RuleFiles.Kind.CONTRIBUTING) ? new Shelf() : defaultsOverRest(defaults);
        String prefix = repo.owner() + "/" + DEFAULTS + "/";
        Shelf all = new Shelf(new LinkedHashMap<>(own.texts()), new TreeMap<>(own.unread()));
        inherited.texts().forEach((path, text) -> {
            if (RuleFiles.kindOf(path)
                    .filter(kind -> kind.isInherited() && !own.has(kind))
                    .isPresent()) {
                all.texts().put(prefix + path, text);
            }
        });
        inherited.unread().forEach((path, why) -> all.unread().put(prefix + path, why));
        return read(all);
    }

    private static Remote.Rules read(Shelf shelf) {
        Map<Wish.Kind, Wish> wishes = new EnumMap<>(Wish.Kind.class);
        OwnerFile owner = OwnerFile.NONE;
        for (RuleFiles.Kind kind : RuleFiles.Kind.values()) {
            for (Map.Entry<String, String> file : shelf.texts().entrySet()) {
                if (!RuleFiles.kindOf(file.getKey()).equals(Optional.of(kind))) {
                    continue;
                }
                if (kind == RuleFiles.Kind.OWNER_FILE) {
                    owner = OwnerFile.read(file.getKey(), file.getValue());
                    owner.wishes().forEach(wish -> wishes.put(wish.kind(), wish));
                    break;
                }
                PolicyReader.read(file.getKey(), file.getValue())
                        .forEach(wish -> wishes.putIfAbsent(wish.kind(), wish));
            }
        }
        return new Remote.Rules(List.copyOf(wishes.values()), owner.goal(), owner.cap(), shelf.unread());
    }

    private Shelf fromQuery(RepoName repo, JsonNode found) {
        Shelf shelf = new Shelf();
        Set<String> present = new LinkedHashSet<>();
        for (int i = 0; i < RuleFiles.USUAL.size(); i++) {
            JsonNode blob = found.path("f" + i);
            if (blob.path("text").isString() && !blob.path("isTruncated").asBoolean(false)) {
                shelf.texts().put(RuleFiles.USUAL.get(i), blob.path("text").asString());
            } else if (blob.has("text")) {
                present.add(RuleFiles.USUAL.get(i));
            }
        }
        for (int i = 0; i < RuleFiles.FOLDERS.size(); i++) {
            for (JsonNode entry : found.path("d" + i).path("entries")) {
                present.add(RuleFiles.path(
                        RuleFiles.FOLDERS.get(i), entry.path("name").asString("")));
            }
        }
        download(repo, present, shelf);
        return shelf;
    }

    private Shelf defaultsOverRest(RepoName defaults) {
        Shelf known = defaultsByOwner.get(defaults.owner());
        Shelf shelf = known != null ? known : fromRest(defaults);
        defaultsByOwner.put(defaults.owner(), shelf);
        return shelf;
    }

    private Shelf fromRest(RepoName repo) {
        Shelf shelf = new Shelf();
        Set<String> present = new LinkedHashSet<>(list(repo, "", shelf));
        if (present.contains(DEFAULTS)) {
            present.addAll(list(repo, DEFAULTS, shelf));
        }
        boolean hasGuide = present.stream()
                .anyMatch(path -> RuleFiles.kindOf(path).equals(Optional.of(RuleFiles.Kind.CONTRIBUTING)));
        if (present.contains("docs") && (!hasGuide || transport.hasToken())) {
            present.addAll(list(repo, "docs", shelf));
        }
        download(repo, present, shelf);
        return shelf;
    }

    private List<String> list(RepoName repo, String folder, Shelf shelf) {
        return contents(repo, folder, shelf).filter(JsonNode::isArray).stream()
                .flatMap(JsonNode::valueStream)
                .map(entry -> RuleFiles.path(folder, entry.path("name").asString("")))
                .toList();
    }

    private void download(RepoName repo, Set<String> paths, Shelf shelf) {
        for (String path : paths) {
            if (!shelf.texts().containsKey(path)
                    && RuleFiles.kindOf(path).filter(kind -> !kind.isLongShot()).isPresent()) {
                contents(repo, path, shelf)
                        .filter(file -> file.has("content"))
                        .ifPresent(file -> decode(path, file, shelf));
            }
        }
    }

    private static void decode(String path, JsonNode file, Shelf shelf) {
        if (!file.path("encoding").asString("").equals("base64")) {

            shelf.unread().put(path, "it is over 1 MB");
            return;
        }
        try {
            byte[] bytes = Base64.getMimeDecoder().decode(file.path("content").asString(""));
            boolean utf16 = bytes.length >= 2 && (bytes[0] & 0xFE) == 0xFE;
            shelf.texts().put(path, new String(bytes, utf16 ? StandardCharsets.UTF_16 : UTF_8));
        } catch (IllegalArgumentException e) {
            shelf.unread().put(path, "it arrived damaged");
        }
    }

    /** Empty if there is no such path, or it could not be fetched, which the shelf then notes. */
    private Optional<JsonNode> contents(RepoName repo, String path, Shelf shelf) {
        try {
            Reply reply = transport.get(RepoNames.path(repo) + "/contents" + (path.isEmpty() ? "" : "/" + path));
            if (reply.status() == 404) {
                return Optional.empty();
            }
            if (!reply.ok() || reply.isTransient()) {
                throw reply.fault();
            }
            return Optional.of(reply.json());
        } catch (RemoteFault fault) {
            if (fault.kind() != RemoteFault.Kind.FAILED) {
                throw fault;
            }
            shelf.unread().put(path.isEmpty() ? "the list of files" : path, fault.reason());
            return Optional.empty();
        }
    }
}
