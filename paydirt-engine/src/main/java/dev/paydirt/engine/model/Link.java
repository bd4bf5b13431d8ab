package dev.paydirt.engine.model;

import org.jspecify.annotations.Nullable;

/**
 * GitHub's own link from an issue to a pull request that will close it, or from the pull request to the issue.
 *
 * @param repo the other end's repository; null if it is the same
 * @param number the other end's number; 0 if the source only says that there is a link
 * @param open false if the other end is known to be closed or merged
 * @param author the login of the other end's author; empty if unknown
 */
public record Link(@Nullable RepoName repo, int number, boolean open, String author) {}
