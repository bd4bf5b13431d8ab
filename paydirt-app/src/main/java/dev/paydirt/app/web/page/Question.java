package dev.paydirt.app.web.page;

import dev.paydirt.app.service.find.Cutoff;
import dev.paydirt.app.service.find.Lens;
import java.util.List;
import java.util.StringJoiner;

/** What a caller wants ranked. */
public record Question(List<String> targets, Lens lens, Cutoff cutoff) {
    /** Returns the address of the page that asks this, with another limit. */
    public String address(int limit) {
        StringJoiner query = new StringJoiner("&", "/?", "");
        targets.forEach(target -> query.add(Words.pair("target", target)));
        lens.lanes().forEach(lane -> query.add(Words.pair("lane", Words.name(lane))));
        lens.languages().forEach(language -> query.add(Words.pair("language", language)));
        if (lens.agent()) {
            query.add("agent=true");
        }
        if (cutoff.perRepo() != Cutoff.UNLIMITED) {
            query.add(Words.pair("perRepo", cutoff.perRepo()));
        }
        if (cutoff.minScore() > 0) {
            query.add(Words.pair("minScore", cutoff.minScore()));
        }
        if (cutoff.zeros()) {
            query.add("all=true");
        }
        return query.add(Words.pair("limit", limit)).toString();
    }
}
