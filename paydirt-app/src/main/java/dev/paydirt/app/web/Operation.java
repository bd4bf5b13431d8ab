package dev.paydirt.app.web;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One thing that the API does. The page's buttons run the same ones.
 *
 * @param path under {@code /api/v1/}
 * @param writes whether it is a POST with a JSON body, rather than a GET with a query
 */
record Operation(
        String path,
        boolean writes,
        String summary,
        List<Parameter> parameters,
        Class<? extends Record> view,
        Function<Inputs, ? extends Record> action) {
    static <V extends Record> Operation get(
            String path, String summary, Class<V> view, Function<Inputs, V> action, Parameter... parameters) {
        return new Operation(path, false, summary, List.of(parameters), view, action);
    }

    static <V extends Record> Operation post(
            String path, String summary, Class<V> view, Function<Inputs, V> action, Parameter... parameters) {
        return new Operation(path, true, summary, List.of(parameters), view, action);
    }

    Record run(Map<String, List<String>> given) {
        return action.apply(new Inputs(parameters, given));
    }
}
