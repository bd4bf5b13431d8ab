package dev.paydirt.app.web;

import static dev.paydirt.app.web.Served.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paydirt.app.cli.CliRunner;
import dev.paydirt.app.github.fake.FakeGitHub;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

@Timeout(180)
class BrowserTest {
    private static ChromeDriver browser;

    @TempDir
    Path home;

    @BeforeAll
    static void start(@TempDir Path profile) {
        browser = Chromium.start(profile);
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void reset() {
        browser.get("about:blank");
        screen(1280, 900, "light");
        scripts(true);
    }

    private static void screen(int width, int height, String scheme) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    private static void scripts(boolean on) {
        browser.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !on));
    }

    private static WebElement the(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    private static void press(String label) {
        eventually(() -> the("button[aria-label='" + label + "']").click());
    }

    private static void type(String keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static void shows(String selector, String text) {
        eventually(() -> assertThat(the(selector).getText()).contains(text));
    }

    @Test
    void markupInATitleShowsAsTextOnEveryPage() {
        CliRunner cli = Widgets.imported(home);
        cli.run("queue", "add", "acme/widgets#3").succeeded();
        try (Served server = new Served(cli, "serve", "--offline")) {
            for (String page : List.of("/", "/portfolio", "/repository?repo=acme/widgets")) {
                browser.get(server.url(page));

                assertThat(the("main").getDomProperty("textContent")).contains(Widgets.MARKUP);
                assertThat(all("main script, main img")).isEmpty();
                assertThat(browser.getTitle()).endsWith("Paydirt");
            }
        }
    }

    @Test
    void theKeyboardAloneExplainsQueuesDismissesAndUndoes() {
        try (Served server = new Served(Widgets.imported(home), "serve", "--offline")) {
            browser.get(server.url("/"));
            assertThat(all(".row:first-child .bar")).hasSize(5);

            type("je");
            shows(".row .evidence", "Freshness");
            type("q");
            shows(".row .actions", "queued");
            assertThat(the(".row .evidence").isDisplayed()).isTrue();
            type("jd");
            eventually(() -> assertThat(all(".row")).hasSize(2));
            type("u");
            eventually(() -> assertThat(all(".row")).hasSize(3));
            assertThat(server.get("/api/v1/queue").ok().get("items")).hasSize(1);
        }
    }

    @Test
    void withoutScriptsAPersonSignsInFiltersQueuesClaimsAndFinishes() {
        scripts(false);
        try (Served server =
                new Served(Widgets.imported(home).env("PAYDIRT_SERVER_TOKEN", "open sesame"), "serve", "--offline")) {
            browser.get(server.url("/"));
            the("[name=token]").sendKeys("wrong", Keys.ENTER);
            shows("#problem", "not the token");
            the("[name=token]").sendKeys("open sesame", Keys.ENTER);
            press("Queue acme/widgets#1");
            shows(".badge.queued", "queued");
            the("#perRepo").sendKeys("1", Keys.ENTER);
            eventually(() -> assertThat(all(".row")).hasSize(1));

            browser.get(server.url("/portfolio"));
            shows("#next", "Parser crashes");
            the("#claim").click();
            shows(".lane", "1 of 2 under way");
            shows(".lane", "lease ends in 7 days");
            the("[name=pr]").sendKeys("https://github.com/acme/widgets/pull/9", Keys.ENTER);
            shows(".lane", "in review");
        }
    }

    @Test
    void anAddedRepositoryIsWatchedUntilItsIssuesAppear() {
        try (FakeGitHub github = new FakeGitHub(Clock.systemUTC());
                Served server = new Served(
                        new CliRunner(home).env("GITHUB_API_URL", github.url()).env("GITHUB_TOKEN", FakeGitHub.TOKEN),
                        "serve")) {
            github.latency(Duration.ofMillis(300)).repo("acme/gears").issue("The first gear slips");
            browser.get(server.url("/"));
            shows("main", "Nothing is stored yet");

            the("#add").sendKeys("gears", Keys.ENTER);
            shows("#alert", "write OWNER/REPO");
            the("#add").sendKeys(Keys.HOME, "acme/", Keys.ENTER);

            shows(".sync", "is synced: 1 issue fetched");
            shows(".row", "The first gear slips");
        }
    }

    /** It also leaves a picture of each in target/screenshots. */
    @Test
    void theDemosPagesFitEveryScreenAndBreakNoPolicy() throws IOException {
        Path pictures = Files.createDirectories(Path.of("target", "screenshots"));
        try (Served demo = new Served(new CliRunner(home), "demo", "--serve")) {
            browser.manage().logs().get("browser");
            for (String page : List.of(
                    "opportunities /",
                    "portfolio /portfolio",
                    "repositories /repositories",
                    "repository /repository?repo=example/tidepool")) {
                String[] nameAndPath = page.split(" ", -1);
                browser.get(demo.url(nameAndPath[1]));
                eventually(() -> assertThat(all("[data-pending]")).isEmpty());
                Set<String> backgrounds = new HashSet<>();
                for (String look : List.of("light", "dark", "phone")) {
                    screen(look.equals("phone") ? 360 : 1280, 900, look.equals("dark") ? "dark" : "light");
                    Files.write(
                            pictures.resolve(nameAndPath[0] + "-" + look + ".png"),
                            browser.getScreenshotAs(OutputType.BYTES));
                    backgrounds.add(the("body").getCssValue("background-color"));

                    assertThat(
                                    browser.executeScript(
                                            "return document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                            .as("%s, %s", page, look)
                            .isEqualTo(0L);
                }
                assertThat(backgrounds).hasSize(2);
            }
            assertThat(all("#backtest svg rect")).isNotEmpty();
            assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();

            browser.get(demo.url("/portfolio"));
            the("#failed button[aria-label^=Retry]").click();
            eventually(() -> assertThat(all("#failed")).isEmpty());
        }
    }
}
