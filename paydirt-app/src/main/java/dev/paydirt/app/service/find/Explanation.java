package dev.paydirt.app.service.find;

import dev.paydirt.app.service.Warning;
import dev.paydirt.engine.rank.Ranked;
import java.util.List;

/** One open issue with its score, and what to know about its repository's data. */
public record Explanation(Ranked<Candidate> issue, List<Warning> warnings) {}
