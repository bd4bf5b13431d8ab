package dev.paydirt.app.service;

/** Hears how long work is going. Any thread may call it. */
@FunctionalInterface
public interface Progress {
    Progress NONE = status -> {};

    /** A passing status, which the next one replaces. It may be dropped. */
    void update(String status);

    /** Something that the user must see, such as a wait. */
    default void announce(String message) {
        update(message);
    }
}
