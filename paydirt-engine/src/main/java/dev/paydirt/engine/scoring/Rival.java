package dev.paydirt.engine.scoring;

/**
 * Someone else who is at work on an issue.
 *
 * @param login empty if the source does not say who
 * @param what such as "pull request #12"
 */
public record Rival(String login, String what) {}
