package dev.paydirt.app.github.policy;

import dev.paydirt.engine.model.Wish;
import java.util.Optional;

/**
 * Decides what one sentence says about contributions made with AI. A ban needs, in one clause, an AI as the author and a
 * refusal that is neither negated nor limited to careless work or to something other than code.
 */
final class AiRules {
    private AiRules() {}

    static boolean mentionsAi(String words) {
        return AiWords.NAMES.isIn(words) || AiWords.VIBES.isIn(words);
    }

    /** Takes the sentence {@code before}, which may say what "them" stands for. */
    static Optional<Wish.Kind> judge(String words, String before) {
        if (!mentionsAi(words)) {
            return AiWords.HUMANS_ONLY.isIn(words) ? Optional.of(Wish.Kind.AI_BANNED) : Optional.empty();
        }
        String named = AiWords.NAMES.replaceIn(AiWords.VIBES.replaceIn(words, "ai generated code"), AiWords.MARK);
        String sentence = AiWords.PART_OF_THE_PRODUCT.replaceIn(AiWords.NAME_RUN.replaceIn(named, AiWords.MARK), "it");
        if (!sentence.contains(AiWords.MARK)) {
            return Optional.empty();
        }
        boolean unconditional = AiWords.EVEN_SO.isIn(sentence);
        boolean unlessDisclosed = !unconditional && AiWords.UNLESS_DISCLOSED.isIn(sentence);
        for (String clause : AiWords.CLAUSE_BREAK.split(sentence)) {
            String scope = AiWords.POINTS_BACK.isIn(clause) ? before + " " + sentence : clause;
            boolean beginners = AiWords.BEGINNER_ISSUES.isIn(scope) && !clause.contains("including");
            if (beginners && (refuses(clause) || keepsAiAway(clause))) {
                return Optional.of(Wish.Kind.AI_BANNED_ON_BEGINNER_ISSUES);
            }
            if (refuses(clause) && !unlessDisclosed && (AiWords.EVEN_SO.isIn(clause) || !isOnlyIfCareless(clause))) {
                return Optional.of(Wish.Kind.AI_BANNED);
            }
        }
        boolean disclose =
                (unlessDisclosed || AiWords.DISCLOSURE.isIn(sentence)) && !AiWords.NO_DISCLOSURE.isIn(sentence);
        return disclose ? Optional.of(Wish.Kind.AI_DISCLOSURE) : Optional.empty();
    }

    private static boolean refuses(String clause) {
        boolean aboutSomethingElse = AiWords.OTHER_SUBJECT.isIn(clause)
                && !AiWords.CONTRIBUTION.isIn(AiWords.OTHER_SUBJECT.replaceIn(clause, "it"));
        return !aboutSomethingElse && AiWords.AUTHORSHIP.isIn(clause) && AiWords.REFUSAL.isIn(withoutDenials(clause));
    }

    /** Where beginners' issues are the subject, any "do not" about an AI will do. */
    private static boolean keepsAiAway(String clause) {
        return clause.contains(AiWords.MARK)
                ? AiWords.PROHIBITION.isIn(withoutDenials(clause))
                : AiWords.EXCEPTION.isIn(clause);
    }

    private static boolean isOnlyIfCareless(String clause) {
        return AiWords.ONLY_IF_CARELESS.isIn(AiWords.AFTERTHOUGHT.replaceIn(clause, ""));
    }

    private static String withoutDenials(String clause) {
        return AiWords.NO_REFUSAL.replaceIn(clause, "fine");
    }
}
