package dev.paydirt.app.web;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import java.util.Map;

/** The style sheet, the script and the icon. */
final class Assets {
    private static final Map<String, String> TYPES = Map.of(
            "/assets/paydirt.css",
            "text/css; charset=utf-8",
            "/assets/paydirt.js",
            "text/javascript; charset=utf-8",
            "/assets/icon.svg",
            "image/svg+xml");

    private Assets() {}

    static boolean has(String path) {
        return TYPES.containsKey(path);
    }

    static void mount(RoutesConfig routes) {
        TYPES.forEach((path, type) -> routes.get(
                path,
                ctx -> ctx.contentType(type).result(requireNonNull(Assets.class.getResourceAsStream("/web" + path)))));
    }
}
