package dev.paydirt.app.service.sync;

/** A request that failed for good. The message gives the cause and the next step. */
public final class RemoteFault extends RuntimeException {
    /** What the failure means for the rest of the sync. */
    public enum Kind {
        /** Deleted, private or taken down. */
        GONE,
        /** Not found, but a token might see it. */
        HIDDEN,
        /** A rate limit: no request will work until the time that the message gives. */
        LIMITED,
        /** The server refuses the token, or wants one. */
        REFUSED,
        /** The server cannot be reached. */
        HALTED,
        /** Only this request failed. */
        FAILED
    }

    private final Kind kind;

    public RemoteFault(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether the cause lies with the server, and so is likely the same for its other repositories. */
    boolean isServerWide() {
        return kind == Kind.LIMITED || kind == Kind.REFUSED || kind == Kind.HALTED;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
