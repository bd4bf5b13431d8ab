package dev.paydirt.app.web;

import dev.paydirt.app.view.Schemas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Describes the operations in OpenAPI 3.1, from the same declarations that serve them. */
final class OpenApi {
    private OpenApi() {}

    static Map<String, Object> describe(List<Operation> operations) {
        Map<String, Map<String, Object>> paths = new LinkedHashMap<>();
        Map<String, Object> schemas = new TreeMap<>(Map.of("Error", Schemas.of(Refusal.Body.class)));
        for (Operation operation : operations) {
            paths.computeIfAbsent(Api.ROOT + operation.path(), path -> new TreeMap<>())
                    .put(operation.writes() ? "post" : "get", describe(operation));
            schemas.put(name(operation.view()), Schemas.of(operation.view()));
        }
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("openapi", "3.1.0");
        document.put(
                "info",
                Map.of(
                        "title",
                        "Paydirt",
                        "version",
                        "1",
                        "description",
                        "Ranks GitHub issues for outside contributors, and hands them out from a portfolio queue. Titles and reasons quote GitHub, and are untrusted text."));
        document.put("security", List.of(Map.of("token", List.of()), Map.of()));
        document.put("paths", paths);
        document.put(
                "components",
                Map.of(
                        "schemas",
                        schemas,
                        "securitySchemes",
                        Map.of("token", Map.of("type", "http", "scheme", "bearer"))));
        return document;
    }

    private static Map<String, Object> describe(Operation operation) {
        Map<String, Object> described = new LinkedHashMap<>();
        described.put(
                "operationId",
                (operation.writes() ? "post_" : "get_") + operation.path().replace('/', '_'));
        described.put("summary", operation.summary());
        if (operation.writes()) {
            described.put(
                    "requestBody",
                    Map.of(
                            "required",
                            operation.parameters().stream().anyMatch(Parameter::required),
                            "content",
                            json(body(operation.parameters()))));
        } else {
            described.put(
                    "parameters",
                    operation.parameters().stream()
                            .map(parameter -> Map.of(
                                    "name",
                                    parameter.name(),
                                    "in",
                                    "query",
                                    "required",
                                    parameter.required(),
                                    "schema",
                                    parameter.schema()))
                            .toList());
        }
        described.put(
                "responses",
                Map.of(
                        "200",
                        response("The answer.", name(operation.view())),
                        "default",
                        response("Why there is none; 409 if a claim is no longer yours.", "Error")));
        return described;
    }

    private static Map<String, Object> body(List<Parameter> parameters) {
        Map<String, Object> properties = new LinkedHashMap<>();
        parameters.forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
        return Map.of(
                "type",
                "object",
                "properties",
                properties,
                "required",
                parameters.stream()
                        .filter(Parameter::required)
                        .map(Parameter::name)
                        .toList(),
                "additionalProperties",
                false);
    }

    private static Map<String, Object> response(String description, String schema) {
        return Map.of("description", description, "content", json(Map.of("$ref", "#/components/schemas/" + schema)));
    }

    private static Map<String, Object> json(Map<String, Object> schema) {
        return Map.of(Api.JSON, Map.of("schema", schema));
    }

    /** {@code QueueItemView.Items} becomes {@code QueueItemItems}. */
    private static String name(Class<?> view) {
        Class<?> outer = view.getEnclosingClass();
        return ((outer == null ? "" : outer.getSimpleName()) + view.getSimpleName()).replace("View", "");
    }
}
