package dev.paydirt.app.service;

import org.jspecify.annotations.Nullable;

/** A failure that the user can act on. Its message is a sentence with the cause and the next step. */
public final class PaydirtException extends RuntimeException {
    /** Whose fault it is; each front end maps this to its own status. */
    public enum Kind {
        FAILED(1),
        BAD_INPUT(2),
        NOT_FOUND(2),
        CLAIM_LOST(4);

        private final int exitCode;

        Kind(int exitCode) {
            this.exitCode = exitCode;
        }

        public int exitCode() {
            return exitCode;
        }
    }

    private final Kind kind;

    public PaydirtException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public static PaydirtException failed(String message) {
        return new PaydirtException(Kind.FAILED, message, null);
    }

    public static PaydirtException failed(String message, Throwable cause) {
        return new PaydirtException(Kind.FAILED, message, cause);
    }

    public static PaydirtException badInput(String message) {
        return new PaydirtException(Kind.BAD_INPUT, message, null);
    }

    public static PaydirtException notFound(String message) {
        return new PaydirtException(Kind.NOT_FOUND, message, null);
    }

    public Kind kind() {
        return kind;
    }
}
