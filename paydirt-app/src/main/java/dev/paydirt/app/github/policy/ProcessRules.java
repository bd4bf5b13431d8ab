package dev.paydirt.app.github.policy;

import dev.paydirt.engine.model.Wish;
import java.util.Optional;

/** Decides whether one sentence asks contributors to be assigned first, or turns outside pull requests away. */
final class ProcessRules {
    private static final String ASSIGN = "(?:assign(?:ed|ment)?|claim(?:ed)?)";

    private static final Phrase ASSIGN_FIRST = Phrase.anyOf(
            "(?:ask|request|wait|comment|get|be|been|have)\\w* ~9 " + ASSIGN + " ~8 (?:before|first|prior to)",
            "(?:before|prior to) ~2 (?:start|begin|work|open|submit|send|writ|cod|pick)\\w* ~18 " + ASSIGN,
            "(?:ask|request)\\w* ~1 (?:to be|to get|for|for an|an) (?:assigned|assignment)|request assignment",
            "ask ~3 to (?:be|get) assigned|only ~4 (?:pull requests|prs) ~5 assigned",
            "wait ~7 (?:assign|assigns|assigned|assignment)",
            "(?:must|need to|have to|should) (?:first )?(?:be|get) assigned (?:to )?(?:the|an|that) (?:issue|ticket)",
            "(?:not|never|only) ~3 (?:start|begin|work|open|submit|send|accept)\\w* ~10 assigned",
            "(?:pull requests?|prs?) ~6 (?:unassigned|not ~2 assigned|without ~2 assign\\w+) ~8 (?:closed|rejected|ignored)",
            "claim (?:the|an|it) ~5 (?:before|first)");
    private static final Phrase NOT_ABOUT_THAT = Phrase.anyOf(
            "(?:no need|not (?:need|have|required?|necessary)|need not|without (?:asking|waiting)) ~7 " + ASSIGN,
            "(?:do not|never) (?:\\w+ly )?(?:assign|ask|wait|request)",
            "assign\\w* ~6 not (?:required|necessary|needed)|copyright|variables?|reviewers?|cves?|milestones?|assigned to a maintainer",
            "(?:already|someone|somebody|anyone|nobody|no one) ~3 " + ASSIGN,
            "assigned to (?:someone|somebody|another|others)|(?:check|make sure|ensure) ~5 not ~2 " + ASSIGN);
    private static final Phrase CLOSED_TO_OUTSIDERS = Phrase.anyOf(
            "(?:we|project|repository|repo|i) (?:do|does|are|is|am|can|will)? ?(?:currently )?(?:not|no longer) (?:currently )?(?:accept|accepting|take|taking|open to) "
                    + "(?:any )?(?:(?:outside|external|community|third party|public|code) ){0,2}(?:pull requests|prs|contributions)"
                    + "(?: from (?:the public|the community|outsiders|(?:outside|external) contributors))?"
                    + "(?: (?:at this time|at the moment|right now|for now|currently|anymore))?$",
            "^(?:outside|external|community) (?:pull requests|prs|contributions) (?:are|will) not (?:be )?accepted$");

    private ProcessRules() {}

    static Optional<Wish.Kind> judge(String words) {
        if ((words.contains("assign") || words.contains("claim"))
                && ASSIGN_FIRST.isIn(words)
                && !NOT_ABOUT_THAT.isIn(words)) {
            return Optional.of(Wish.Kind.ASSIGN_FIRST);
        }
        return CLOSED_TO_OUTSIDERS.isIn(words) ? Optional.of(Wish.Kind.OUTSIDE_PULLS_DISABLED) : Optional.empty();
    }
}
