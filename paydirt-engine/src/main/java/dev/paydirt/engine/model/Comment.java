package dev.paydirt.engine.model;

import java.time.Instant;

/**
 * A comment on an issue. An edited comment may be given once per version, under one id.
 *
 * @param id GitHub's number for it, or any number below 1 that is unique in the issue
 * @param author who wrote it
 * @param createdAt when it was posted
 * @param updatedAt when it got this text
 * @param body its Markdown
 */
public record Comment(long id, Person author, Instant createdAt, Instant updatedAt, String body) {}
