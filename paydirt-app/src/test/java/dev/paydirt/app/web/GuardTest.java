package dev.paydirt.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class GuardTest {
    private static final String TOKEN = "a-long-secret";
    private static final String[] BEARER = {"Authorization", "Bearer " + TOKEN};
    private static final String ADD = "{'issues':['acme/widgets#1']}";

    private static CliRunner cli;
    private static Served local;
    private static Served shared;

    @BeforeAll
    static void serve(@TempDir Path home) throws IOException {
        Files.createDirectories(home.resolve("private"));
        Files.writeString(home.resolve("private/list.json"), "{\"hidden/name\": {\"weight\": 1}}");
        cli = Widgets.imported(home);
        local = new Served(cli, "serve", "--offline");
        shared = new Served(
                new CliRunner(home).env("PAYDIRT_SERVER_TOKEN", TOKEN),
                "serve",
                "--offline",
                "--host",
                "0.0.0.0",
                "--allow-host",
                "paydirt.test");
    }

    @AfterAll
    static void stop() {
        local.close();
        assertThat(shared.stop().succeeded().err()).doesNotContain(TOKEN);
    }

    @Test
    void itRefusesToStartBeyondLoopbackWithoutAToken() {
        for (CliRunner.Result refused : List.of(
                cli.run("serve", "--offline", "--host", "0.0.0.0", "--port", "0"),
                cli.run("serve", "--offline", "--host", "0.0.0.0", "--port", "0", "--token", " "),
                cli.run("serve", "--offline", "--allow-host", "paydirt.test", "--port", "0"))) {
            assertThat(refused.exitCode()).isEqualTo(2);
            assertThat(refused.err()).contains("PAYDIRT_SERVER_TOKEN");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/portfolio", "/api/v1/queue", "/api/v1/openapi.json", "/metrics"})
    void dataNeedsTheToken(String path) {
        assertThat(shared.get(path).status()).isEqualTo(401);
        assertThat(shared.get(path, "Authorization", "Bearer wrong").status()).isEqualTo(401);
        assertThat(shared.get(path, "Cookie", "paydirt-" + shared.port() + "=guess")
                        .status())
                .isEqualTo(401);
        assertThat(shared.get(path, BEARER).status()).isEqualTo(200);
    }

    @Test
    void mcpNeedsTheTokenToo() {
        assertThat(shared.mcp("tools/list", "{}").status()).isEqualTo(401);
        assertThat(shared.mcp("tools/list", "{}", BEARER).body()).contains("find_opportunities");
    }

    @Test
    void theHealthCheckIsOpenButIsNoWayRound() throws IOException {
        assertThat(shared.get("/healthz").status()).isEqualTo(200);
        assertThat(shared.raw("GET /healthz/../api/v1/queue HTTP/1.1\nHost: localhost"))
                .isIn(400, 401);
    }

    @Test
    void signingInGivesACookieThatIsNotTheToken() {
        assertThat(shared.form("/sign-in", "token=wrong").status()).isEqualTo(401);
        String cookie = shared.form("/sign-in", "token=" + TOKEN)
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow();

        assertThat(cookie).contains("HttpOnly", "SameSite=Lax").doesNotContain(TOKEN);
        assertThat(shared.get("/portfolio", "Cookie", cookie.substring(0, cookie.indexOf(';')))
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({
        "localhost:1849,200,200",
        "[::1]:1849,200,200",
        "paydirt.test,403,200",
        "192.0.2.7:1849,403,200",
        "other.test,403,403",
        "localhost.other.test,403,403",
        "127.0.0.1.other.test,403,403"
    })
    void theHostMustBeOneOfItsNames(String host, int onLoopback, int onEveryAddress) throws IOException {
        String head = "GET /api/v1/queue HTTP/1.1\nAuthorization: Bearer " + TOKEN + "\nHost: " + host;
        assertThat(local.raw(head)).isEqualTo(onLoopback);
        assertThat(shared.raw(head)).isEqualTo(onEveryAddress);
    }

    @Test
    void theHostIsCheckedForMcp() throws IOException {
        assertThat(local.raw("POST /mcp HTTP/1.1\nHost: other.test\nContent-Length: 0"))
                .isEqualTo(403);
    }

    @ParameterizedTest
    @CsvSource({
        "Origin,https://other.test",
        "Origin,null",
        "Origin,http://127.0.0.1:1",
        "Sec-Fetch-Site,cross-site",
        "Sec-Fetch-Site,same-site",
        "Referer,https://other.test/page"
    })
    void aWriteFromAnotherSiteChangesNothing(String header, String value) {
        assertThat(local.post("/api/v1/queue/add", ADD, header, value).status()).isEqualTo(403);
        assertThat(local.form("/forms/queue/add", "issues=acme/widgets%231", header, value)
                        .status())
                .isEqualTo(403);
        assertThat(local.mcp("tools/list", "{}", header, value).status()).isEqualTo(403);
        assertThat(local.get("/api/v1/queue").ok().get("items")).isEmpty();
    }

    @Test
    void aLinkFromAnotherSiteStillOpensThePage() {
        assertThat(local.get("/", "Sec-Fetch-Site", "cross-site", "Referer", "https://other.test/")
                        .status())
                .isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"/portfolio,/portfolio", "//other.test,/", "https://other.test,/", "/%5Cother.test,/"})
    void aFormLeadsBackOnlyToThisServer(String back, String expected) {
        assertThat(local.form("/forms/queue/caps", "back=" + back, "Origin", "http://127.0.0.1:" + local.port())
                        .headers()
                        .firstValue("Location"))
                .contains(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/next", "/mcp", "/sign-in"})
    void aLargeBodyIsRefusedWhetherOrNotItSaysItsLength(String path) throws IOException {
        byte[] large = new byte[Guard.LARGEST_BODY + 1];
        assertThat(local.send(local.request(path).POST(HttpRequest.BodyPublishers.ofByteArray(large)))
                        .status())
                .isEqualTo(413);
        assertThat(local.send(local.request(path)
                                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large))))
                        .status())
                .isEqualTo(413);
        assertThat(local.raw("POST " + path + " HTTP/1.1\nHost: localhost\nContent-Length: 9000000000"))
                .isEqualTo(413);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/nothing", "/api/v1/queue", "/mcp"})
    void everyAnswerCarriesAStrictPolicy(String path) {
        assertThat(local.get(path)
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @ParameterizedTest
    @CsvSource({
        "paydirt.test:1849,http://paydirt.test,403",
        "paydirt.test:1849,http://paydirt.test:1849,200",
        "paydirt.test,https://paydirt.test,200",
        "localhost:1849,https://paydirt.test,200"
    })
    void aListedNameOnAnotherPortIsAnotherSite(String host, String origin, int status) throws IOException {
        assertThat(shared.raw("GET /api/v1/queue HTTP/1.1\nAuthorization: Bearer " + TOKEN + "\nHost: " + host
                        + "\nOrigin: " + origin))
                .isEqualTo(status);
    }

    @Test
    void aTargetIsNeverReadAsAFile() {
        assertThat(cli.run("find", "--offline", "private/list.json").err()).contains("hidden/name");

        assertThat(local.get("/api/v1/opportunities?target=private/list.json").body())
                .contains("private/list.json: nothing is stored")
                .doesNotContain("hidden");
        assertThat(local.get("/api/v1/opportunities?target=./private/list.json").status())
                .isEqualTo(400);
        assertThat(local.mcp(
                                "tools/call",
                                "{'name':'find_opportunities','arguments':{'targets':[{'owner':'private','repo':'list.json'}]}}")
                        .body())
                .contains("\"result\"")
                .doesNotContain("hidden");
    }
}
