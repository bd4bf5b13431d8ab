package dev.paydirt.engine.model;

/**
 * An account that wrote or did something.
 *
 * @param login the account's name; empty if it is unknown or deleted
 * @param role what the source says of it; the signals also recognise maintainers and bots by what they do
 */
public record Person(String login, Role role) {
    /** An account that the source does not name. */
    public static final Person UNKNOWN = new Person("", Role.OTHER);

    /** An account's standing in the repository. */
    public enum Role {
        /** Neither of the others, or not known. */
        OTHER,
        /** An owner, member or collaborator. */
        MAINTAINER,
        /** An app or other automation. */
        BOT
    }
}
