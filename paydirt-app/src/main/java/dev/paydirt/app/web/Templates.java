package dev.paydirt.app.web;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;

/** Renders the templates of {@code src/main/jte}, which escape all that they are given. */
final class Templates {
    static final String HTML = "text/html; charset=utf-8";

    private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);

    String render(String name, Object model) {
        StringOutput html = new StringOutput();
        engine.render(name + ".jte", model, html);
        return html.toString();
    }
}
