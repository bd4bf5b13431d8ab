package dev.paydirt.app.github.fake;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the fake answers. A text body is sent as it is, and any other as JSON. */
public record FakeReply(int status, Object body, Map<String, String> headers) {
    /** Promises a body, sends half of it and hangs up. */
    public static final FakeReply CUT = of(-1, "");
    /** Sends half of a body, and then nothing. */
    public static final FakeReply STALL = of(-2, "");

    public static FakeReply of(int status, Object body) {
        return new FakeReply(status, body, Map.of());
    }

    public static FakeReply error(int status, String message) {
        return of(status, Map.of("message", message, "status", Integer.toString(status)));
    }

    public static FakeReply graphQlError(String type, String message) {
        return of(200, Map.of("errors", List.of(Map.of("type", type, "message", message))));
    }

    public FakeReply with(String header, Object value) {
        Map<String, String> all = new HashMap<>(headers);
        all.put(header, value.toString());
        return new FakeReply(status, body, all);
    }
}
