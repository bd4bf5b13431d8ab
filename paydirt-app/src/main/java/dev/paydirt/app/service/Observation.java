package dev.paydirt.app.service;

import dev.paydirt.engine.model.Comment;
import dev.paydirt.engine.model.Event;
import dev.paydirt.engine.model.Snapshot;

/** One record from a file or from GitHub, in the engine's terms. Records may arrive in any order. */
public sealed interface Observation {
    IssueRef ref();

    record OfIssue(IssueRef ref, Snapshot snapshot) implements Observation {}

    record OfPull(IssueRef ref, Snapshot snapshot) implements Observation {}

    record OfComment(IssueRef ref, Comment comment) implements Observation {}

    record OfEvent(IssueRef ref, Event event) implements Observation {}
}
